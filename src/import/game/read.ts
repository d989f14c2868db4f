import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import type { ReadAreas } from '../read-world.ts';
import { readBans } from './bans.ts';
import { readNotes } from './boards.ts';
import { membersByClan } from './clans.ts';
import { readCorpses, readStorerooms } from './floors.ts';
import { ItemReader } from './items.ts';
import { readBlocks, textKeys } from './keyed-file.ts';
import type { OldServer } from './old-server.ts';
import { type OnProgress, readPlayers } from './players.ts';
import { ROM_SERVER } from './rom/server.ts';
import { SMAUG_SERVER } from './smaug/server.ts';
import type { OldGameSource } from './source.ts';
import type { OldTree } from './tree.ts';

const UNNAMED = '(Name Not Set)';

/** Both servers also load Merc's areas, so those show nothing. */
export function serverOf(tree: OldTree, areas: LoadedArea[]): OldServer | undefined {
  const count = ({ dialect }: OldServer) => areas.filter(({ data }) => data.family === dialect.family).length;
  if (count(ROM_SERVER) > count(SMAUG_SERVER)) return ROM_SERVER;
  return count(SMAUG_SERVER) > 0 || tree.find('system', 'sysdata.dat') ? SMAUG_SERVER : undefined;
}

/** A fork numbers wear places, item types and flags in its saved files as it does in its areas. */
export function sourceOf(
  known: Pick<OldGameSource, 'tree' | 'server' | 'report' | 'rulebook' | 'numbering'>,
  { areas, fork }: ReadAreas,
): OldGameSource {
  const { tree, server } = known;
  // Of two records with one vnum, the first is the one that stays.
  const index = <Data>(records: (area: LoadedArea['data']) => Record<string, Data>) =>
    new Map(
      areas
        .toReversed()
        .flatMap(({ data }) => Object.entries(records(data)))
        .map(([vnum, record]) => [Number(vnum), record]),
    );
  return {
    ...known,
    dialect: fork?.family === server.dialect.family ? fork : server.dialect,
    objects: index(({ objects }) => objects),
    mobs: index(({ mobs }) => mobs),
    rooms: index(({ rooms }) => rooms),
    markup: (bytes) => tree.markup(bytes, server.colours),
  };
}

function gameName({ tree, report }: OldGameSource): string | undefined {
  const path = tree.find('system', 'sysdata.dat');
  const read = (file: string) => readBlocks(tree.read(file), textKeys('mudname'))[0]?.phrase('mudname');
  const name = tree.decode((path && report.attempt(path, () => read(path))) ?? '').trim();
  return name === '' || name === UNNAMED ? undefined : name;
}

/** The temple, or in a game without one the room where most players were saved. */
function startRoom({ server, rooms }: OldGameSource, savedIn: number[]): number | undefined {
  if (rooms.has(server.temple)) return server.temple;
  const crowds = new Map<number, number>();
  for (const room of savedIn) if (rooms.has(room)) crowds.set(room, (crowds.get(room) ?? 0) + 1);
  return [...crowds].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** All that an old game has saved as it ran. */
export function readOldGame(source: OldGameSource, now: number, onProgress: OnProgress) {
  const items = new ItemReader(source);
  const { players, ranks } = readPlayers(source, items, onProgress);
  const clans = source.server.readClans(source, membersByClan(players.values()));
  const rooms = [...players.values()].map(({ room }) => room);
  return {
    name: gameName(source),
    startRoom: startRoom(source, rooms),
    players,
    clans,
    corpses: readCorpses(source, items),
    storerooms: readStorerooms(source, items, clans),
    notes: readNotes(source, clans, ranks, now),
    bans: readBans(source, ranks).filter(({ expires = Infinity }) => expires > now),
  };
}

export type OldGame = ReturnType<typeof readOldGame>;
