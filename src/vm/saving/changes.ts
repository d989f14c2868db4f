import { type Hash, type Table, Tag, type TValue, type Watcher } from '../fengari-types.ts';

/** Comparing longer strings would be work that nobody pays for. */
const LONGEST_STRING_COMPARED = 256;

function isSame(old: TValue | undefined, value: TValue): boolean {
  if (!old) return value.type === Tag.nil;
  if (old.type !== value.type) return false;
  if (Object.is(old.value, value.value)) return true;
  if (old.type !== Tag.string || value.type !== Tag.string) return false;
  return old.value.hash.length <= LONGEST_STRING_COMPARED && old.value.hash === value.value.hash;
}

/** Notices writes to the data that a state saves. A table stays watched for as long as it lives. */
export class SavedChanges implements Watcher {
  changed = false;

  onwrite(_key: Hash, old: TValue | undefined, value: TValue): void {
    this.changed ||= !isSame(old, value);
  }

  /** With every table that is a value in it, at any depth. Returns how many entries that came to. */
  watchDeeply(root: Table): number {
    const tables = new Set([root]);
    let entries = 0;
    for (const table of tables) {
      table.watcher = this;
      entries += table.size;
      for (let entry = table.f; entry; entry = entry.n) if (entry.type === Tag.table) tables.add(entry.value);
    }
    return entries;
  }

  /** For a table of which only some keys are saved, as with the globals. */
  watchKey(table: Table, key: Hash): void {
    table.watcher ??= new KeyWatcher(this);
    if (table.watcher instanceof KeyWatcher) table.watcher.add(key);
  }
}

/** Past this it takes every key to be saved, so that a script cannot make it grow without end. */
const MOST_KEYS_WATCHED = 1000;

class KeyWatcher implements Watcher {
  private readonly keys = new Set<Hash>();

  constructor(private readonly changes: SavedChanges) {}

  add(key: Hash): void {
    if (this.keys.size < MOST_KEYS_WATCHED) this.keys.add(key);
  }

  onwrite(key: Hash, old: TValue | undefined, value: TValue): void {
    if (this.keys.has(key) || this.keys.size === MOST_KEYS_WATCHED) this.changes.onwrite(key, old, value);
  }
}
