import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { messageOf } from '../../base/problem.ts';
import { LineError, readAtMost } from '../../base/text-file.ts';
import { type ColourStyle, toMarkup } from '../are/colour.ts';

const LARGEST_FILE_MIB = 32;
const AREA_FOLDERS = ['area', 'areas'];
const PLAYER_FOLDERS = ['player', 'players'];
const UTF8_MARK = /^\xef\xbb\xbf/;

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The top folder of an old game, which is only ever read. Paths are from there, and letter case counts for nothing. */
export class OldTree {
  readonly areaFolder: string | undefined;
  readonly playerFolder: string | undefined;
  private readonly listings = new Map<string, string[]>();
  private readonly decoders;

  constructor(
    readonly root: string,
    encoding: string,
  ) {
    this.decoders = { set: new TextDecoder(encoding, { fatal: true }), western: new TextDecoder('latin1') };
    this.areaFolder = AREA_FOLDERS.map((name) => this.find(name)).find(Boolean);
    this.playerFolder = PLAYER_FOLDERS.map((name) => this.find(name)).find(Boolean);
  }

  /** As opposed to a folder of areas, or a game of Moonkeep's. */
  get isGame(): boolean {
    return this.areaFolder !== undefined && this.hasAreasIn(this.areaFolder) && !this.find('area.lst');
  }

  hasAreasIn(folder: string): boolean {
    return this.list(folder).some((name) => /\.are$|^area\.lst$/i.test(name));
  }

  /** Empty for what is not a folder. */
  list(folder: string): string[] {
    const path = join(this.root, folder);
    const names =
      this.listings.get(path) ??
      (isFolder(path) ? readdirSync(path).filter((name) => !name.startsWith('.')) : []).sort();
    this.listings.set(path, names);
    return names;
  }

  /** The path as it is really spelt, if there is one. It cannot lead out of the tree. */
  find(...names: string[]): string | undefined {
    let path = '';
    for (const name of names) {
      const present = this.list(path);
      const found = present.includes(name)
        ? name
        : present.find((other) => other.toLowerCase() === name.toLowerCase());
      if (found === undefined) return undefined;
      path = path ? `${path}/${found}` : found;
    }
    return path;
  }

  /** The names in a file such as class.lst. Some games write each with its folder. Throws a LineError. */
  namesListedIn(path: string): string[] {
    const [names = ''] = this.read(path).split('$');
    return names.match(/[^\s/\\]+(?=\s|$)/g) ?? [];
  }

  /** The files of a folder and of the folders in it. */
  filesUnder(folder: string | undefined, depth = 1): string[] {
    if (folder === undefined) return [];
    return this.list(folder).flatMap((name) => {
      const path = `${folder}/${name}`;
      if (!isFolder(join(this.root, path))) return path;
      return depth > 0 ? this.filesUnder(path, depth - 1) : [];
    });
  }

  /** With a character for each byte, since a file holds whatever its players' clients sent. Throws a LineError. */
  read(path: string): string {
    try {
      if (!statSync(join(this.root, path)).isFile()) throw new Error('it is not a plain file');
      const stored = readAtMost(join(this.root, path), LARGEST_FILE_MIB);
      const bytes = /\.gz$/i.test(path)
        ? gunzipSync(stored, { maxOutputLength: LARGEST_FILE_MIB * 2 ** 20 })
        : stored;
      const text = bytes.toString('latin1').replace(UTF8_MARK, '');
      return text.replaceAll('\r', text.includes('\n') ? '' : '\n');
    } catch (error) {
      throw new LineError(1, `it cannot be read (${messageOf(error)})`);
    }
  }

  changedAt(path: string): number {
    return Math.floor(statSync(join(this.root, path)).mtimeMs);
  }

  /** Makes text of some of what `read` gave. What does not fit the encoding is taken for Latin-1. */
  decode(bytes: string): string {
    if (!/[\x80-\xff]/.test(bytes)) return bytes;
    const buffer = Buffer.from(bytes, 'latin1');
    try {
      return this.decoders.set.decode(buffer);
    } catch {
      return this.decoders.western.decode(buffer);
    }
  }

  /** As the files of data/ name things. */
  name(bytes = ''): string {
    return this.decode(bytes).trim().toLowerCase();
  }

  markup(bytes: string, colours: ColourStyle): string {
    return toMarkup(this.decode(bytes), colours);
  }
}
