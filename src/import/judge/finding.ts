import type { Problem } from '../../base/problem.ts';
import type { AreFile } from '../are/are-file.ts';

/** A sign that files were not read as their own server reads them. */
export interface Finding {
  /** Where the first example is. */
  file: AreFile;
  line: number;
  evidence: string;
  /** The line of a fork file that would mend it. */
  remedy: string;
  /** What to mind in writing that line. */
  note?: string;
  /** It is the fault of a record or two, and no reason to refuse the world. */
  isStray?: boolean;
}

export function asProblem({ file, line, evidence, remedy, note, isStray }: Finding): Problem {
  const { name, forkFile } = file.dialect;
  const advice = forkFile
    ? `write in ${forkFile}`
    : `name in the setting areas.fork a YAML file that has \`from: ${name}\` and`;
  const start = isStray ? 'Mend that. If it is as its server writes it' : 'If this is a fork';
  const message = `${evidence}. ${start}, ${advice} \`${remedy}\`${note ? `. ${note}` : ''}`;
  return { severity: 'error', file: file.name, line, message };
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
