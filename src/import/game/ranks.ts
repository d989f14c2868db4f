/** Games differ in the level at which immortals begin, and a hero of one must not become an immortal here. */
import { LEVEL } from '../../content/vocabulary.ts';
import type { Topic } from './report.ts';
import type { OldGameSource } from './source.ts';

export interface Ranks {
  immortal: number;
  maximum: number;
}

const HEADERS = ['mud.h', 'merc.h'];

const UNKNOWN_RANKS: Topic = {
  title: 'Nobody has come as an immortal',
  advice:
    'Put the old src/ folder in the tree and import again, or name the staff with "moonkeep player trust".',
};

/** The value of a C constant that is a number, or another constant with something added or taken away. */
function constant(header: string, name: string, depth = 0): number | undefined {
  const pattern = new RegExp(String.raw`^#define[ \t]+${name}[ \t(]+(\w+)[ \t]*(?:([+-])[ \t]*(\d+))?`, 'm');
  const [, first, sign = '+', amount = '0'] = pattern.exec(header) ?? [];
  if (first === undefined || depth > 5) return undefined;
  const start = /^\d+$/.test(first) ? Number(first) : constant(header, first, depth + 1);
  return start && start + Number(sign + amount);
}

/** From the server's source if that is there. Otherwise they are the stock ones, unless `levels` show that they are not. */
export function findRanks({ tree, server, report }: OldGameSource, levels: number[]): Ranks {
  const path = HEADERS.map((name) => tree.find('src', name)).find(Boolean);
  const header = (path && report.attempt(path, () => tree.read(path))) ?? '';
  const [immortal, maximum] = [constant(header, 'LEVEL_IMMORTAL'), constant(header, 'MAX_LEVEL')];
  if (immortal && maximum && immortal < maximum) return { immortal, maximum };
  const stock = server.stockRanks;
  if (levels.filter((level) => level > stock.maximum).length < 2) return stock;
  report.note(UNKNOWN_RANKS, `levels go past ${stock.maximum}, and nothing says where mortals end`);
  return { immortal: Infinity, maximum: Infinity };
}

/** The trust that a level or trust comes to here. The immortals' are spread over ours, so the highest stays the highest. */
export function rankHere(rank: number, { immortal, maximum }: Ranks): number {
  if (rank < immortal || rank > maximum) return Math.min(rank, LEVEL.avatar);
  const share = (rank - immortal) / (maximum - immortal);
  const spread = LEVEL.immortal + Math.round(share * (LEVEL.maximum - LEVEL.immortal));
  return maximum <= LEVEL.maximum ? Math.max(rank, spread) : spread;
}

/** The least trust here that lets in nobody who was below `rank` there. */
export function thresholdHere(rank: number, ranks: Ranks): number {
  if (rank <= LEVEL.avatar && rank < ranks.immortal) return rank;
  return Math.max(LEVEL.immortal, rankHere(Math.min(rank, ranks.maximum), ranks));
}
