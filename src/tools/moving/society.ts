/** Notes and bans. */
import { fingerprint } from '../../base/fingerprint.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { OLD_GAME } from '../../import/game/bans.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { Topic } from '../../import/game/report.ts';
import type { Note } from '../../rules/note-board.ts';
import { type Ban, BAN_RECORDS, banTarget } from '../../store/bans.ts';
import { playerName } from '../../world/player.ts';
import { recordShelf, type MoveTarget } from './ledger.ts';

const KEPT_BANS: Topic = {
  title: 'Bans left as they are, since they have changed both here and in the old game',
  advice: 'See them with "ban".',
};
const KEPT_NOTES: Topic = {
  title: 'Notes that stay as they are here, by the time of their posting',
  advice: 'There is nothing to do.',
};
const BY_HOST_NAME: Topic = {
  title: "Bans left out, since they are of hosts' names, which this game never looks up",
  advice: 'Ban the addresses instead, as in "ban 203.0.113.0/24".',
};

/** Returns how many are here. */
export function writeNotes({ db, ledger, isImported }: MoveTarget, game: OldGame): number {
  const shelf = recordShelf(db, 'notes');
  const placed = ledger.part('note times');
  const taken = new Set([...shelf.all().keys(), ...placed.all().values()]);
  const wanted = new Map<string, string>();
  const seen = new Map<string, number>();
  for (const old of game.notes) {
    // A note's time is its key, so it must be the only one with that time, and keep it from import to import.
    const likeness = fingerprint(JSON.stringify([old.board, old.from, old.subject, old.text]));
    seen.set(likeness, (seen.get(likeness) ?? 0) + 1);
    const identity = `${likeness} ${seen.get(likeness)}`;
    let at = Number(placed.get(identity));
    if (!at) for (at = old.at; taken.has(String(at));) at++;
    taken.add(String(at));
    placed.set(identity, String(at));
    const readers = old.readers && {
      ...old.readers,
      names: [...new Set(old.readers.names)].filter(isImported),
    };
    wanted.set(String(at), JSON.stringify({ ...old, at, readers } satisfies Note));
  }
  return ledger.sync('notes', shelf, wanted, { kept: KEPT_NOTES }).size;
}

/** Returns how many are here. */
export function writeBans({ db, ledger, report, isImported }: MoveTarget, game: OldGame): number {
  const bans = new Map<string, Ban>();
  for (const { site, ...ban } of game.bans) {
    // A host called "grub" is not the character of that name.
    const target = playerName(site) ? undefined : banTarget(site);
    if (!target) report.note(BY_HOST_NAME, site);
    else if (ban.trust > (bans.get(target)?.trust ?? 0)) bans.set(target, ban);
  }
  for (const { name, isDenied } of game.players.values())
    if (isDenied && isImported(name))
      bans.set(name, { by: OLD_GAME, trust: LEVEL.maximum, at: 0, reason: '' });
  const wanted = new Map([...bans].map(([target, ban]) => [target, JSON.stringify(ban)]));
  return ledger.sync('bans', recordShelf(db, BAN_RECORDS), wanted, {
    kept: KEPT_BANS,
    removes: !report.hasDamage,
  }).size;
}
