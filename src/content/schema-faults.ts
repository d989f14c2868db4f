import * as z from 'zod';
import { didYouMean } from '../text/suggest.ts';

/** The keys and indexes that lead to a value. */
export type Path = readonly PropertyKey[];

export interface Fault {
  path: Path;
  message: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  tuple: 'a list, such as [a, b]',
  object: 'a block of "key: value" lines',
  record: 'a block of "key: value" lines',
};

/** Checks `value` against `schema`, and words what is wrong for someone who edits files, not code. */
export function checkValue<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): { data?: z.output<Schema>; faults: Fault[] } {
  const result = schema.safeParse(value, { error: explain });
  return result.success ? { data: result.data, faults: [] } : { faults: toFaults(result.error.issues, []) };
}

/** "rooms.3001.flags: ...". List indexes are left out, since the line number says more. */
export function formatFault({ path, message }: Fault): string {
  const place = path.filter((key) => typeof key === 'string').join('.');
  return place === '' ? message : `${place}: ${message}`;
}

function toFaults(issues: readonly z.core.$ZodIssue[], base: Path): Fault[] {
  return issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    if (issue.code === 'invalid_key') return toFaults(issue.issues, path);
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      const forms = issue.errors.map((form) => toFaults(form, path));
      return forms.reduce((best, form) => (unlikeness(form) < unlikeness(best) ? form : best));
    }
    if (issue.code !== 'unrecognized_keys') return [{ path, message: issue.message }];
    const messages = issue.message.split('\n');
    return issue.keys.map((key, index) => ({
      path: [...path, key],
      message: messages[index] ?? issue.message,
    }));
  });
}

/** Ranks the forms of a union. A near miss suggests that this form was meant. */
function unlikeness(faults: Fault[]): number {
  return faults.length - faults.filter(({ message }) => message.includes('Did you mean')).length / 2;
}

function adviseOnKey(key: string, known: string[]): string {
  const [outer = '', inner] = key.split('.');
  if (inner && known.includes(outer))
    return ` Write "${outer}:", with "${inner}:" indented on the next line.`;
  return choices(key, known);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  if (input === null) return 'has no value';
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => `unknown key.${adviseOnKey(key, keysOf(issue.inst))}`).join('\n');
    case 'invalid_value':
      return `${show(input)} is not known.${choices(String(input), issue.values.map(String))}`;
    case 'invalid_type':
      if (issue.expected === 'string' && !Array.isArray(input)) return 'should be text. Put it in quotes.';
      return `should be ${KINDS[issue.expected] ?? issue.expected}, not ${show(input)}`;
    case 'too_small':
      return `should ${bound(issue.origin, issue.inclusive === false ? 'more than' : 'at least', issue.minimum)}`;
    case 'too_big':
      return `should ${bound(issue.origin, issue.inclusive === false ? 'less than' : 'at most', issue.maximum)}`;
    default:
      return undefined;
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  if (origin === 'array') return `have ${relation} ${limit} entries`;
  return origin === 'string' ? `have ${relation} ${limit} characters` : `be ${relation} ${limit}`;
}

function keysOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) {
    return schema.keyType.options.map(String);
  }
  return [];
}

function choices(word: string, known: string[]): string {
  return didYouMean(word, known) || (known.length > 0 ? ` Use one of: ${known.join(', ')}.` : '');
}

function show(input: unknown): string {
  if (Array.isArray(input)) return 'a list';
  return typeof input === 'object' ? 'a block of keys' : JSON.stringify(input).slice(0, 60);
}
