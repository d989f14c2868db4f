import type { Problem } from '../../base/problem.ts';
import type { AreFile } from '../are/are-file.ts';

/** A sign that files were not read as their own server reads them. */
export interface Misreading {
  /** Where the first example is. */
  file: AreFile;
  line: number;
  evidence: string;
  /** The line of a fork file that would mend it. */
  remedy?: string;
  /** What to mind in writing that line. */
  note?: string;
  doubt?: Doubt;
  /** It is the fault of a record or two, and no reason to refuse the world. */
  isStray?: boolean;
}

export function asProblem({ file, line, evidence, remedy, note, doubt, isStray }: Misreading): Problem {
  const otherwise = doubt ? `. If the world really is so, write \`believe: [${doubt}]\`` : '';
  if (!remedy) return { severity: 'error', file: file.name, line, message: evidence + otherwise };
  const { name, forkFile } = file.dialect;
  const advice = forkFile
    ? `write in ${forkFile}`
    : `name in the setting areas.fork a YAML file that has \`from: ${name}\` and`;
  const start = isStray ? 'Mend that. If it is as its server writes it' : 'If this is a fork';
  const message = `${evidence}. ${start}, ${advice} \`${remedy}\`${note ? `. ${note}` : ''}${otherwise}`;
  return { severity: 'error', file: file.name, line, message };
}

/** What may be doubted of a world, by the names under which a fork file may say that it is so. */
export const DOUBTS = [
  'carried',
  'wear_slots',
  'weapons',
  'resets',
  'exits',
  'directions',
  'affects',
  'room_flags',
  'item_types',
  'numbering',
] as const;
export type Doubt = (typeof DOUBTS)[number];

/** One of the things of which most should pass some test. */
export interface Trial {
  file: AreFile;
  line: number;
}

/** A misreading, if so many trials fail, and such a share of them, that no builder meant it. */
export function doubted<Case extends Trial>(
  doubt: Doubt,
  trials: Case[],
  fails: (trial: Case) => boolean,
  { fewest, share }: { fewest: number; share: number },
  describe: (failed: [Case, ...Case[]], all: Case[]) => Pick<Misreading, 'evidence' | 'remedy' | 'note'>,
): Misreading[] {
  const all = trials.filter(({ file }) => !file.dialect.fork?.believed.includes(doubt));
  const [first, ...more] = all.filter(fails);
  if (!first || more.length + 1 < Math.max(fewest, all.length * share)) return [];
  return [{ ...describe([first, ...more], all), file: first.file, line: first.line, doubt }];
}

/** The line of a fork file that changes some entries of a table. */
export function written(table: string, changes: (readonly [number | string, string])[]): string {
  return `${table}: { ${changes.map(([key, word]) => `${key}: ${word}`).join(', ')} }`;
}

/** Groups are in the order of their first members, and so never empty. */
export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The value that comes most often. */
export function commonest<Value>(values: Value[]): Value | undefined {
  return groupBy(values, (value) => value).sort((a, b) => b.length - a.length)[0]?.[0];
}
