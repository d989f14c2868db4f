import { fingerprint } from '../../base/fingerprint.ts';
import type { MoveReport, Topic } from '../../import/game/report.ts';
import type { Database } from '../../store/database.ts';

const LEDGER_RECORDS = 'imported';

const mark = (text: string | undefined) => (text === undefined ? undefined : fingerprint(text));

export interface MoveTarget {
  db: Database;
  ledger: Ledger;
  report: MoveReport;
  /** The names that mean here whom they meant in the old game. */
  isImported(name: string): boolean;
}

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

  /** The keys that `sync` would be free to change, if these were wanted. */
  open(name: string, shelf: Shelf, wanted: Iterable<string>, { mayReplace, removes }: Syncing): Set<string> {
    const written = this.part(name).all();
    const keys = [...wanted, ...(removes ? written.keys() : [])];
    return new Set(
      keys.filter((key) => {
        const present = shelf.get(key);
        return mark(present) === written.get(key) || mayReplace?.(key, present);
      }),
    );
  }

  /** Brings a shelf up to date, but for what has been changed here. Returns the keys that are now as `wanted`. */
  sync(name: string, shelf: Shelf, wanted: Map<string, string>, syncing: Syncing): Set<string> {
    const part = this.part(name);
    const open = this.open(name, shelf, wanted.keys(), syncing);
    const current = new Set<string>();
    for (const key of new Set([...wanted.keys(), ...(syncing.removes ? part.all().keys() : [])])) {
      const [value, present, last] = [wanted.get(key), shelf.get(key), part.get(key)];
      if (present === value || open.has(key)) {
        if (present !== value) shelf.set(key, value);
        if (mark(value) !== last) part.set(key, mark(value));
        if (value !== undefined) current.add(key);
      } else if (mark(value) !== last) {
        this.report.note(syncing.kept, key);
      }
    }
    return current;
  }
}
