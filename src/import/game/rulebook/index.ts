/** An old game's classes, races, skills, spells, socials and messages of the day, as the files of `data/`. */
import * as z from 'zod';
import { packageFile } from '../../../base/package-files.ts';
import type { LoadedArea } from '../../../content/areas/loaded-area.ts';
import { socialSchema } from '../../../content/areas/schema.ts';
import { dumpYaml, tidy } from '../../../content/areas/yaml-out.ts';
import { RULEBOOK_SCHEMAS } from '../../../content/rulebook.ts';
import { readYamlFile } from '../../../content/yaml/file.ts';
import { counted } from '../../../text/words.ts';
import type { OldServer } from '../old-server.ts';
import type { MoveReport, Topic } from '../report.ts';
import type { OldTree } from '../tree.ts';
import { abilityEntries } from './abilities.ts';
import type { AbilityDraft, Numbering, OldRulebook } from './drafts.ts';
import { describeRace } from './descriptions.ts';

const UNFINISHED: Topic = {
  title: 'Skills and spells that do not work yet',
  advice:
    'Players keep their percentages. To finish one, give it effects in data/, and take "unfinished" away.',
};
const PARTIAL: Topic = {
  title: 'Skills and spells that work, but without a part',
  advice: 'Change their effects in data/skills.yaml or data/spells.yaml, if that part matters.',
};
const DIFFERENT: Topic = {
  title: 'Rules of classes and races that did not come',
  advice: 'Tell your players. A plug-in can add any that you miss.',
};
const NEWS = ['motd', 'nmotd', 'amotd', 'imotd'];
const SCHEMAS = { ...RULEBOOK_SCHEMAS, socials: socialSchema };
/** ROM gives these commands to everyone. */
const COMMON_SKILLS = ['scan', 'search'];

function shipped<Entry extends z.ZodType>(name: string, entry: Entry): Map<string, z.output<Entry>> {
  return new Map(
    Object.entries(readYamlFile(packageFile(`data/${name}.yaml`), z.record(z.string(), entry)).data ?? {}),
  );
}

/** Without defaults, or what is only for the report. */
function tidyAbility(entry: AbilityDraft, isSpell: boolean): unknown {
  const { effects } = SCHEMAS.skills.shape;
  const { options } = effects.unwrap().element;
  const tidied = entry.effects?.map((effect) =>
    tidy(
      options.find(({ shape }) => shape.do.value === effect.do),
      effect,
    ),
  );
  const { target } = entry;
  return Object.assign({}, tidy(SCHEMAS.skills, { ...entry, effects: tidied }), isSpell && { target });
}

function abilityFiles({ abilities }: OldRulebook): [string, Map<string, unknown>][] {
  if (abilities.size === 0) return [];
  return (['skills', 'spells'] as const).map((file) => {
    const isSpell = file === 'spells';
    const olds = [...abilities].filter(([, old]) => old.isSpell === isSpell);
    const ours = [...shipped(file, SCHEMAS[file])]
      .filter(([name]) => isSpell || abilities.has(name) || COMMON_SKILLS.includes(name))
      .map(([name, ability]) => [name, isSpell ? ability : { ...ability, innate: 100 }] as const);
    const entries = abilityEntries(olds, new Map(ours), new Set(abilities.keys()));
    return [file, new Map([...entries].map(([name, entry]) => [name, tidyAbility(entry, isSpell)]))];
  });
}

function classEntries({ classes }: OldRulebook): Map<string, unknown> {
  const ours = shipped('classes', SCHEMAS.classes);
  const outfitOf = (name: string) => (ours.get(name) ?? ours.get('warrior'))?.outfit;
  return new Map([...classes].map(([name, entry]) => [name, { ...entry, outfit: outfitOf(name) }]));
}

