/** The pages of help that are about no command, and so can be read before there is a character. */
import type { HelpData } from '../../content/areas/schema.ts';
import type { World } from '../../world/world.ts';
import { abilityPages, originPages } from './data-pages.ts';
import { rulePages } from './rule-pages.ts';

export const keywordsOf = (page: HelpData) => page.keywords.map((keyword) => keyword.toLowerCase());

export const readTopic = (text: string) => text.toLowerCase().replace(/^['"]|['"]$/g, '') || text;

const areaPages = ({ areas }: World) => [...areas.values()].flatMap((area) => area.data.helps);

/** Pages that are made from a world's rules, which stay as they are while it runs. */
const MADE = new WeakMap<World, { abilities: HelpData[]; topics: HelpData[] }>();

function madePages(world: World) {
  const made = MADE.get(world) ?? {
    abilities: abilityPages(world.rulebook),
    topics: [...originPages(world.rulebook), ...rulePages(world)],
  };
  MADE.set(world, made);
  return made;
}

export const pageNamed = (pages: HelpData[], topic: string) =>
  pages.find((page) => page.keywords.some((keyword) => keyword.toLowerCase() === topic));

export const pageBegun = (pages: HelpData[], topic: string) =>
  pages.find((page) => page.keywords.some((keyword) => keyword.toLowerCase().startsWith(topic)));

/** Of two with one keyword the first is shown: the game's own, its plug-ins', the engine's, and then its areas'. */
export function topicPages(world: World, trust: number, pluginPages: HelpData[] = []): HelpData[] {
  const own = [...world.rulebook.help].map(([name, page]) => ({
    ...page,
    keywords: [name, ...page.aliases],
  }));
  const pages = [...own, ...pluginPages, ...madePages(world).topics, ...areaPages(world)];
  return pages.filter((page) => page.level <= trust);
}

/** The topics, after a page for each skill and spell. */
export function allPages(world: World, trust: number, pluginPages?: HelpData[]): HelpData[] {
  return [...madePages(world).abilities, ...topicPages(world, trust, pluginPages)];
}

/** An area's page of the same name comes after ours, since an imported one may describe some other server's ways. */
export function withAreaPage(world: World, trust: number, page: HelpData, topic: string): string {
  const text = `${page.text.trimEnd()}&D`;
  const other = pageNamed(
    areaPages(world).filter((one) => one.level <= trust),
    topic,
  );
  if (!other || other === page) return text;
  return `${text}\n\n&WFrom this world's own help:&D\n${other.text.trimEnd()}&D`;
}

/** For someone who is still at the door. */
export function helpForVisitor(world: World, text: string): string {
  const topic = readTopic(text);
  const pages = allPages(world, 0);
  const page = pageNamed(pages, topic) ?? pageBegun(pages, topic);
  return page
    ? withAreaPage(world, 0, page, topic)
    : 'There is no help on that yet. More is open to you once you are in.';
}
