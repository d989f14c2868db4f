import type { Character } from '../world/character.ts';
import type { Change } from './changes.ts';
import type { Saveable, Saver } from './saver.ts';

/** Keys and values that are held in memory and outlive the process. */
export class Table<Value> {
  private readonly unsaved = new Map<string, Saveable>();

  constructor(
    private readonly values: Map<string, Value>,
    private readonly saver: Saver,
    private readonly toChange: (key: string, value: Value | undefined) => Change,
  ) {}

  /** To read. After changing a value in place, `set` it again. */
  get all(): ReadonlyMap<string, Value> {
    return this.values;
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /**
   * `undefined` deletes. A change made `by` a character is saved with that character, at its next save, and never
   * without it. Any other is saved straight away.
   */
  set(key: string, value: Value | undefined, by?: Character): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    const entry = this.unsaved.get(key) ?? this.newEntry(key);
    if (by) this.saver.join(by, entry);
    else this.saver.saveSoon(entry);
  }

  /** For what changes often, and matters too little for a commit of its own. */
  setAtLeisure(key: string, value: Value): void {
    this.values.set(key, value);
    this.saver.saveAtLeisure(this.unsaved.get(key) ?? this.newEntry(key));
  }

  /** Resolves once the last change to `key` is on the disk, and rejects with the cause if it is not yet. */
  save(key: string): Promise<void> {
    return this.saver.save(this.unsaved.get(key) ?? this.newEntry(key));
  }

  private newEntry(key: string): Saveable {
    const takeChanges = () => {
      this.unsaved.delete(key);
      return [this.toChange(key, this.values.get(key))];
    };
    const entry = { takeChanges };
    this.unsaved.set(key, entry);
    return entry;
  }
}
