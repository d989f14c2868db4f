/** Reads `FIELD [FIELD...] VALUE` against the area schema, so that a new field needs no code here. */
import * as z from 'zod';
import { unwrap } from '../../content/areas/schema-walk.ts';
import { type FieldChange, type Path, valueAt } from '../../building/tree.ts';
import { UserError } from '../../base/problem.ts';
import { didYouMean } from '../../text/suggest.ts';
import { completeWord, splitWord, splitWords } from '../../text/words.ts';
import { parseDirection } from '../targets.ts';

type Schema = z.core.$ZodType;

/** Where the words led: to new values, or to a field that was named with no value. */
export type ParsedFields = { changes: FieldChange[] } | { path: Path; schema: Schema };

function choose(word: string, choices: readonly string[]): string {
  const typed = word.toLowerCase();
  const meant = choices.includes('north') ? parseDirection(typed) : undefined;
  const choice =
    [typed, meant].find((each) => each !== undefined && choices.includes(each)) ??
    completeWord(typed, choices);
  if (choice === undefined)
    throw new UserError(
      `"${word}" is not known.${didYouMean(word, choices)} Use one of: ${choices.join(', ')}.`,
    );
  return choice;
}

function optionsOf(schema: Schema): string[] | undefined {
  const bare = unwrap(schema);
  if (bare instanceof z.ZodArray) return optionsOf(bare.element);
  return bare instanceof z.ZodEnum ? bare.options.map(String) : undefined;
}

/** A word that does not fit is passed on as it is, for the schema to say what is wrong with it. */
function readWord(schema: Schema, word: string): unknown {
  const bare = unwrap(schema);
  const options = optionsOf(bare);
  if (options) return choose(word, options);
  if (bare instanceof z.ZodBoolean)
    return ['yes', 'true', 'on'].includes(choose(word, ['yes', 'no', 'true', 'false', 'on', 'off']));
  if (bare instanceof z.ZodString) return word;
  return /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word;
}

/** Each word of a list of flags is switched on or off. Any other list is replaced. */
function readList(element: Schema, current: unknown, text: string): unknown[] {
  const values = splitWords(text).map((word) => readWord(element, word));
  if (!optionsOf(element)) return values;
  const flags = new Set<unknown>(Array.isArray(current) ? current : []);
  for (const flag of values) if (!flags.delete(flag)) flags.add(flag);
  return [...flags];
}

function readValue(schema: Schema, current: unknown, text: string): [value: unknown, rest: string] {
  const bare = unwrap(schema);
  if (bare instanceof z.ZodString) return [text, ''];
  if (bare instanceof z.ZodArray) return [readList(bare.element, current, text), ''];
  if (bare instanceof z.ZodTuple) return [splitWords(text).map((word) => readWord(z.number(), word)), ''];
  const [word, rest] = splitWord(text);
  return [/^none$/i.test(word) ? undefined : readWord(bare, word), rest];
}

export function fieldsOf(schema: Schema): Record<string, Schema> | undefined {
  const bare = unwrap(schema);
  return bare instanceof z.ZodObject ? bare.shape : undefined;
}

function step(schema: Schema, word: string): [key: string, schema: Schema] | undefined {
  const bare = unwrap(schema);
  if (bare instanceof z.ZodRecord) {
    const keys = optionsOf(bare.keyType);
    return [keys ? choose(word, keys) : word, bare.valueType];
  }
  const fields = fieldsOf(bare);
  // A number here is the short form of an exit or of an object to load.
  if (!fields || /^\d+$/.test(word)) return undefined;
  const key = choose(word, Object.keys(fields));
  return fields[key] && [key, fields[key]];
}

/** `none` removes a value. After a one-word value, further fields of the same block may follow. */
export function readFields(
  data: unknown,
  path: Path,
  schema: Schema,
  text: string,
  parent?: Schema,
): ParsedFields {
  if (text === '') return { path, schema };
  if (parent && /^none$/i.test(text)) return { changes: [{ path }] };
  const [word, rest] = splitWord(text);
  const inner = step(schema, word);
  if (inner) return readFields(data, [...path, inner[0]], inner[1], rest, schema);

  const [firstField] = Object.keys(fieldsOf(schema) ?? {});
  if (firstField) return readFields(data, path, schema, `${firstField} ${text}`);
  const [value, remainder] = readValue(schema, valueAt(data, path), text);
  const more = remainder && parent ? readFields(data, path.slice(0, -1), parent, remainder) : { changes: [] };
  if (!('changes' in more)) throw new UserError(`"${more.path.at(-1)}" needs a value.`);
  return { changes: [{ path, value }, ...more.changes] };
}

function descriptionOf(schema: Schema): string {
  return z.globalRegistry.get(schema)?.description ?? z.globalRegistry.get(unwrap(schema))?.description ?? '';
}

export function summarise(value: unknown): string {
  if (value === undefined) return '';
  if (Array.isArray(value)) return value.map(summarise).join(' ');
  if (typeof value !== 'object' || value === null) return String(value).trimEnd();
  const parts = Object.entries(value).flatMap(([key, field]) =>
    summarise(field) ? `${key} ${summarise(field)}` : [],
  );
  return parts.length > 0 ? `(${parts.join(', ')})` : '';
}

/** What a field is for, what it may hold, and what it holds now. */
export function explainField(schema: Schema, value: unknown, unlisted: string[] = []): string {
  const listed = Object.entries(fieldsOf(schema) ?? {}).filter(([key]) => !unlisted.includes(key));
  const fields = listed.map(([key, field]) => {
    const held = summarise(valueAt(value, [key])).replaceAll('\n', ' ');
    return `  ${key.padEnd(14)} ${held.length > 60 ? `${held.slice(0, 57)}...` : held || `- ${descriptionOf(field)}`}`;
  });
  if (fields.length > 0) return fields.join('\n');
  const bare = unwrap(schema);
  const options = optionsOf(bare instanceof z.ZodRecord ? bare.keyType : bare);
  return [
    descriptionOf(schema),
    options && `Choices: ${options.join(', ')}`,
    `Now: ${summarise(value) || 'none'}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Paragraphs and programs are written in the line editor. */
export function isLongText(path: Path): boolean {
  return ['description', 'text', 'script'].includes(String(path.at(-1))) || path.at(-2) === 'extras';
}
