/** Reads the initialisers of arrays in C source. It runs no preprocessor. */
import { LineError, lineFinder } from '../../../base/text-file.ts';

/** A string has lost its quotes. Anything else is as written, without spaces: `SLOT(70)`, `RES_FIRE|RES_COLD`. */
export type Cell = string | Cell[];

const TOKEN = /\/\*[^]*?(?:\*\/|$)|\/\/.*|(?<=^|\n)#.*|"(?:[^"\\\n]|\\[^])*"?|\w+|\S/g;
const DEEPEST = 8;

const unquote = (token: string) =>
  token
    .slice(1, -1)
    .replace(/\\([^])/g, (_escape, letter: string) => ('nr\n'.includes(letter) ? '' : letter));

/** The rows of the array of this name, if the source defines it. Throws a LineError. */
export function readTable(source: string, name: string): Cell[][] | undefined {
  const start = new RegExp(String.raw`\b${name}\s{0,9}\[[^\]\n]{0,80}\]\s{0,80}=\s{0,80}\{`).exec(source);
  if (!start) return undefined;
  const fault = (message: string) => new LineError(lineFinder(source)(start.index), `${name} ${message}`);
  const open: Cell[][] = [[]];
  let cell: string | undefined;
  for (const [token] of source.slice(start.index + start[0].length).matchAll(TOKEN)) {
    if (/^(\/[*/]|#)/.test(token)) continue;
    if (token === '{') {
      if (open.push([]) > DEEPEST) throw fault('is nested too deeply');
    } else if (token === ',' || token === '}') {
      if (cell !== undefined) open.at(-1)?.push(cell);
      cell = undefined;
      const closed = token === '}' ? open.pop() : undefined;
      if (closed && open.length === 0) return closed.filter((row) => Array.isArray(row));
      if (closed) open.at(-1)?.push(closed);
    } else {
      cell = (cell ?? '') + (token.startsWith('"') ? unquote(token) : token);
    }
  }
  throw fault('has no closing brace');
}
