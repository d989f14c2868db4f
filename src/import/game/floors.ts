/** What SMAUG keeps of floors: players' corpses, and the contents of storerooms and houses. ROM keeps none. */
import { appendTo } from '../../base/grouping.ts';
import { capitalise } from '../../text/words.ts';
import { playerName } from '../../world/player.ts';
import type { OldClan } from './clans.ts';
import { allItems, improvised, isItemBlock, ITEM_TEXTS, type ItemReader, type OldItem } from './items.ts';
import { type Block, readBlocks, requireWhole, textKeys } from './keyed-file.ts';
import { ownerOf } from './players.ts';
import type { Topic } from './report.ts';
import type { OldGameSource } from './source.ts';

export interface Lying {
  room: number;
  item: OldItem;
}

const TEXTS = textKeys(ITEM_TEXTS.single, ITEM_TEXTS.double);

const NO_STOREROOM: Topic = {
  title: 'Vaults left out, since nothing says which room they are in',
  advice: "Name each file after its room's vnum, as in vault/21071.vault, and import again.",
};

const NO_ROOM: Topic = {
  title: 'Storerooms whose rooms no area has',
  advice: 'What they hold is kept, and appears when there is a room of that vnum.',
};

/** Each outermost object's block, followed by those of what it holds. */
function readGroups({ tree }: OldGameSource, path: string): Block[][] {
  const blocks = readBlocks(tree.read(path), TEXTS);
  if (blocks.length > 0) requireWhole(blocks);
  const groups: Block[][] = [];
  for (const block of blocks.filter(isItemBlock)) {
    const group = block.number('nest') ? groups.at(-1) : undefined;
    if (group) group.push(block);
    else groups.push([block]);
  }
  return groups;
}

function corpseOf(owner: string, items: OldItem[]): OldItem {
  const short = `the corpse of ${owner}`;
  const long = `${capitalise(short)} lies here.`;
  const weight = allItems(items).reduce(
    (sum, { data, state }) => sum + (state.own?.weight ?? data.weight),
    0,
  );
  return improvised(
    { keywords: `corpse ${owner}`, short, long, type: 'corpse', weight: 100, flags: ['notake', 'glow'] },
    { level: 0, owner, borne: { items: items.length, weight } },
    items,
  );
}

/** By owner. Empty ones are left out. */
export function readCorpses(source: OldGameSource, reader: ItemReader): Map<string, Lying[]> {
  const { tree, report } = source;
  const corpses = new Map<string, Lying[]>();
  for (const path of tree.filesUnder(tree.find('corpses'), 0)) {
    const owner = playerName(ownerOf(path) ?? '');
    if (!owner) continue;
    const found = report.attempt(path, () =>
      readGroups(source, path).flatMap(([corpse, ...contents]) => {
        const items = reader.read(contents);
        return items.length > 0 ? { room: corpse?.number('room') ?? 0, item: corpseOf(owner, items) } : [];
      }),
    );
    if (found?.length) corpses.set(owner, found);
  }
  return corpses;
}

/** By room. A room whose file is empty is there too, with nothing. */
export function readStorerooms(
  source: OldGameSource,
  reader: ItemReader,
  clans: OldClan[],
): Map<number, Lying[]> {
  const { tree, report, rooms } = source;
  const stores = new Map<number, Lying[]>();
  const inFolder = (name: string) => tree.filesUnder(tree.find(name), 0);
  const paths = [
    ...[...inFolder('vault'), ...inFolder('clans')].filter((path) => /\.vault$/i.test(path)),
    ...inFolder('houses').filter((path) => playerName(ownerOf(path) ?? '')),
  ];
  // A game that has moved its vaults out of clans/ may have left the old files there.
  const filled = new Set<number>();
  for (const path of paths) {
    const clan = clans.find((one) => `${one.path}.vault`.toLowerCase() === path.toLowerCase());
    const named = clan?.storeroom ?? (Number(/\/(\d+)\.vault$/i.exec(path)?.[1]) || undefined);
    if (named && filled.has(named)) continue;
    const groups = report.attempt(path, () =>
      readGroups(source, path).map((group) => ({
        room: named ?? group[0]?.number('room'),
        items: reader.read(group),
      })),
    );
    if (named) filled.add(named);
    if (named && groups) stores.set(named, []);
    for (const { room, items } of groups ?? []) {
      if (!room) report.note(NO_STOREROOM, path);
      const state = rooms.get(room ?? 0)?.flags.includes('storeroom') ? {} : ({ stored: true } as const);
      for (const item of items)
        if (room)
          appendTo(stores, room, {
            room,
            item: { ...item, slot: undefined, state: { ...item.state, ...state } },
          });
    }
  }
  for (const [room, things] of stores)
    if (things.length > 0 && !rooms.has(room)) report.note(NO_ROOM, `room ${room}`);
  return stores;
}
