import type { FolderSource, ScriptFile, ScriptSource } from './vm/index.ts';

/** Scripts, and the names in their folders. */
export type ScriptFiles = ScriptSource & Pick<FolderSource, 'list'>;

/** Deep enough for any real game, and an end to a link that leads in a circle. */
const DEEPEST_FOLDER = 6;

/** Remembers what is read through it until `finish`, and answers from memory before it looks further. */
export class Snapshot implements ScriptFiles {
  readonly #files = new Map<string, ScriptFile | undefined>();
  readonly #listings = new Map<string, string[]>();
  #recording = true;

  constructor(private readonly disk: ScriptFiles) {}

  read(path: string): ScriptFile | undefined {
    return this.#recall(this.#files, path, () => this.disk.read(path));
  }

  list(folder: string): string[] {
    return this.#recall(this.#listings, folder, () => this.disk.list(folder));
  }

  /** Reads every script in a folder and those below it. */
  readAll(folder = '', depth = 0): void {
    for (const name of this.list(folder)) {
      const path = folder === '' ? name : `${folder}/${name}`;
      if (name.endsWith('.lua')) this.read(path);
      else if (name.endsWith('/') && depth < DEEPEST_FOLDER) this.readAll(path.slice(0, -1), depth + 1);
    }
  }

  /** Keeps what it has, and from now on only passes other reads through. */
  finish(): void {
    this.#recording = false;
  }

  /** Hands what it has to `other`, and from now on only passes reads through. */
  drainInto(other: Snapshot): void {
    for (const [path, file] of this.#files) other.#files.set(path, file);
    for (const [folder, names] of this.#listings) other.#listings.set(folder, names);
    this.#files.clear();
    this.#listings.clear();
    this.finish();
  }

  /** Whether `other` would answer any of the same reads differently. */
  differsFrom(other: ScriptFiles): boolean {
    return (
      [...this.#files].some(([path, file]) => other.read(path) !== file) ||
      [...this.#listings].some(([folder, names]) => other.list(folder).join('\n') !== names.join('\n'))
    );
  }

  #recall<Value>(memory: Map<string, Value>, key: string, fetch: () => Value): Value {
    if (memory.has(key)) return memory.get(key) as Value;
    const value = fetch();
    if (this.#recording) memory.set(key, value);
    return value;
  }
}

/** The files as they were when a character's scripts last loaded or, before that, when the game started. */
export class LastGoodFiles {
  files: Snapshot;
  #proven = false;

  constructor(private readonly disk: ScriptFiles) {
    this.files = new Snapshot(disk);
    this.files.readAll();
    this.files.finish();
  }

  /** Different characters may load different files, so each success adds to those before. */
  accept(loaded: Snapshot): void {
    if (!this.#proven) this.files = new Snapshot(this.disk);
    this.#proven = true;
    this.files.finish();
    loaded.drainInto(this.files);
  }
}
