import { YAMLException } from 'js-yaml';
import type { z } from 'zod';
import type { Problem } from '../../base/problem.ts';
import { checkValue, formatFault, type Fault, type Path } from '../schema-faults.ts';
import { LineError, readTextFile } from '../../base/text-file.ts';
import { nearest, outlineOf, type Outline } from './outline.ts';
import { parseYaml } from './parse.ts';

export interface YamlFile<Data> {
  /** All that was valid: a faulty value is left out, as is anything that cannot do without it. */
  data: Data | undefined;
  problems: Problem[];
  /** The text as it was read, with LF line ends. Absent if it is not YAML at all. */
  source?: string;
  /** The line of the key or list entry at `path`, or of the nearest one around it. */
  lineOf: (path: Path) => number;
}

/** Reads a YAML file and checks it against `schema`. Problems call it `file`. */
export function readYamlFile<Schema extends z.ZodType>(
  path: string,
  schema: Schema,
  file = path,
): YamlFile<z.output<Schema>> {
  return readYaml(() => readTextFile(path), schema, file);
}

/** The same, for a file that has been read already. */
export function readYamlText<Schema extends z.ZodType>(text: string, schema: Schema, file: string) {
  return readYaml(() => text.replaceAll('\r\n', '\n'), schema, file);
}

/** A `lineOf` that keeps no text. It reads the file when it is first asked, and gives 1 if that is no longer YAML. */
export function linesOnDisk(path: string): YamlFile<unknown>['lineOf'] {
  let outline: Outline | undefined;
  return (place) => nearest((outline ??= outlineOnDisk(path)), place).line;
}

function outlineOnDisk(path: string): Outline {
  try {
    return outlineOf(readTextFile(path));
  } catch (error) {
    if (error instanceof LineError || error instanceof YAMLException) return { line: 1 };
    throw error;
  }
}

function readYaml<Schema extends z.ZodType>(
  read: () => string,
  schema: Schema,
  file: string,
): YamlFile<z.output<Schema>> {
  try {
    return checkDocument(read(), schema, file);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    const { line, message } = error;
    return { data: undefined, problems: [{ severity: 'error', file, line, message }], lineOf: () => 1 };
  }
}

function checkDocument<Schema extends z.ZodType>(source: string, schema: Schema, file: string) {
  const document = parseYaml(source);
  // Few files ever need their lines, so they are found on demand.
  let known: Outline | undefined;
  const outline = () => (known ??= outlineOf(source));
  const lineOf = (path: Path) => nearest(outline(), path).line;

  let { data, faults } = checkValue(schema, document);
  if (removeEmptyKeys(document, faults)) ({ data, faults } = checkValue(schema, document));
  const problems = faults
    .map((fault): Problem => ({
      severity: 'error',
      file,
      line: lineOf(fault.path),
      message: formatFault(fault),
    }))
    .sort((a, b) => a.line - b.line);
  while (faults.length > 0 && removeFaulty(document, outline(), faults)) {
    ({ data, faults } = checkValue(schema, document));
  }
  return { data, problems, source, lineOf };
}

/** A key with nothing under it, such as `mobs:`, is as good as left out. A bare vnum is not. */
function removeEmptyKeys(document: unknown, faults: Fault[]): boolean {
  let changed = false;
  for (const { path, message } of faults) {
    const key = path.at(-1);
    const parent = valueAt(document, path.slice(0, -1));
    if (message === 'has no value' && typeof key === 'string' && !/^\d/.test(key) && isCollection(parent)) {
      changed = Reflect.deleteProperty(parent, key);
    }
  }
  return changed;
}

/** Removes each faulty value, or what should have held a missing one. False if that is the whole document. */
function removeFaulty(document: unknown, outline: Outline, faults: Fault[]): boolean {
  const doomed = new Map<object, { holder: Path; keys: Set<PropertyKey> }>();
  for (const fault of faults) {
    const path = writtenPart(document, fault.path);
    const holder = path.slice(0, -1);
    const key = path.at(-1);
    const parent = valueAt(document, holder);
    if (key === undefined || !isCollection(parent)) return false;
    doomed.set(parent, { holder, keys: (doomed.get(parent)?.keys ?? new Set<PropertyKey>()).add(key) });
  }
  // The outline loses the same list entries, so that later ones keep their lines.
  const cuts = [...doomed].map(([parent, { holder, keys }]) => ({
    parent,
    keys,
    node: nearest(outline, holder),
  }));
  for (const { parent, keys, node } of cuts) {
    if (Array.isArray(parent)) {
      for (const index of [...keys].map(Number).sort((a, b) => b - a)) parent.splice(index, 1);
      node.entries = node.entries?.filter((_entry, index) => !keys.has(index));
    } else {
      for (const key of keys) Reflect.deleteProperty(parent, key);
    }
  }
  return true;
}

function writtenPart(document: unknown, path: Path): Path {
  const key = path.at(-1);
  if (key === undefined) return path;
  const holder = path.slice(0, -1);
  const parent = valueAt(document, holder);
  return isCollection(parent) && Object.hasOwn(parent, key) ? path : writtenPart(document, holder);
}

function valueAt(document: unknown, path: Path): unknown {
  return path.reduce((value, key) => (isCollection(value) ? Reflect.get(value, key) : undefined), document);
}

function isCollection(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
