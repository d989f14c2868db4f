import * as z from 'zod';
import { storedName } from '../content/areas/loaded-area.ts';
import { refuse } from '../rules/refusal.ts';
import type { Storage } from './storage.ts';
import type { Table } from './tables.ts';

const KIB = 1024;
export const STORE_LIMITS = { key: 200, value: 64 * KIB, common: 64 * KIB * KIB, area: 4 * KIB * KIB };
/** What an entry is taken to cost besides its key and value. */
const ENTRY_BYTES = 100;
/** What an area has under a common key that it has deleted for itself. */
const DELETED = '';

const sizeOf = (key: string, text: string | undefined) =>
  text === undefined ? 0 : ENTRY_BYTES + key.length + text.length;

/** Durable text by key, of one character for each byte, within a quota. A key that it lacks is looked up `behind` it. */
export class StorePart {
  size = 0;

  constructor(
    private readonly table: Table<string>,
    private readonly prefix: string,
    readonly quota: number,
    private readonly behind?: StorePart,
  ) {
    for (const key of this.ownKeys()) this.size += sizeOf(key, table.get(prefix + key));
  }

  /** How many keys a listing has to look at. */
  get extent(): number {
    return this.table.all.size + (this.behind?.extent ?? 0);
  }

  ownKeys(start = ''): string[] {
    const keys = [...this.table.all.keys()].filter((key) => key.startsWith(this.prefix + start));
    return keys.map((key) => key.slice(this.prefix.length));
  }

  keys(start: string): string[] {
    const keys = new Set([...this.ownKeys(start), ...(this.behind?.ownKeys(start) ?? [])]);
    return [...keys].filter((key) => this.get(key) !== undefined).sort();
  }

  get(key: string): string | undefined {
    return (this.table.get(this.prefix + key) ?? this.behind?.get(key)) || undefined;
  }

  set(key: string, value: string | undefined): void {
    const text = value ?? (this.behind?.get(key) === undefined ? undefined : DELETED);
    const old = this.table.get(this.prefix + key);
    if (text === old) return;
    const growth = sizeOf(key, text) - sizeOf(key, old);
    if (key.length > STORE_LIMITS.key)
      refuse(`a key of the store may have at most ${STORE_LIMITS.key} characters`);
    if (text && text.length > STORE_LIMITS.value)
      refuse(`a value of the store may take at most ${STORE_LIMITS.value / KIB} KiB`);
    if (growth > 0 && this.size + growth > this.quota)
      refuse(this.behind ? "this area's part of the store is full" : 'the store is full');
    this.size += growth;
    this.table.set(this.prefix + key, text);
  }

  clear(): void {
    for (const key of this.ownKeys()) this.table.set(this.prefix + key, undefined);
    this.size = 0;
  }
}

/** What `mud.store_set` writes. The common part is the operator's. Each area reads that too, but writes only a part of its own. */
export class ScriptStore {
  readonly common: StorePart;
  private readonly ofAreas: Table<string>;
  private readonly parts = new Map<string, StorePart>();

  constructor(storage: Storage) {
    this.common = new StorePart(storage.shared, '', STORE_LIMITS.common);
    this.ofAreas = storage.table('area_store', z.string());
  }

  /** Those that have something stored, whether or not the game still has them. */
  get areaNames(): string[] {
    return [...new Set([...this.ofAreas.all.keys()].map((key) => key.slice(0, key.indexOf('/'))))].sort();
  }

  partOf(area: { file: string } | undefined): StorePart {
    return area ? this.partNamed(storedName(area.file)) : this.common;
  }

  partNamed(name: string): StorePart {
    const part =
      this.parts.get(name) ?? new StorePart(this.ofAreas, `${name}/`, STORE_LIMITS.area, this.common);
    this.parts.set(name, part);
    return part;
  }
}
