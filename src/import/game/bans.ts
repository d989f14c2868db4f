import { LineError, lineFinder } from '../../base/text-file.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { sealed } from '../../text/markup.ts';
import { playerName } from '../../world/player.ts';
import { Row } from '../are/row.ts';
import { type Ranks, thresholdHere } from './ranks.ts';
import type { Topic } from './report.ts';
import { hasBit, type Source } from './source.ts';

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

/** Of a ban in ROM. */
const BITS = { anyEnd: 0, anyStart: 1, newcomers: 2, all: 3, permit: 4 };
const SMAUG_BAN = /\s*(SITE|CLASS|RACE)\s([^~]*)~\s*([-\d \t]+)\n([^~]*)~([^~]*)~([^~]*)~/y;
export const OLD_GAME = 'the old game';

const NOT_A_SITE: Topic = {
  title: 'Bans left out, since they are of a class or a race, or only warn',
  advice: 'To close a class or a race, take it out of its file in data/.',
};
const PERMITS: Topic = {
  title: 'Bans that let in characters with a permit, and now keep out all mortals',
  advice: 'There are no permits here. "allow" lifts such a ban.',
};

const starred = (site: string, anyStart: boolean, anyEnd: boolean) =>
  `${anyStart ? '*' : ''}${site.trim()}${anyEnd ? '*' : ''}`;

function smaugBans({ tree, report, markup }: Source, path: string, ranks: Ranks, bans: OldBan[]): void {
  const text = tree.read(path);
  const pattern = new RegExp(SMAUG_BAN);
  let end = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    end = pattern.lastIndex;
    const [, kind = '', name = '', numbers = '', by = '', date = '', note = ''] = match;
    const [level = 0, , ends = -1, anyStart, anyEnd] = numbers.trim().split(/\s+/).map(Number);
    if (kind !== 'SITE' || level < 0) {
      report.note(NOT_A_SITE, `${kind.toLowerCase()} ${name.trim()}`);
      continue;
    }
    bans.push({
      site: starred(name, Boolean(anyStart), Boolean(anyEnd)),
      by: playerName(by.trim()) ?? OLD_GAME,
      trust: Math.min(LEVEL.maximum, thresholdHere(level + 1, ranks)),
      at: Date.parse(date.trim()) || 0,
      reason: sealed(markup(note).replace(/\s+/g, ' ').trim()),
      expires: ends > 0 ? 1000 * ends : undefined,
    });
  }
  if (!/^(?:END\b|$)/.test(text.slice(end).trim()))
    throw new LineError(lineFinder(text)(end) + 1, 'from here on, these are not bans as SMAUG writes them');
}

function romBans({ tree, report }: Source, path: string, ranks: Ranks, bans: OldBan[]): void {
  for (const [index, line] of tree.read(path).split('\n').entries()) {
    const row = Row.parse(index + 1, line);
    if (row.words.length === 0) continue;
    if (row.words.length < 3 || !row.isNumber(1))
      throw new LineError(row.line, 'this is not a ban as ROM writes them');
    const has = (flag: keyof typeof BITS) => hasBit(row.bits(2), BITS[flag]);
    const site = starred(row.word(0), has('anyStart'), has('anyEnd'));
    if (has('permit') && !has('all')) report.note(PERMITS, site);
    const setter = Math.max(LEVEL.immortal, thresholdHere(row.number(1), ranks));
    // Someone who has no character yet has trust 0.
    const trust = has('all') ? setter : has('permit') ? LEVEL.immortal : 1;
    bans.push({ site, by: OLD_GAME, trust, at: 0, reason: '' });
  }
}

/** The bans of sites. Those before any damage in the file are kept. */
export function readBans(source: Source, ranks: Ranks): OldBan[] {
  const { tree, family, report } = source;
  const bans: OldBan[] = [];
  const path =
    family === 'smaug' ? tree.find('system', 'ban.lst') : tree.find(tree.areaFolder ?? '', 'ban.txt');
  if (path) report.attempt(path, () => (family === 'smaug' ? smaugBans : romBans)(source, path, ranks, bans));
  return bans;
}
