/** Reads columns as the real loaders do: word by word, taking no notice of where the lines break. */
import type { Column, ColumnKind } from './columns.ts';
import { asWord, Row } from './row.ts';
import type { Scanner } from './scanner.ts';

/** A letter or `#` may follow a number at once, as in `0 0 1S`. */
const NUMBER = String.raw`[+-]?\d+(?:[&|]-?\d+)*(?=$|[\sA-Z#>])`;
const QUOTED = String.raw`'[^'\n]*'|"[^"\n]*"`;
const WORD = String.raw`[^\s#>~'"][^\s~]*(?!\S)`;
const FLAGS = String.raw`(?!\d+d\d)[\w|&+-]+(?=$|[\s#])`;
const token = (pattern: string) => new RegExp(pattern, 'y');

const TOKENS: Record<ColumnKind, RegExp> = {
  number: token(NUMBER),
  flags: token(FLAGS),
  letter: token(String.raw`[A-Za-z](?=$|[\s\d#>])`),
  dice: token(String.raw`\d+\s*[dD]\s*\d+(?:\s*\+\s*[+-]?\d+|-\d+)?(?!\S)`),
  quoted: token(QUOTED),
  value: token(`${NUMBER}|${QUOTED}`),
  name: token(`${QUOTED}|${FLAGS}`),
  word: token(`${QUOTED}|${WORD}`),
};
/** It stops short of the next record. */
const TEXT = token(String.raw`(?:[^~\n]|\n(?!#\d)){0,20000}~`);

function readWord(scanner: Scanner, { kind, isText }: Column): string | undefined {
  const word = scanner.match(isText ? TEXT : TOKENS[kind]);
  if (word === undefined) return undefined;
  if (isText) return asWord(word.slice(0, -1));
  return kind === 'dice' ? word.replace(/\s/g, '') : word;
}

/** Reads nothing, and gives nothing, unless all the columns are there. */
export function readColumns(scanner: Scanner, columns: readonly Column[]): Row | undefined {
  const { line, position } = scanner;
  const words: string[] = [];
  for (const column of columns) {
    if (column.optional && words.length > 0 && scanner.startsLine) break;
    const word = readWord(scanner, column);
    if (word !== undefined) words.push(word);
    else if (column.optional) break;
    else return void scanner.rewind(position);
  }
  return new Row(line, words);
}
