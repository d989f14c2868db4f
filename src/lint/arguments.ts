/** Holds what a script gives the API to what the declarations expect. */
import type { Node, TableConstructorExpression } from 'luaparse';
import { didYouMean } from '../text/suggest.ts';
import { entryOf, type Expectation, type StateKind } from './api.ts';
import type { ApiCall, Reading } from './reading.ts';
import { fieldsOf, type Slot, slotsOf } from './slots.ts';
import { entriesOf, type TextProblem, textProblemAt } from './syntax.ts';

const MOST_WORDS_LISTED = 12;

const SCRIPTS_OF: Record<StateKind, string> = {
  character: "a character's scripts, such as startup.lua",
  mud: 'the MUD-wide scripts, such as startup_mud.lua',
  area: "an area's script",
};

export const onlyFor = (states: readonly StateKind[]) =>
  `is only for ${states.map((state) => SCRIPTS_OF[state]).join(', or ')}`;

const WRITTEN_TYPES: Partial<Record<Node['type'], string>> = {
  NumericLiteral: 'number',
  StringLiteral: 'string',
  BooleanLiteral: 'boolean',
  NilLiteral: 'nil',
  TableConstructorExpression: 'table',
  FunctionDeclaration: 'function',
};

/** Nothing for a type that is a union, or that takes anything. */
function plainType({ type = '', fields }: Expectation): string | undefined {
  if (/^(integer|number)$/.test(type)) return 'number';
  if (/^(string|"[^|]*"(\|"[^|]*")*)$/.test(type)) return 'string';
  if (/^(function$|fun\()/.test(type)) return 'function';
  return type === 'table' || (fields && !type.includes('|')) ? 'table' : undefined;
}

function hint(word: string, known: readonly string[]): string {
  const isFew = known.length > 0 && known.length <= MOST_WORDS_LISTED;
  return didYouMean(word, known) || (isFew ? ` There are: ${known.join(', ')}.` : '');
}

function isAmong(known: readonly string[], given: string, { abbreviated, name }: Expectation): boolean {
  // An area keeps its name when its file is converted.
  const plain = (word: string) => (name === 'area' ? word.replace(/\.\w+$/, '') : word).toLowerCase();
  const typed = plain(given).split(' ').filter(Boolean);
  const begins = (word: string) => typed.every((part, index) => word.split(' ')[index]?.startsWith(part));
  return known.map(plain).some((word) => word === plain(given) || (abbreviated && begins(word)));
}

function faultInChoice(reading: Reading, given: string, expects: Expectation): string | undefined {
  const { choices = {}, pattern, noun } = expects;
  const states = entryOf(choices, given)?.states;
  if (states && !reading.runsIn(states)) return `the ${noun} '${given}' ${onlyFor(states)}`;
  if (entryOf(choices, given) || (pattern && RegExp(pattern.source).test(given))) return undefined;
  const known = Object.keys(choices).filter((word) => reading.runsIn(choices[word]?.states));
  const advice = didYouMean(given, known) || ` ${pattern?.complaint ?? `There are: ${known.join(', ')}`}.`;
  return `there is no ${noun} '${given}'.${advice}`;
}

export function checkChoice(
  reading: Reading,
  node: Node,
  given: string,
  expects: Expectation,
): TextProblem[] {
  const fault = faultInChoice(reading, given, expects);
  return fault ? [textProblemAt(node, 'error', fault)] : [];
}

function faultInString(reading: Reading, given: string, expects: Expectation): string | undefined {
  const { name, pattern, noun = name ?? 'word' } = expects;
  const known = name ? reading.setting.directory.names[name] : expects.words;
  const words = expects.isList ? (given.match(/\S+/g) ?? []) : [given];
  const stray = known && words.find((word) => !isAmong(known, word, expects));
  if (known && stray !== undefined) return `there is no ${noun} '${stray}'.${hint(stray, known)}`;
  return pattern && !RegExp(pattern.source, 'i').test(given) ? `'${given}' ${pattern.complaint}` : undefined;
}

function faultInNumber(
  { setting }: Reading,
  given: number,
  { vnum, range }: Expectation,
): string | undefined {
  if (vnum && setting.directory.nameOf(vnum, Math.trunc(given)) === undefined)
    return `there is no ${vnum} ${given}`;
  const isOutside = range && (given < range[0] || Math.trunc(given) > range[1]);
  return isOutside ? `${given} is out of range ${range[0]} to ${range[1]}` : undefined;
}

function faultsInTable(reading: Reading, table: TableConstructorExpression, slot: Slot): [Node, string][] {
  const { node, expects } = slot;
  const entries = entriesOf(table);
  const fields = fieldsOf(expects, entries);
  const keys =
    fields && !expects.isLoose ? { words: Object.keys(fields), noun: expects.noun ?? 'field' } : expects.keys;
  const strays = entries.flatMap(({ key, name }): [Node, string][] => {
    const fault = keys && name !== undefined && faultInString(reading, name, keys);
    return key && fault ? [[key, fault]] : [];
  });
  // A table that is held in a variable may be given more later.
  const isWhole = table === node && strays.length === 0 && entries.every(({ name }) => name);
  const lacking = expects.required?.find((field) => !entries.some(({ name }) => name === field));
  return isWhole && lacking ? [[node, `it needs the field '${lacking}'`]] : strays;
}

function checkSlot(reading: Reading, slot: Slot): TextProblem[] {
  const { tree, setting } = reading;
  const { node, expects, title } = slot;
  const value = tree.valueOf(node);
  const at = (place: Node, fault: string | undefined, isHarmless = false) =>
    fault
      ? [textProblemAt(place, isHarmless ? 'warning' : 'error', title ? `${title}: ${fault}` : fault)]
      : [];

  const text = tree.stringOf(node);
  const wanted = plainType(expects);
  const isNumeral = wanted !== 'string' && text?.trim() && Number.isFinite(Number(text));
  const number = isNumeral ? Number(text) : tree.numberOf(node);
  const written = number === undefined ? WRITTEN_TYPES[value.type] : 'number';
  const fits = written === wanted || (written === 'number' && wanted === 'string') || written === 'nil';
  if (wanted && written && !fits && !(written === 'table' && expects.orMany))
    return at(node, `a ${wanted} is expected here, and this is a ${written}`);

  const isHarmless = expects.isLookup || (setting.isPartial && Boolean(expects.vnum ?? expects.name));
  if (number !== undefined) return at(node, faultInNumber(reading, number, expects), isHarmless);
  if (value.type === 'TableConstructorExpression')
    return faultsInTable(reading, value, slot).flatMap(([place, fault]) => at(place, fault));
  if (text === undefined) return [];
  if (!expects.choices) return at(node, faultInString(reading, text, expects), isHarmless);
  return checkChoice(reading, node, text, expects);
}

function checkCall(reading: Reading, { node, callable, slots, isOpen }: ApiCall): TextProblem[] {
  const { title, signature, states } = callable;
  if (states && !reading.runsIn(states))
    return [textProblemAt(node.base, 'error', `${title} ${onlyFor(states)}`)];
  const lacking = slots.find(
    ({ param, argument }) =>
      !param.optional && plainType(param) && (argument ? argument.type === 'NilLiteral' : !isOpen),
  );
  if (!lacking) return [];
  return [
    textProblemAt(node.base, 'error', `${title}: '${lacking.param.label}' is missing. Write ${signature}`),
  ];
}

export function checkArguments(reading: Reading): TextProblem[] {
  return [
    ...reading.calls.flatMap((call) => checkCall(reading, call)),
    ...slotsOf(reading).flatMap((slot) => checkSlot(reading, slot)),
  ];
}
