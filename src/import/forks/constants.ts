/** The numbered constants of a server's header files, where its source lies beside its areas. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LineError, readTextFile } from '../../base/text-file.ts';

/** Seen from the folder of areas. */
const SOURCE_FOLDERS = ['../src', '../SRC', '../src/include', '../src/h', '../include'];
const COMMENT = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
const DEFINITION = /^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+(.{1,80})$/gm;
const ENUMERATION = /\benum\b[\w\s:]{0,80}\{([^{}]*)\}/g;
const DEEPEST_ALIAS = 8;

export interface Constant {
  value: number;
  /** Its header file, seen from the folder of areas. */
  file: string;
}

/** One that is defined twice, with two values, is left out: which holds depends on how the server was built. */
export function constantsBeside(areaFolder: string): Map<string, Constant> {
  const written = headersBeside(areaFolder).flatMap(({ file, text }) =>
    definitionsIn(text.replace(COMMENT, ' ')).map(([name, expression]) => ({ file, name, expression })),
  );
  const expressions = new Map(written.map(({ name, expression }) => [name, expression]));
  const constants = new Map<string, Constant>();
  const doubtful = new Set<string>();
  for (const { file, name, expression } of written) {
    const value = evaluate(expression, expressions);
    if (Number.isNaN(value) || value !== (constants.get(name)?.value ?? value)) doubtful.add(name);
    constants.set(name, { value, file });
  }
  for (const name of doubtful) constants.delete(name);
  return constants;
}

function headersBeside(areaFolder: string): { file: string; text: string }[] {
  return SOURCE_FOLDERS.flatMap((folder) => {
    const path = join(areaFolder, folder);
    try {
      if (!statSync(path).isDirectory()) return [];
      return readdirSync(path)
        .filter((name) => /\.h(?:pp)?$/i.test(name))
        .map((name) => ({
          file: `${folder}/${name}`,
          text: readTextFile(join(path, name), { encoding: 'latin1', advice: '' }).replaceAll('\r', ''),
        }));
    } catch (error) {
      // A source that cannot be read is no fault of the areas.
      if (error instanceof LineError || Object.hasOwn(Object(error), 'syscall')) return [];
      throw error;
    }
  });
}

function definitionsIn(text: string): [name: string, expression: string][] {
  const found = Array.from(text.matchAll(DEFINITION), ([, name = '', value = '']): [string, string] => [
    name,
    value,
  ]);
  for (const [, body = ''] of text.matchAll(ENUMERATION)) {
    // What follows an `#if` may be at either of two places.
    const [certain = ''] = body.split('#', 1);
    let next = 0;
    for (const [, name = '', value] of certain.matchAll(/(\w+)(?:\s*=([^,]+))?/g)) {
      if (value !== undefined) next = Number(value);
      found.push([name, value ?? String(next)]);
      next++;
    }
  }
  return found;
}

/** A number, `1 << 5`, or the name of another constant. Anything else is NaN. */
function evaluate(expression: string, expressions: Map<string, string>, depth = 0): number {
  const bare = expression.replace(/[()\s]|(?<=\d)[UL]+\b/gi, '');
  const alias = expressions.get(bare);
  if (alias !== undefined) return depth < DEEPEST_ALIAS ? evaluate(alias, expressions, depth + 1) : NaN;
  if (bare.startsWith('1<<')) return 2 ** Number(bare.slice(3));
  return bare === '' ? NaN : Number(bare);
}
