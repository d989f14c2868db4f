import type { Table } from '../../store/tables.ts';
import type { Character } from '../../world/character.ts';
import { ScriptError } from '../../vm/index.ts';

const KIB = 1024;
export const STORE_LIMITS = { key: 200, value: 64 * KIB, total: 64 * KIB * KIB };
/** What an entry is taken to cost besides its key and value. */
const ENTRY_BYTES = 100;
const STORED_COUNT = /^value = (-?\d{1,15})$/;

const sizeOf = (key: string, text: string | undefined) =>
  text === undefined ? 0 : ENTRY_BYTES + key.length + text.length;

/** Durable bytes by key, within limits. They are stored as text of one character for each byte. */
export class SharedStore {
  private size = 0;

  constructor(private readonly table: Table<string>) {
    for (const [key, text] of table.all) this.size += sizeOf(key, text);
  }

  get count(): number {
    return this.table.all.size;
  }

  keys(prefix: string): string[] {
    return [...this.table.all.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  get(key: string): Buffer | undefined {
    const text = this.table.get(key);
    return text === undefined ? undefined : Buffer.from(text, 'latin1');
  }

  /** A change made `by` a character is committed with that character. */
  set(key: string, value: Uint8Array | undefined, by: Character | undefined): void {
    const text = value && Buffer.from(value).toString('latin1');
    if (text === this.table.get(key)) return;
    this.makeRoom(key, text);
    this.table.set(key, text);
    by?.world.journal.note(by);
  }

  /** Adds one to the number that a key holds, and returns it. */
  increment(key: string): number {
    const digits = STORED_COUNT.exec(this.table.get(key) ?? 'value = 0')?.[1];
    if (digits === undefined) throw new ScriptError(`'${key}' does not hold a count`);
    const count = Number(digits) + 1;
    const text = `value = ${count}`;
    this.makeRoom(key, text);
    this.table.set(key, text);
    return count;
  }

  private makeRoom(key: string, text: string | undefined): void {
    const growth = sizeOf(key, text) - sizeOf(key, this.table.get(key));
    if (key.length > STORE_LIMITS.key)
      throw new ScriptError(`a key of the store may have at most ${STORE_LIMITS.key} characters`);
    if (text && text.length > STORE_LIMITS.value)
      throw new ScriptError(`a value of the store may take at most ${STORE_LIMITS.value / KIB} KiB`);
    if (growth > 0 && this.size + growth > STORE_LIMITS.total) throw new ScriptError('the store is full');
    this.size += growth;
  }
}
