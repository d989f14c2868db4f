/** Reads the text after `if`, `or` or `and`. */
import { CHARACTER_CHECKS, GENERAL_CHECKS, OBJECT_CHECKS, WORLD_CHECKS } from './checks.ts';
import { IfCheck } from './if-check.ts';
import type { Translation } from './translation.ts';
import { roleOf } from './variables.ts';

const COMPARISON = String.raw`\s*([=!<>/&|]*)\s*(.*)$`;
/** `level($n) > 5` */
const BRACKETED = new RegExp(String.raw`^(\w+)\s*\(([^)]*)\)${COMPARISON}`);
/** ROM's `level $n > 5`, `mobhere 3001` and `people > 2`. */
const BARE = new RegExp(String.raw`^(\w+)(?:\s+([^\s=!<>]+))?${COMPARISON}`);

export interface Condition {
  lua: string;
  /** The variable that it asks about, which may be nil. */
  about?: string;
}

function checksFor({ program }: Translation, variable: string) {
  const kind = variable === 'self' ? program.owner : variable.endsWith('item') ? 'object' : 'mob';
  return { mob: CHARACTER_CHECKS, object: OBJECT_CHECKS, room: undefined }[kind];
}

export function condition(translation: Translation, source: string): Condition {
  const match = BRACKETED.exec(source) ?? (translation.language.quirks.bareChecks ? BARE.exec(source) : null);
  const [, word = '', argument = '', sign = '', value = ''] =
    match ?? translation.malformed(`"${source}" is not an if-check, such as level($n) > 5`);
  const name = word.toLowerCase();
  // SMAUG's `istagged($n, name)` keeps its value in the brackets.
  const [subject = '', inner] = argument.trim().split(/\s*,\s*/);
  const operator = sign === '=' ? '==' : sign;
  const ask = (about: string) =>
    new IfCheck(translation, name, about, operator, inner ?? value.replace(/^(['"])(.*)\1$/, '$2'));

  const variable = roleOf(translation, subject);
  const personal = variable && (GENERAL_CHECKS.get(name) ?? checksFor(translation, variable)?.get(name));
  if (variable && personal) return { lua: personal(ask(variable)), about: variable };
  const worldly = WORLD_CHECKS.get(name);
  if (worldly) return { lua: worldly(ask(subject)) };
  translation.need('feature', `the if-check ${name}(${subject})`);
  return { lua: `false --[[ ${name} cannot be asked here ]]` };
}
