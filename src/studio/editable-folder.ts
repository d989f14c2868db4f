import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import { messageOf, UserError } from '../base/problem.ts';
import { readTextFile } from '../base/text-file.ts';
import { replaceFile } from '../building/area-file.ts';

const LONGEST_TEXT = 256 * 1024;
/** Lua ends a line at a carriage return, and the rest can make a line look like another. */
const DECEPTIVE = /(?![\n\t])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

/** What is seen of such a text is all that there is to it. */
export function requirePlainText(text: string): void {
  if (text.length > LONGEST_TEXT)
    throw new UserError(`A script may have at most ${LONGEST_TEXT} characters.`);
  const at = text.search(DECEPTIVE);
  if (at >= 0)
    throw new UserError(
      `Line ${text.slice(0, at).split('\n').length} has a control character. Write it as an escape, such as \\r.`,
    );
}

const isWithin = (folder: string, path: string) => (path + sep).startsWith(folder + sep);

/** The scripts of one folder, to read and write. No link is followed out of it. Its methods throw UserError. */
export class EditableFolder {
  constructor(
    private readonly root: string,
    /** A scratch game's lua/ is a link to the real one. */
    private readonly isReadOnly = false,
  ) {}

  /** Empty if there is no such file. */
  read(path: string): string {
    const location = this.locate(path);
    return existsSync(location) ? readTextFile(location) : '';
  }

  /** An empty text removes the file. */
  write(path: string, text: string): void {
    if (this.isReadOnly) throw new UserError('No file is written in a test.');
    const location = this.locate(path);
    try {
      if (text === '') return rmSync(location, { force: true });
      mkdirSync(dirname(location), { recursive: true });
    } catch (error) {
      throw new UserError(`${path} could not be written (${messageOf(error)}).`);
    }
    replaceFile(location, text);
  }

  private locate(path: string): string {
    const [root, location] = [realPath(this.root), realPath(join(this.root, path))];
    if (!isWithin(root, location)) throw new UserError(`${path} leads out of its folder.`);
    if (isWithin(realpathSync(packageFile('lua/lib')), location))
      throw new UserError(`${path} is Moonkeep's own.`);
    return location;
  }
}

/** With the links followed in as much of it as exists. */
function realPath(path: string): string {
  try {
    if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync(path);
  } catch (error) {
    throw new UserError(`That file cannot be reached (${(error as NodeJS.ErrnoException).code}).`);
  }
  return join(realPath(dirname(path)), relative(dirname(path), path));
}
