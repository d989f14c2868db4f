/** SMAUG's clans, boards and bans. */
import { LineError, lineFinder } from '../../../base/text-file.ts';
import { LEVEL } from '../../../content/vocabulary.ts';
import { sealed } from '../../../text/markup.ts';
import { capitalise } from '../../../text/words.ts';
import { playerName } from '../../../world/player.ts';
import { OLD_GAME, type OldBan, starred } from '../bans.ts';
import { type Board, namesIn } from '../boards.ts';
import { clanId, type ClanMembers, type OldClan, plainMembers } from '../clans.ts';
import { type Block, readBlocks, textKeys } from '../keyed-file.ts';
import { type Ranks, thresholdHere } from '../ranks.ts';
import type { Topic } from '../report.ts';
import type { OldGameSource } from '../source.ts';

const CLAN_TEXTS = textKeys(
  'name abbrev filename motto description deity leader numberone numbertwo badge leadrank onerank tworank',
);
const OFFICES = { leader: 'leader', numberone: 'deputy', numbertwo: 'officer' };

const NO_CLAN: Topic = {
  title: 'Clans that players are in, and that clans/clan.lst does not have',
  advice: 'Those players are in no clan. If it should be there, list its file and import again.',
};

export function readClans({ tree, report, markup }: OldGameSource, members: ClanMembers): OldClan[] {
  const clans = new Map<string, OldClan>();
  function readClan(path: string): void {
    const block = readBlocks(tree.read(path), CLAN_TEXTS).find(({ kind }) => kind === '#clan');
    const name = markup(block?.phrase('name') ?? '').trim();
    const id = clanId(name);
    if (!block?.ended || id === '')
      throw new LineError(1, 'it has no whole #CLAN with a letter or digit in its name');
    if (clans.has(id)) throw new LineError(block.line, `its name is too like that of ${clans.get(id)?.path}`);
    const ranks = plainMembers(members.get(id));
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

const BOARD_TEXTS =
  textKeys(`filename read_group post_group extra_readers extra_removers extra_ballots ocopymessg
  olistmessg opostmessg oreadmessg oremovemessg otakemessg postmessg`);
const MAIL_BOARD = 1;
/** SMAUG's characters are of this level once they have been let in. */
const NEWCOMER = 2;

export function findBoards({ tree, report }: OldGameSource, clans: OldClan[], ranks: Ranks): Board[] {
  function readBoard(block: Block): Board[] {
    const path = tree.find('boards', block.phrase('filename')?.trim() ?? '');
    if (!path) return [];
    if (block.number('type') === MAIL_BOARD) return [{ path }];
    const level = block.number('min_read_level') ?? 0;
    const owners = clans.filter(({ board }) => board !== undefined && board === block.number('vnum'));
    const group = clans.filter(({ id }) => id === clanId(block.phrase('read_group') ?? ''));
    const members = [...owners, ...group].flatMap((clan) => [...clan.members.keys()]);
    // There, the door of a clan's hall kept others from its board.
    const least = owners.length > 0 ? Math.max(level, ranks.immortal) : level;
    const trust = least <= NEWCOMER ? 0 : thresholdHere(least, ranks);
    return [
      { path, readers: { trust, names: trust ? [...members, ...namesIn(block.text('extra_readers'))] : [] } },
    ];
  }
  const list = tree.find('boards', 'boards.txt');
  return (
    (list && report.attempt(list, () => readBlocks(tree.read(list), BOARD_TEXTS).flatMap(readBoard))) || []
  );
}

const BAN = /\s*(SITE|CLASS|RACE)\s([^~]*)~\s*([-\d \t]+)\n([^~]*)~([^~]*)~([^~]*)~/y;

const NOT_A_SITE: Topic = {
  title: 'Bans left out, since they are of a class or a race, or only warn',
  advice: 'To close a class or a race, take it out of its file in data/.',
};

export function* readBans(
  { tree, report, markup }: OldGameSource,
  path: string,
  ranks: Ranks,
): Generator<OldBan> {
  const text = tree.read(path);
  const pattern = new RegExp(BAN);
  let end = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    end = pattern.lastIndex;
    const [, kind = '', name = '', numbers = '', by = '', date = '', note = ''] = match;
    const [level = 0, , ends = -1, anyStart, anyEnd] = numbers.trim().split(/\s+/).map(Number);
    if (kind !== 'SITE' || level < 0) {
      report.note(NOT_A_SITE, `${kind.toLowerCase()} ${name.trim()}`);
      continue;
    }
    yield {
      site: starred(name, Boolean(anyStart), Boolean(anyEnd)),
      by: playerName(by.trim()) ?? OLD_GAME,
      trust: Math.min(LEVEL.maximum, thresholdHere(level + 1, ranks)),
      at: Date.parse(date.trim()) || 0,
      reason: sealed(markup(note).replace(/\s+/g, ' ').trim()),
      expires: ends > 0 ? 1000 * ends : undefined,
    };
  }
  if (!/^(?:END\b|$)/.test(text.slice(end).trim()))
    throw new LineError(lineFinder(text)(end) + 1, 'from here on, these are not bans as SMAUG writes them');
}
