/** Hashing is the slow part of a move. It comes last, saves each hash as it is made, and can run beside the server. */
import { availableParallelism } from 'node:os';
import { fingerprint } from '../../base/fingerprint.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { type OldPassword, passwordJudge } from '../../import/game/passwords.ts';
import type { OnProgress } from '../../import/game/players.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { Topic } from '../../import/game/report.ts';
import type { OldTree } from '../../import/game/tree.ts';
import { oldHashesOf } from '../../store/old-hashes.ts';
import { NOT_IMPORTED, Passwords } from '../../store/passwords.ts';
import type { MoveTarget } from './ledger.ts';

/** As many as Node has threads for. */
const MOST_AT_ONCE = 4;

const UNKNOWN_SCHEME: Topic = {
  title: 'Characters who cannot log in, since their passwords are blank or of a kind that is not known',
  advice: 'Give each a new one with "moonkeep player password NAME".',
};
const GUESSABLE: Topic = {
  title: "Staff whose password is their own name, as that of SMAUG's Admin is when it ships",
  advice: 'Before you open the game, use "moonkeep player password NAME" or "moonkeep player delete NAME".',
};

export interface Hashing extends OldPassword {
  name: string;
  /** What is stored now. If that changes meanwhile, the new hash is dropped. */
  present: string;
  /** Changes whenever the player's file does. */
  stamp: string;
}

/** The passwords that are yet to be hashed: first the staff's, and then those of whoever played last. */
export function passwordsDue(
  { db, ledger, report, isImported }: MoveTarget,
  game: OldGame,
  tree: OldTree,
  sources: Map<string, string>,
): Hashing[] {
  const players = [...game.players.values()];
  const judge = passwordJudge(players);
  const done = ledger.part('passwords').all();
  const select = db.prepare<[string], string>('SELECT password FROM characters WHERE name = ?').pluck();
  const isStaff = ({ trust, body }: (typeof players)[number]) =>
    Math.max(trust, body.level) >= LEVEL.immortal;
  return players
    .filter(({ name }) => isImported(name))
    .sort((a, b) => Number(isStaff(b)) - Number(isStaff(a)) || b.savedAt - a.savedAt)
    .flatMap((player) => {
      const { name } = player;
      const present = select.get(name) ?? '';
      const [written, lastStamp] = done.get(name)?.split(' ') ?? [];
      if (present !== NOT_IMPORTED && fingerprint(present) !== written) return [];
      const old = judge(name, player.password);
      if (!old && present === NOT_IMPORTED) report.note(UNKNOWN_SCHEME, name);
      if (!old) return [];
      if (isStaff(player) && oldHashesOf(name.toLowerCase(), old.scheme).includes(old.stored))
        report.note(GUESSABLE, name);
      const stamp = `${tree.changedAt(player.path)}:${sources.get(name)}`;
      return present === NOT_IMPORTED || stamp !== lastStamp ? { ...old, name, present, stamp } : [];
    });
}

export async function hashPasswords(
  { db, ledger }: MoveTarget,
  due: Hashing[],
  cost: number,
  onProgress: OnProgress,
) {
  const done = ledger.part('passwords');
  const update = db.prepare('UPDATE characters SET password = ? WHERE name = ? AND password = ?');
  const save = db.transaction(({ name, present, stamp }: Hashing, hash: string) => {
    if (update.run(hash, name, present).changes > 0) done.set(name, `${fingerprint(hash)} ${stamp}`);
  });
  // A hash that a power cut loses is made again, so none need wait for the disk.
  db.pragma('synchronous = NORMAL');
  const queue = due.values();
  let count = 0;
  async function work(): Promise<void> {
    const passwords = new Passwords(cost);
    for (const one of queue) {
      save.immediate(one, await passwords.wrap(one.stored, one.scheme));
      onProgress(++count, due.length);
    }
  }
  await Promise.all(Array.from({ length: Math.min(MOST_AT_ONCE, availableParallelism()) }, work));
}
