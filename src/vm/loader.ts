/** The files that a state can see: its source's, under ../lua/, and its own state file. */
import { posix } from 'node:path';
import { encodeText } from './bytes.ts';
import { compileText, instantiate, withoutByteOrderMark } from './compiler.ts';
import type { Thread, TValue } from './fengari-types.ts';
import { llimits } from './fengari.ts';
import { loadSavedData } from './saving/quick-load.ts';
import type { ScriptFile } from './sources.ts';
import type { StateFile } from './options.ts';

const SCRIPTS = 'lua/';
/** Nearly every path is like this, and needs no tidying. */
const PLAIN_SCRIPT_PATH = /^\.\.\/lua(?:\/\w+)+\.lua$/;
/** A look at the disk. */
const WORK_PER_LOOKUP = 1500;

const OUT_OF_BOUNDS = 'scripts may read only files in ../lua/ and their own state file';
export const NO_SUCH_FILE = 'No such file or directory';

/** Relative to the game folder. Scripts give paths as if the server ran in areas/. */
function resolve(path: string): string {
  if (PLAIN_SCRIPT_PATH.test(path)) return path.slice('../'.length);
  const slashed = path.replaceAll('\\', '/');
  return posix.isAbsolute(slashed) ? slashed : posix.join('areas', slashed);
}

export function ownStateFile(L: Thread, path: string): StateFile | undefined {
  const { stateFile } = L.l_G.owner.options;
  return stateFile && resolve(stateFile.path) === resolve(path) ? stateFile : undefined;
}

/** The file, or why it cannot be read. */
export function readFile(L: Thread, path: string): ScriptFile | string {
  llimits.luai_charge(L, WORK_PER_LOOKUP);
  const machine = L.l_G.owner;
  const resolved = resolve(path);
  if (resolved.startsWith(SCRIPTS))
    return machine.source.read(resolved.slice(SCRIPTS.length)) ?? NO_SUCH_FILE;
  const stateFile = ownStateFile(L, path);
  if (!stateFile) return OUT_OF_BOUNDS;
  const content = stateFile.read();
  if (!content) return NO_SUCH_FILE;
  machine.meter.allowForStateFile(content.length);
  return { name: stateFile.path, content };
}

/** For text that one state saved, which is not worth keeping compiled. Gives a function, or the syntax error. */
export function loadSaved(L: Thread, { name, content }: ScriptFile): TValue | string {
  const code = withoutByteOrderMark(content);
  return loadSavedData(L, code, name) ?? compileText(L, code, encodeText(`@${name}`));
}

/** A function, or the syntax error. */
export function loadScript(L: Thread, file: ScriptFile): TValue | string {
  const machine = L.l_G.owner;
  const { stateFile } = machine.options;
  if (file.name === stateFile?.path) {
    const chunk = loadSaved(L, file);
    if (typeof chunk === 'string') stateFile.onSyntaxError?.(chunk);
    return chunk;
  }
  const compiled = machine.shared.compiler.compile(file);
  return typeof compiled === 'string' ? compiled : instantiate(L, compiled);
}

/** A function, or why there is none. */
export function loadFile(L: Thread, path: string): TValue | string {
  const file = readFile(L, path);
  return typeof file === 'string' ? `cannot open ${path}: ${file}` : loadScript(L, file);
}
