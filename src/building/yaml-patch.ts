/** Rewrites only the lines of a YAML area that a change touches, so comments, order and style survive. */
import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import { elementOf, fieldOf, unwrap } from '../content/areas/schema-walk.ts';
import { type AreaData, areaSchema } from '../content/areas/schema.ts';
import { dumpYaml, isDefault, tidy } from '../content/areas/yaml-out.ts';
import { type Outline, outlineOf } from '../content/yaml/outline.ts';
import { parseYaml } from '../content/yaml/parse.ts';
import { abridge } from './abridge.ts';
import { isMapping, valueAt } from './tree.ts';

type Schema = z.core.$ZodType | undefined;

/** A key or list entry of the file. Lines count from 0, and `end` is the line after its last. */
interface Entry {
  node: Outline;
  key?: string;
  start: number;
  end: number;
  depth: number;
}

interface Splice {
  start: number;
  end: number;
  lines: string[];
}

const indentOf = (line: string) => line.length - line.trimStart().length;

/** The comment that ends a line, if YAML reads the line the same without it. */
function trailingComment(line: string): string {
  const read = (text: string) => {
    try {
      return parseYaml(text);
    } catch {
      return undefined;
    }
  };
  const whole = read(line);
  const comment = [...line.matchAll(/\s+#/g)].find(
    ({ index }) => whole && isDeepStrictEqual(read(line.slice(0, index)), whole),
  );
  return comment ? line.slice(comment.index) : '';
}

class Patcher {
  readonly splices: Splice[] = [];

  constructor(private readonly lines: readonly string[]) {}

  /** Returns false if the entry must be written again as a whole. */
  patchInside(entry: Entry, schema: Schema, before: unknown, after: unknown): boolean {
    if (entry.node.flow || !schema) return false;
    if (entry.node.keys && isMapping(before) && isMapping(after))
      return this.patchMapping(entry, unwrap(schema), before, after);
    if (entry.node.entries && Array.isArray(before) && Array.isArray(after) && after.length > 0) {
      this.patchList(entry, elementOf(unwrap(schema)), before, after);
      return true;
    }
    return false;
  }

  private patch(entry: Entry, schema: Schema, before: unknown, after: unknown): void {
    if (this.patchInside(entry, schema, before, after)) return;
    const { start, end, key, depth, node } = entry;
    const old = this.lines[start] ?? '';
    const lead = (key === undefined ? /^ */ : /^[ -]*/).exec(old)?.[0] ?? '';
    const [first = '', ...rest] = this.write(
      key,
      tidy(schema, after),
      depth,
      lead.length,
      node.flow && end - start === 1,
    );
    this.splices.push({ start, end, lines: [lead + first.trimStart() + trailingComment(old), ...rest] });
  }

  private patchMapping(parent: Entry, schema: z.core.$ZodType, before: object, after: object): boolean {
    const entries = this.children(parent, [...(parent.node.keys ?? [])]);
    const byKey = new Map(entries.map((entry) => [entry.key, entry]));
    const changed = [...new Set([...Object.keys(before), ...Object.keys(after)])]
      .map((key) => ({ key, old: valueAt(before, [key]), now: valueAt(after, [key]), entry: byKey.get(key) }))
      .filter(({ old, now }) => old !== now && !isDeepStrictEqual(old, now))
      .map((change) => ({
        ...change,
        dropped: change.now === undefined || isDefault(fieldOf(schema, change.key), change.now),
      }));
    const removals = changed.flatMap(({ entry, dropped }) => (entry && dropped ? entry : []));
    const last = entries.at(-1);
    // The first key of a list entry shares its line with the dash.
    if (
      !last ||
      removals.length === entries.length ||
      removals.some(({ start }) => start === parent.start && parent.depth >= 0)
    )
      return false;

    const indent = /^[ -]*/.exec(this.lines[last.start] ?? '')?.[0].length ?? 0;
    const spaced = entries.length > 1 && this.lines[last.start - 1] === '';
    for (const { key, old, now, entry, dropped } of changed) {
      if (entry && dropped) this.remove(entry);
      else if (entry) this.patch(entry, fieldOf(schema, key), old, now);
    }
    // New keys come last, after anything that was added to the end of the last old one.
    for (const { key, now } of changed.filter(({ entry, dropped }) => !entry && !dropped)) {
      const lines = this.write(key, tidy(fieldOf(schema, key), now), last.depth, indent);
      this.splices.push({
        start: last.end,
        end: last.end,
        lines: spaced && lines.length > 1 ? ['', ...lines] : lines,
      });
    }
    return true;
  }

  private patchList(parent: Entry, schema: Schema, before: unknown[], after: unknown[]): void {
    const entries = this.children(
      parent,
      (parent.node.entries ?? []).map((node) => [undefined, node]),
    );
    const most = Math.min(before.length, after.length);
    let head = 0;
    let tail = 0;
    while (head < most && isDeepStrictEqual(before[head], after[head])) head++;
    while (head + tail < most && isDeepStrictEqual(before.at(-1 - tail), after.at(-1 - tail))) tail++;

    const paired = most - tail;
    entries.slice(head, before.length - tail).forEach((entry, offset) => {
      const [old, now] = [before[head + offset], after[head + offset]];
      if (head + offset >= paired) this.remove(entry);
      else if (!isDeepStrictEqual(old, now)) this.patch(entry, schema, old, now);
    });
    const neighbour = entries[paired - 1] ?? entries[0];
    if (!neighbour) return;
    const place = paired > 0 ? neighbour.end : neighbour.start;
    const indent = indentOf(this.lines[neighbour.start] ?? '');
    const lines = after
      .slice(paired, after.length - tail)
      .flatMap((value) => this.write(undefined, tidy(schema, value), neighbour.depth, indent));
    this.splices.push({ start: place, end: place, lines });
  }

  /** One of the blank lines around it goes too. */
  private remove({ start, end }: Entry): void {
    const betweenBlanks = this.lines[start - 1] === '' && this.lines[end] === '';
    this.splices.push({ start: betweenBlanks ? start - 1 : start, end, lines: [] });
  }

  /** An entry ends before the blank lines and comments that lead up to the next. */
  private children(parent: Entry, nodes: [string | undefined, Outline][]): Entry[] {
    return nodes.map(([key, node], index) => {
      const start = node.line - 1;
      const column = /^[ -]*/.exec(this.lines[start] ?? '')?.[0].length ?? 0;
      const isBetween = (line = '') =>
        line.trim() === '' || (line.trim().startsWith('#') && indentOf(line) <= column);
      let end = (nodes[index + 1]?.[1].line ?? parent.end + 1) - 1;
      while (end > start + 1 && isBetween(this.lines[end - 1])) end--;
      return { node, key, start, end, depth: parent.depth + 1 };
    });
  }

  private write(
    key: string | undefined,
    value: unknown,
    depth: number,
    indent: number,
    flow = false,
  ): string[] {
    const text = dumpYaml(key === undefined ? [value] : { [key]: value }, depth, flow);
    return text
      .replace(/\n$/, '')
      .split('\n')
      .map((line) => line && ' '.repeat(indent) + line);
  }
}

/**
 * `source` must be the text that `before` was read from. Returns nothing where the file has no lines to patch,
 * as when it is all in flow style. Anchors can make a patch mean more than it should, so read the result back.
 */
export function patchYaml(
  source: string,
  before: AreaData,
  after: AreaData,
  outline = outlineOf(abridge({ text: source, data: before }, after).text),
): string | undefined {
  const lines = source.split('\n');
  const patcher = new Patcher(lines);
  const root = { node: outline, start: 0, end: lines.length, depth: -1 };
  if (!patcher.patchInside(root, areaSchema, before, after)) return undefined;

  const pieces: string[][] = [];
  let copied = 0;
  for (const splice of patcher.splices.sort((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(lines.slice(copied, splice.start), splice.lines);
    copied = splice.end;
  }
  return [...pieces.flat(), ...lines.slice(copied)].join('\n').replace(/\n?$/, '\n');
}
