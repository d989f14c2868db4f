import type { Character } from './character.ts';
import { Item } from './item.ts';
import type { Room } from './room.ts';

/** Something that is saved besides characters and floors, such as one key of the scripts' shared store. */
export interface Saveable {
  /** The rows to write, of a type that only `store/` knows. It may run Lua, and note other things. */
  takeChanges(): readonly object[];
}

export type Noted = Character | Room | Saveable;

/**
 * What has changed since it was last saved. The store commits all of it in one transaction, and looks at it only
 * between commands, timers and hooks. So what changes together is saved together, and nobody has to say what
 * belongs with what.
 */
export class Journal {
  /** Called for the first note after a `take`. */
  onNews: () => void = () => {};
  private noted = new Set<Noted>();
  private isLoading = false;

  /** Says that a thing has changed. An item stands for its outermost holder. */
  note(thing: Noted | Item | undefined): void {
    if (!thing || this.isLoading) return;
    if (thing instanceof Item) {
      thing.changed = true;
      return this.note(thing.holder);
    }
    if (this.noted.size === 0) this.onNews();
    this.noted.add(thing);
  }

  /** For bringing in what is on the disk already, and touching nothing else. */
  withoutNoting<Result>(load: () => Result): Result {
    this.isLoading = true;
    try {
      return load();
    } finally {
      this.isLoading = false;
    }
  }

  take(): ReadonlySet<Noted> {
    const { noted } = this;
    this.noted = new Set();
    return noted;
  }
}
