import type { Ranks } from './ranks.ts';
import type { OldGameSource } from './source.ts';

export interface OldBan {
  /** An address or a host's name, perhaps with a star at either end. */
  site: string;
  by: string;
  /** It holds against those below this trust. */
  trust: number;
  at: number;
  reason: string;
  expires?: number;
}

export const OLD_GAME = 'the old game';

export const starred = (site: string, anyStart: boolean, anyEnd: boolean) =>
  `${anyStart ? '*' : ''}${site.trim()}${anyEnd ? '*' : ''}`;

/** The bans of sites. Those before any damage in the file are kept. */
export function readBans(source: OldGameSource, ranks: Ranks): OldBan[] {
  const { tree, server, report } = source;
  const bans: OldBan[] = [];
  const path = server.findBanFile(tree);
  if (!path) return bans;
  report.attempt(path, () => {
    for (const ban of server.readBans(source, path, ranks)) bans.push(ban);
  });
  return bans;
}
