import { isDeepStrictEqual } from 'node:util';
import { COLLECTION_STYLE, dump, SCALAR_STYLE, type Node } from 'js-yaml';
import * as z from 'zod';
import { YAML_SCHEMA } from '../yaml/parse.ts';
import { elementOf, fieldOf, unwrap } from './schema-walk.ts';
import { areaSchema, type AreaData } from './schema.ts';

/** An area as a builder would write it: no defaults, short forms, and long texts as blocks. */
export function areaToYaml(data: AreaData): string {
  const sections = dumpYaml(tidy(areaSchema, data), 0).split(/(?<=\n)(?=\w+:\n)/);
  return sections.map(spaceRecords).join('\n');
}

/**
 * Writes the entries of a tidied mapping or list as they are laid out `depth` keys down in a file, but with no
 * indent. With `flow`, each stays on one line.
 */
export function dumpYaml(entries: unknown, depth: number, flow = false): string {
  const arrange = (node: Node) => {
    layOut(node, depth);
    if (!('items' in node)) return;
    node.style = COLLECTION_STYLE.BLOCK;
    const values = node.kind === 'sequence' ? node.items : node.items.map(({ value }) => value);
    if (flow) for (const value of values) if ('items' in value) value.style = COLLECTION_STYLE.FLOW;
  };
  return dump(entries, {
    schema: YAML_SCHEMA,
    lineWidth: -1,
    noRefs: true,
    transform: ([document]) => document?.contents && arrange(document.contents),
  });
}

function spaceRecords(section: string): string {
  if (!/^(?:rooms|mobs|objects):/.test(section)) return section;
  return section.replace(/(?<!^\w+:)\n(?= {2}\d+:$)/gm, '\n\n');
}

/** A value without its defaults, and in its short forms. */
export function tidy(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (!schema || typeof value !== 'object' || value === null) return value;
  const bare = unwrap(schema);
  if (Array.isArray(value)) return value.map((entry) => tidy(elementOf(bare), entry));

  const written = keysInOrder(bare, value).flatMap((key): [string, unknown][] => {
    const field: unknown = Reflect.get(value, key);
    const fieldSchema = fieldOf(bare, key);
    return field === undefined || isDefault(fieldSchema, field) ? [] : [[key, tidy(fieldSchema, field)]];
  });
  return shortForm(schema, written) ?? Object.fromEntries(written);
}

/** The schema's order, whatever order the fields were set in. */
function keysInOrder(schema: z.core.$ZodType, value: object): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return Object.keys(value);
}

export function isDefault(schema: z.core.$ZodType | undefined, value: unknown): boolean {
  return schema instanceof z.ZodDefault && isDeepStrictEqual(value, schema.def.defaultValue);
}

/** An exit or an object to load that is only its vnum is written as that number. */
function shortForm(schema: z.core.$ZodType, [only, ...others]: [string, unknown][]): unknown {
  return schema instanceof z.ZodPipe && only && others.length === 0 && ['to', 'object'].includes(only[0])
    ? only[1]
    : undefined;
}

const PLAIN_NUMBER = { tag: 'tag:yaml.org,2002:int', style: SCALAR_STYLE.PLAIN };
const FLOW_WIDTH = 80;
/** Keys at this depth or less are the sections of the file and their records. */
const RECORD_DEPTH = 1;

function layOut(node: Node, depth: number): void {
  // As a block, it would take in any blank line that came to follow it.
  if (node.kind === 'scalar' && /(^|\n)\n$/.test(node.value)) node.style = SCALAR_STYLE.DOUBLE_QUOTED;
  if (node.kind === 'sequence') {
    for (const item of node.items) layOut(item, depth + 1);
  } else if (node.kind === 'mapping') {
    for (const { key, value } of node.items) {
      layOut(value, depth + 1);
      if (key.kind === 'scalar' && /^[1-9]\d{0,9}$/.test(key.value)) Object.assign(key, PLAIN_NUMBER);
    }
  }
  const mayFlow = node.kind === 'sequence' || depth > RECORD_DEPTH;
  if ('items' in node && mayFlow && flowWidth(node) <= FLOW_WIDTH) node.style = COLLECTION_STYLE.FLOW;
}

/** How wide a node would be on one line. One that holds a sentence never goes on one line. */
function flowWidth(node: Node): number {
  if (node.kind === 'alias') return Infinity;
  if (node.kind === 'scalar') return /^[\w +-]*$/.test(node.value) ? node.value.length + 2 : Infinity;
  const parts = node.kind === 'sequence' ? node.items : node.items.flatMap(({ key, value }) => [key, value]);
  const isNested = node.kind === 'sequence' && node.items.some((item) => item.kind === 'mapping');
  return isNested ? Infinity : parts.reduce((width, part) => width + flowWidth(part), 4);
}
