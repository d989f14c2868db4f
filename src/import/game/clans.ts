import { appendTo } from '../../base/grouping.ts';
import { LineError } from '../../base/text-file.ts';
import { stripMarkup } from '../../text/markup.ts';
import { capitalise } from '../../text/words.ts';
import { readBlocks, textKeys } from './keyed-file.ts';
import type { OldPlayer } from './player-file.ts';
import type { Topic } from './report.ts';
import type { Source } from './source.ts';

export interface OldClan {
  /** As the clans plug-in makes it. */
  id: string;
  name: string;
  path?: string;
  type?: number;
  storeroom?: number;
  /** The vnum of its board. */
  board?: number;
  /** Ranks by name. */
  members: Map<string, string>;
}

const TEXTS = textKeys(
  'name abbrev filename motto description deity leader numberone numbertwo badge leadrank onerank tworank',
);
const OFFICES = { leader: 'leader', numberone: 'deputy', numbertwo: 'officer' };
/** In ROM, those who fight other players and belong to no clan. */
const LONERS = 'loner';

const NO_CLAN: Topic = {
  title: 'Clans that players are in, and that clans/clan.lst does not have',
  advice: 'Those players are in no clan. If it should be there, list its file and import again.',
};

export const clanId = (name: string) =>
  stripMarkup(name)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** Who is in a clan is for the players' files to say. ROM has nothing else on its clans outside its source. */
export function readClans(source: Source, players: Iterable<OldPlayer>): OldClan[] {
  const { tree, report, family, markup } = source;
  const members = new Map<string, OldPlayer[]>();
  for (const player of players) if (player.clan) appendTo(members, clanId(player.clan), player);
  const roster = (id: string) => new Map(members.get(id)?.map(({ name }) => [name, 'member']));
  if (family === 'rom') {
    return [...members]
      .filter(([id]) => id !== LONERS && id !== '')
      .map(([id, [first]]) => ({
        id,
        name: capitalise(stripMarkup(markup(first?.clan ?? id))),
        members: roster(id),
      }));
  }

  const clans = new Map<string, OldClan>();
  function readClan(path: string): void {
    const block = readBlocks(tree.read(path), TEXTS).find(({ kind }) => kind === '#clan');
    const name = markup(block?.phrase('name') ?? '').trim();
    const id = clanId(name);
    if (!block?.ended || id === '')
      throw new LineError(1, 'it has no whole #CLAN with a letter or digit in its name');
    if (clans.has(id)) throw new LineError(block.line, `its name is too like that of ${clans.get(id)?.path}`);
    const ranks = roster(id);
    for (const [key, rank] of Object.entries(OFFICES).reverse()) {
      const holder = capitalise(block.phrase(key)?.trim().toLowerCase() ?? '');
      if (ranks.has(holder)) ranks.set(holder, rank);
    }
    const [type, storeroom, board] = ['type', 'storeroom', 'board'].map(
      (key) => block.number(key) || undefined,
    );
    clans.set(id, { id, name, path, type, storeroom, board, members: ranks });
  }
  const list = tree.find('clans', 'clan.lst');
  for (const file of (list && report.attempt(list, () => tree.namesListedIn(list))) || []) {
    const path = tree.find('clans', file) ?? `clans/${file}`;
    report.attempt(path, () => readClan(path));
  }
  for (const [id, [first]] of members) if (!clans.has(id)) report.note(NO_CLAN, first?.clan ?? id);
  return [...clans.values()];
}
