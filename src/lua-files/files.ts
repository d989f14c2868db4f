import { posix } from 'node:path';
import * as z from 'zod';
import type { FolderSource, ScriptFile, ScriptSource } from '../vm/index.ts';

/** Scripts, and the names in their folders. */
export type ScriptFiles = ScriptSource & Pick<FolderSource, 'list'>;

/** Deep enough for any real game, and an end to a link that leads in a circle. */
const DEEPEST_FOLDER = 6;

/** How the name of a game's own file begins, unlike one of the engine's. */
export const GAME_FOLDER = '../lua/';

/** A file is text of one character for each byte, or null if it was looked for and was not there. */
export const snapshotSchema = z.object({
  files: z.array(z.tuple([z.string(), z.string().nullable()])),
  listings: z.array(z.tuple([z.string(), z.array(z.string())])),
});

export type SnapshotRecord = z.output<typeof snapshotSchema>;

/** Remembers what is read through it until `finish`, and answers from memory before it looks further. */
export class Snapshot implements ScriptFiles {
  private readonly files = new Map<string, ScriptFile | undefined>();
  private readonly listings = new Map<string, string[]>();
  private recording = true;

  constructor(private readonly disk: ScriptFiles) {}

  read(path: string): ScriptFile | undefined {
    return this.recall(this.files, path, () => this.disk.read(path));
  }

  list(folder: string): string[] {
    return this.recall(this.listings, folder, () => this.disk.list(folder));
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
    this.recording = false;
  }

  /** Hands what it has to `other`, and from now on only passes reads through. */
  drainInto(other: Snapshot): void {
    for (const [path, file] of this.files) other.files.set(path, file);
    for (const [folder, names] of this.listings) other.listings.set(folder, names);
    this.files.clear();
    this.listings.clear();
    this.finish();
  }

  /** Leaves out the engine's own files, which must change when the engine does. */
  toRecord(): SnapshotRecord {
    const files = [...this.files].filter(([, file]) => !file || file.name.startsWith(GAME_FOLDER));
    return {
      files: files.map(([path, file]) => [path, file ? Buffer.from(file.content).toString('latin1') : null]),
      listings: [...this.listings],
    };
  }

  restore({ files, listings }: SnapshotRecord): void {
    for (const [folder, names] of listings) this.listings.set(folder, names);
    for (const [path, text] of files) {
      const content = Buffer.from(text ?? '', 'latin1');
      const current = this.disk.read(path);
      const file =
        current && content.equals(current.content) ? current : { name: GAME_FOLDER + path, content };
      this.files.set(path, text === null ? undefined : file);
    }
  }

  /** Whether it already holds all that `other` does. */
  includes(other: Snapshot): boolean {
    return (
      [...other.files.keys()].every((path) => this.files.has(path)) &&
      [...other.listings.keys()].every((folder) => this.listings.has(folder)) &&
      !other.differsFrom(this)
    );
  }

  /** Whether `other` would answer any of the same reads differently. */
  differsFrom(other: ScriptFiles): boolean {
    return (
      [...this.files].some(([path, file]) => other.read(path) !== file) ||
      [...this.listings].some(([folder, names]) => other.list(folder).join('\n') !== names.join('\n'))
    );
  }

  private recall<Value>(memory: Map<string, Value>, key: string, fetch: () => Value): Value {
    if (memory.has(key)) return memory.get(key) as Value;
    const value = fetch();
    if (this.recording) memory.set(key, value);
    return value;
  }
}

/** The paths of the scripts in a folder and below. Editors' hidden files are passed over. */
export function scriptsIn(files: Pick<ScriptFiles, 'list'>, folder: string, depth = 0): string[] {
  return files.list(folder).flatMap((name) => {
    if (name.startsWith('.')) return [];
    const path = posix.join(folder, name);
    if (name.endsWith('/'))
      return depth < DEEPEST_FOLDER ? scriptsIn(files, path.slice(0, -1), depth + 1) : [];
    return name.endsWith('.lua') ? [path] : [];
  });
}
