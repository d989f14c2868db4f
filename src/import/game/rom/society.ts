/** ROM's clans, boards and bans. */
import { LineError } from '../../../base/text-file.ts';
import { LEVEL } from '../../../content/vocabulary.ts';
import { stripMarkup } from '../../../text/markup.ts';
import { capitalise } from '../../../text/words.ts';
import { Row } from '../../are/row.ts';
import { OLD_GAME, type OldBan, starred } from '../bans.ts';
import { type Board, boardName } from '../boards.ts';
import { type ClanMembers, type OldClan, plainMembers } from '../clans.ts';
import { type Ranks, thresholdHere } from '../ranks.ts';
import type { Topic } from '../report.ts';
import { hasBit, type OldGameSource } from '../source.ts';

/** Those who fight other players and belong to no clan. */
const LONERS = 'loner';

/** Outside its source, ROM has nothing on a clan but who is in it. */
export function readClans({ markup }: OldGameSource, members: ClanMembers): OldClan[] {
  return [...members]
    .filter(([id]) => id !== LONERS && id !== '')
    .map(([id, players]) => ({
      id,
      name: capitalise(stripMarkup(markup(players[0]?.clan ?? id))),
      members: plainMembers(players),
    }));
}

const STOCK_BOARDS = /^(?:notes|ideas|news|chang|general|announce|bugs|personal)$/;

/** Its five spools, and the boards that many games have in their place. */
export function findBoards({ tree }: OldGameSource): Board[] {
  const spools = tree.filesUnder(tree.areaFolder, 0).filter((path) => /\.not$/i.test(path));
  const boards = tree.filesUnder(tree.find('notes'), 0).filter((path) => /\/\w+(?:\.not)?$/.test(path));
  return [...spools, ...boards].map((path) => ({ path, mayBePrivate: !STOCK_BOARDS.test(boardName(path)) }));
}

const BAN_BITS = { anyEnd: 0, anyStart: 1, newcomers: 2, all: 3, permit: 4 };

const PERMITS: Topic = {
  title: 'Bans that let in characters with a permit, and now keep out all mortals',
  advice: 'There are no permits here. "allow" lifts such a ban.',
};

export function* readBans({ tree, report }: OldGameSource, path: string, ranks: Ranks): Generator<OldBan> {
  for (const [index, line] of tree.read(path).split('\n').entries()) {
    const row = Row.parse(index + 1, line);
    if (row.words.length === 0) continue;
    if (row.words.length < 3 || !row.isNumber(1))
      throw new LineError(row.line, 'this is not a ban as ROM writes them');
    const has = (flag: keyof typeof BAN_BITS) => hasBit(row.bits(2), BAN_BITS[flag]);
    const site = starred(row.word(0), has('anyStart'), has('anyEnd'));
    if (has('permit') && !has('all')) report.note(PERMITS, site);
    const setter = Math.max(LEVEL.immortal, thresholdHere(row.number(1), ranks));
    // Someone who has no character yet has trust 0.
    const trust = has('all') ? setter : has('permit') ? LEVEL.immortal : 1;
    yield { site, by: OLD_GAME, trust, at: 0, reason: '' };
  }
}
