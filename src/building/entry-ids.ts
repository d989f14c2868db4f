import { randomBytes } from 'node:crypto';
import { UserError } from '../base/problem.ts';
import type { AreaData } from '../content/areas/schema.ts';
import { align, subjectOf } from './align.ts';
import { ENTRY_ID, NEW_ENTRY } from './entry-paths.ts';
import { childOf, entriesOf, isMapping, type Path } from './tree.ts';

/** What was to be changed has been removed. */
export class Gone extends UserError {
  constructor() {
    super('What you were changing has been removed meanwhile.');
  }
}

const listsOf = (data: AreaData) => entriesOf(data).filter(([, field]) => Array.isArray(field));

/**
 * Gives each reset, help page and object to load an id that stays with it while it is edited and its neighbours come
 * and go. No id is good in another run of the game.
 */
export class EntryIds {
  private readonly ids = new WeakMap<object, string>();
  private readonly labelled = new WeakMap<object, unknown>();
  private readonly run = randomBytes(4).toString('base64url');
  private given = 0;

  /** Passes the ids on from an area's old data to its new. */
  follow(before: AreaData, after: AreaData): void {
    for (const [key, list] of listsOf(before)) this.passOn(list, childOf(after, key));
  }

  idOf(entry: object): string {
    const id = this.ids.get(entry) ?? `${subjectOf(entry)}#${this.run}:${++this.given}`;
    this.ids.set(entry, id);
    return id;
  }

  /** The data as editors hold it, with its id in each entry. What an edit leaves alone is shared. */
  label(data: AreaData): AreaData {
    return { ...data, ...Object.fromEntries(listsOf(data).map(([key, list]) => [key, this.withIds(list)])) };
  }

  /** Turns a path that names entries by id into one that counts them. Throws Gone if it leads through nothing. */
  locate(data: AreaData, path: Path): Path {
    let holder: unknown = data;
    return path.map((step) => {
      if (holder === undefined) throw new Gone();
      const key = Array.isArray(holder) ? this.indexOf(holder, step) : step;
      holder = childOf(holder, key);
      return key;
    });
  }

  private indexOf(list: unknown[], id: string | number): number {
    if (id === NEW_ENTRY) return list.length;
    const index = list.findIndex((entry) => isMapping(entry) && this.ids.get(entry) === id);
    if (index < 0) throw new Gone();
    return index;
  }

  private passOn(before: unknown, after: unknown): void {
    if (before === after || this.given === 0) return;
    if (Array.isArray(before) && Array.isArray(after)) {
      for (const [old, now] of align(before, after)) this.passOn(before[old], after[now]);
    } else if (isMapping(before) && isMapping(after)) {
      const id = this.ids.get(before);
      if (id && id !== this.ids.get(after)) {
        this.ids.set(after, id);
        this.labelled.delete(after);
      }
      for (const key in before) this.passOn(before[key], after[key]);
    }
  }

  private withIds(value: unknown, isEntry = false): unknown {
    if (Array.isArray(value)) return value.map((entry) => this.withIds(entry, true));
    if (!isMapping(value)) return value;
    const labelled = this.labelled.get(value) ?? {
      ...Object.fromEntries(entriesOf(value).map(([key, field]) => [key, this.withIds(field)])),
      ...(isEntry && { [ENTRY_ID]: this.idOf(value) }),
    };
    this.labelled.set(value, labelled);
    return labelled;
  }
}
