/** What a fork file may say. Its keys depend on the dialect that it comes from, as the names of columns do. */
import * as z from 'zod';
import { DIRECTIONS, WEAR_SLOTS } from '../../content/vocabulary.ts';
import { didYouMean } from '../../text/suggest.ts';
import { type Layout, parseColumns, SKIP } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
import { RESET_COLUMNS } from '../are/reset-columns.ts';
import { DOUBTS } from '../judge/misreading.ts';

export const NONE = 'none';
const RECORD_KINDS = ['mob', 'object', 'room'] as const;
const MAX_COLUMNS = 100;

/** A number, or a bit by its letter: `A` to `Z`, then `a` or `aa`. */
export function placeOf(key: string): number {
  if (/^\d/.test(key)) return Number(key);
  return key <= 'Z' || /^[A-Z]/.test(key) ? key.charCodeAt(0) - 65 : key.charCodeAt(0) - 97 + 26;
}

const place = z
  .string()
  .regex(/^(?:\d{1,3}|[A-Z]|([a-z])\1?)$/, 'should be a number up to 999, or the letter of a flag');

/** Changes to the parent's entries, or a list that replaces them all. */
const table = <Word extends z.ZodType<string>>(word: Word) =>
  z.union([z.record(place, word), z.array(word).max(1000)]).optional();
const word = z.string().trim().toLowerCase();
const oneOf = <Word extends string>(words: readonly Word[]) => word.pipe(z.enum([...words, NONE]));

const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, 'gm');
  } catch {
    context.addIssue({ code: 'custom', message: 'is not a regular expression' });
    return z.NEVER;
  }
});

function checkNames(names: string[], known: string[], what: string, context: z.RefinementCtx): void {
  if (names.length > MAX_COLUMNS)
    context.addIssue({ code: 'custom', message: `has over ${MAX_COLUMNS} ${what}s` });
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const advice = didYouMean(unknown, known) || ` Use any of: ${known.join(', ')}.`;
  context.addIssue({ code: 'custom', message: `"${unknown}" is not a ${what} here.${advice}` });
}

const namesFrom = (known: string[], what: string) =>
  z.string().transform((text, context) => {
    const names = text.toLowerCase().match(/\S+/g) ?? [];
    checkNames(names, [...new Set([...known, SKIP])], what, context);
    return names;
  });

const columnsOf = ({ kinds }: Layout) =>
  z.string().transform((text, context) => {
    const columns = text.trim() === NONE ? [] : parseColumns(text.toLowerCase(), kinds);
    checkNames(
      columns.map(({ name }) => name),
      [...kinds.keys()],
      'column',
      context,
    );
    return columns;
  });

const commonSchema = {
  from: z.string(),
  signs: z.array(pattern).default([]),
  signs_against: z.array(pattern).default([]),
  believe: z.array(z.enum(DOUBTS)).default([]),
  words: z.record(word, word).default({}),
  colours: z.record(z.string().min(1).max(20), z.string().max(40)).optional(),
  hit_die: z.int().min(1).optional(),
  directions: table(oneOf(DIRECTIONS)),
  wear_slots: table(oneOf(WEAR_SLOTS)),
  mob_flags: table(word),
  affects: table(word),
  shields: table(word),
  damage_kinds: table(word),
  races: table(word),
  classes: table(word),
  item_types: table(word),
  object_flags: table(word),
  wear_flags: table(word),
  applies: table(word),
  attacks: table(word),
  liquids: table(word),
  spells: z.record(z.string().regex(/^\d{1,5}$/, 'should be the number of a slot'), word).default({}),
  room_flags: table(word),
  sectors: table(word),
  doors: table(word),
  exit_flags: table(word),
};

/** The keys that are the same for all forks. */
export const settingsOf = (parent: Dialect) =>
  z.object({
    ...commonSchema,
    sections: z.record(z.string(), z.enum([SKIP, ...Object.keys(parent.sections)])).default({}),
  });
export type ForkSettings = z.output<ReturnType<typeof settingsOf>>;

export const textsOf = (layout: Layout) => namesFrom(layout.texts, 'text');
export const partOf = columnsOf;
/** A stock line may have become several. */
export const linesOf = (layout: Layout) =>
  z.preprocess((lines) => (typeof lines === 'string' ? [lines] : lines), z.array(columnsOf(layout)).max(20));
export const resetOf = (stock: string[]) => namesFrom([...stock, 'chance'], 'column');

/** `written` are the keys of the file, since it may name any letter as a part, or any key of a keyed format. */
export function forkSchema(parent: Dialect, written: string[]) {
  const shape: Record<string, z.ZodType> = { ...settingsOf(parent).shape };
  for (const kind of RECORD_KINDS) {
    const layout = parent.columns[kind];
    const own = written.filter((key) => key.startsWith(`${kind}.`)).map((key) => key.slice(kind.length + 1));
    const isKeyed = layout.texts.length === 0;
    if (!isKeyed) shape[`${kind}.texts`] = textsOf(layout).optional();
    for (const name of [...layout.lines.map((line) => line.name), ...(isKeyed ? own : [])])
      shape[`${kind}.${name}`] = linesOf(layout).optional();
    for (const letter of isKeyed ? [] : own.filter((key) => /^[A-Z]$/.test(key)))
      shape[`${kind}.${letter}`] = partOf(layout).optional();
  }
  for (const [letter, stock] of RESET_COLUMNS) shape[`reset.${letter}`] = resetOf(stock).optional();
  return z.strictObject(shape);
}
