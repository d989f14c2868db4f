import type { Journal } from '../world/journal.ts';
import type { RowWrite } from './rows.ts';
import type { Checkpoints } from './checkpoints.ts';

/** Keys and values that are held in memory and outlive the process. */
export class Table<Value> {
  private unsaved = new Set<string>();

  constructor(
    private readonly values: Map<string, Value>,
    private readonly journal: Journal,
    private readonly checkpoints: Checkpoints,
    private readonly toChange: (key: string, value: Value | undefined) => RowWrite,
  ) {}

  /** To read. After changing a value in place, `set` it again. */
  get all(): ReadonlyMap<string, Value> {
    return this.values;
  }

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** `undefined` deletes. A key that is set many times between two checkpoints is written once. */
  set(key: string, value: Value | undefined): void {
    if (value === undefined) this.values.delete(key);
    else this.values.set(key, value);
    this.unsaved.add(key);
    this.journal.note(this);
  }

  /** Resolves once the last change to `key` is on the disk, and rejects with the cause if it is not yet. */
  save(key: string): Promise<void> {
    this.unsaved.add(key);
    return this.checkpoints.save(this);
  }

  takeChanges(): RowWrite[] {
    const keys = [...this.unsaved];
    this.unsaved = new Set();
    return keys.map((key) => this.toChange(key, this.values.get(key)));
  }
}
