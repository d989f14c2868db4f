import { createHash } from 'node:crypto';
import type { MoveReport, Topic } from '../../import/game/report.ts';
import type { Database } from '../../store/database.ts';

const LEDGER_RECORDS = 'imported';

export const fingerprint = (text: string) =>
  createHash('sha256').update(text).digest('base64url').slice(0, 22);

/** Text by key, somewhere in a game. `undefined` is none, and deletes. */
export interface Shelf {
  get(key: string): string | undefined;
  set(key: string, value: string | undefined): void;
}

/** The game's records of one kind. */
export function recordShelf(db: Database, kind: string): Shelf & { all(): Map<string, string> } {
  const where = 'FROM game_records WHERE kind = ?';
  const select = db.prepare<[string, string], string>(`SELECT value ${where} AND key = ?`).pluck();
  const selectAll = db.prepare<[string], [string, string]>(`SELECT key, value ${where}`).raw();
  const remove = db.prepare(`DELETE ${where} AND key = ?`);
  const replace = db.prepare('REPLACE INTO game_records VALUES (?, ?, ?)');
  return {
    all: () => new Map(selectAll.all(kind)),
    get: (key) => select.get(kind, key),
    set: (key, value) => void (value === undefined ? remove.run(kind, key) : replace.run(kind, key, value)),
  };
}

interface Syncing {
  /** Where to note what has changed both there and here. */
  kept: Topic;
  /** Whether what is here may be overwritten, though no import wrote it. */
  mayReplace?: (key: string, present: string | undefined) => boolean;
  /** What the old game no longer has goes, unless it has been changed here. */
  removes?: boolean;
}

/** What earlier imports wrote, by which a later one tells the old game's changes from those made here. */
export class Ledger {
  constructor(
    private readonly db: Database,
    private readonly report: MoveReport,
  ) {}

  part(name: string) {
    return recordShelf(this.db, `${LEDGER_RECORDS} ${name}`);
  }

  /** Brings a shelf up to date, but for what has been changed here. Returns the keys that are now as `wanted`. */
  sync(
    name: string,
    shelf: Shelf,
    wanted: Map<string, string>,
    { kept, mayReplace, removes }: Syncing,
  ): Set<string> {
    const part = this.part(name);
    const written = part.all();
    const mark = (text: string | undefined) => (text === undefined ? undefined : fingerprint(text));
    const current = new Set<string>();
    for (const key of new Set([...wanted.keys(), ...(removes ? written.keys() : [])])) {
      const [value, present, last] = [wanted.get(key), shelf.get(key), written.get(key)];
      if (present === value || mark(present) === last || mayReplace?.(key, present)) {
        if (present !== value) shelf.set(key, value);
        if (mark(value) !== last) part.set(key, mark(value));
        if (value !== undefined) current.add(key);
      } else if (mark(value) !== last) {
        this.report.note(kept, key);
      }
    }
    return current;
  }
}