/** Our own pages, and the messages of the day, which it takes out of their areas. The rest of the old help stays. */
function helpEntries(areas: LoadedArea[]): Map<string, unknown> {
  const pages = areas.flatMap(({ data }) => data.helps);
  const news = NEWS.flatMap((name) => {
    const page = pages.find(({ keywords }) => keywords.includes(name));
    const text = page?.text
      .replace(/^.{0,40}\b(?:hit|press) \[?(?:return|enter)\b.{0,40}\s*$(?![^])/im, '')
      .trimEnd();
    return text ? [[name, { level: name === 'imotd' ? 51 : 0, text: `${text}\n` }] as const] : [];
  });
  const isMoved = (keyword: string) => news.some(([name]) => name === keyword);
  for (const { data } of areas)
    data.helps = data.helps.flatMap((page) => {
      const keywords = page.keywords.filter((keyword) => !isMoved(keyword));
      return keywords.length === 0 && page.keywords.length > 0 ? [] : { ...page, keywords };
    });
  return new Map<string, unknown>(news.length > 0 ? [...shipped('help', SCHEMAS.help), ...news] : []);
}

function noteRules(old: OldRulebook, server: OldServer, areas: LoadedArea[], report: MoveReport): void {
  const { abilities, classes, races } = old;
  for (const [name, { recipe }] of abilities) {
    if (!recipe) report.note(UNFINISHED, name);
    else if (recipe.lacks) report.note(PARTIAL, `${name}, without ${recipe.lacks}`);
  }
  if (classes.size > 0) for (const difference of server.leftBehind.rules) report.note(DIFFERENT, difference);
  const socials = new Set([...old.socials.keys(), ...areas.flatMap(({ data }) => Object.keys(data.socials))]);
  const pages = areas.reduce((sum, { data }) => sum + data.helps.length, 0);
  const lessons = [...classes.values()].flatMap(({ learns = {} }) => Object.keys(learns));
  const working = (names: string[]) => names.filter((name) => abilities.get(name)?.recipe).length;
  const share =
    lessons.length > 0
      ? `, which is ${Math.floor((100 * working(lessons)) / lessons.length)}% of what the classes learn`
      : '';
  report.came.push(
    `Rules: ${counted(classes.size, 'class', 'classes')}, ${counted(races.size, 'race')}, ${counted(socials.size, 'social')} and ${counted(pages, 'help page')}.`,
    `Skills and spells: ${working([...abilities.keys()])} of ${abilities.size} work${share}.`,
  );
}

/** The `files` to write are by their paths in the game folder. For what the tree lacks there is none, and ours stands in. */
export function convertRulebook(
  tree: OldTree,
  server: OldServer,
  areas: LoadedArea[],
  report: MoveReport,
): { files: Map<string, string>; numbering: Numbering } {
  const old = server.readRules(tree, report);
  // Classes and abilities name one another, so neither comes alone.
  if (old.abilities.size === 0) old.classes.clear();
  if (old.classes.size === 0) old.abilities.clear();
  noteRules(old, server, areas, report);

  const races = new Map(
    [...old.races].map(([name, race]) => [name, { ...race, description: describeRace(race) }]),
  );
  const written = (
    file: keyof typeof SCHEMAS,
    entries: Map<string, unknown>,
  ): [string, Map<string, unknown>] => [
    file,
    new Map([...entries].map(([name, entry]) => [name, tidy(SCHEMAS[file], entry)])),
  ];
  const files = [
    written('classes', classEntries(old)),
    written('races', races),
    written('socials', old.socials),
    written('help', helpEntries(areas)),
    ...abilityFiles(old),
  ];
  const texts = new Map(
    files
      .filter(([, entries]) => entries.size > 0)
      // Through JSON, which drops the fields that have no value.
      .map(([file, entries]) => [
        `data/${file}.yaml`,
        dumpYaml(JSON.parse(JSON.stringify(Object.fromEntries(entries))), 1),
      ]),
  );
  return { files: texts, numbering: old.numbering };
}
