import { existsSync, readdirSync } from 'node:fs';
import { basename, parse } from 'node:path';
import * as z from 'zod';
import { packageFile } from '../../base/package-files.ts';
import { type Problem, UserError } from '../../base/problem.ts';
import { readTextFile } from '../../base/text-file.ts';
import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { readYamlFile } from '../../content/yaml/file.ts';
import { parseYaml } from '../../content/yaml/parse.ts';
import { didYouMean } from '../../text/suggest.ts';
import type { Dialect } from '../are/dialect.ts';
import { DIALECTS } from '../dialects.ts';
import { derive } from './derive.ts';
import { forkSchema } from './schema.ts';

const SHIPPED_FOLDER = 'forks';
const SHIPPED_SCHEMA = z.looseObject({ from: z.string() });
const shipped = new Map<string, Dialect>();

type Vital = [RecordKind, column: string];
const VITAL_COLUMNS: Vital[] = [
  ['mob', 'act'],
  ['mob', 'level'],
  ['object', 'type'],
  ['object', 'wear'],
  ['room', 'flags'],
];

const shippedNames = () => readdirSync(packageFile(SHIPPED_FOLDER)).map((file) => parse(file).name);
const knownNames = () => [...DIALECTS.map(({ name }) => name), ...shippedNames()];

/** A stock dialect, or a fork that ships with the engine. */
function knownDialect(name: string): Dialect {
  const known = DIALECTS.find((dialect) => dialect.name === name) ?? shipped.get(name);
  if (known) return known;
  // The tests check these against their schemas, which take long to make.
  const written = SHIPPED_SCHEMA.parse(
    parseYaml(readTextFile(packageFile(`${SHIPPED_FOLDER}/${name}.yaml`))),
  );
  const dialect = derive(knownDialect(written.from), name, written);
  shipped.set(name, dialect);
  return dialect;
}

export function shippedForks(): Dialect[] {
  return shippedNames().map(knownDialect);
}

interface ReadFork {
  dialect?: Dialect;
  problems: Problem[];
}

function readForkFile(path: string, file: string, name: string): ReadFork {
  const from = z.string().trim().toLowerCase().pipe(z.enum(knownNames()));
  const { data: written, problems } = readYamlFile(path, z.looseObject({ from }), file);
  if (!written || problems.length > 0) return { problems };
  const parent = knownDialect(written.from);
  const faults = readYamlFile(path, forkSchema(parent, Object.keys(written)), file).problems;
  const given = Object.fromEntries(Object.entries(written).filter(([, value]) => value !== null));
  if (faults.length > 0) return { problems: faults };
  const dialect = derive(parent, name, given);
  const lacks = VITAL_COLUMNS.filter((vital) => hasColumn(parent, vital) && !hasColumn(dialect, vital));
  if (lacks.length === 0) return { dialect, problems: [] };
  const message = ([kind, column]: Vital) =>
    `no line of ${RECORD_KEYS[kind]} has the column ${column}, without which they would be ruined`;
  return { problems: lacks.map((vital) => ({ severity: 'error', file, line: 1, message: message(vital) })) };
}

function hasColumn({ columns }: Dialect, [kind, column]: Vital): boolean {
  return columns[kind].lines.some((line) => line.columns.some(({ name }) => name === column));
}

/** What the setting areas.fork names: a dialect, a shipped fork, or a file. */
export function namedFork(setting: string): ReadFork {
  const names = knownNames();
  if (names.includes(setting.toLowerCase()))
    return { dialect: knownDialect(setting.toLowerCase()), problems: [] };
  if (!existsSync(setting)) {
    const advice = didYouMean(setting, names) || ` These need none: ${names.join(', ')}.`;
    throw new UserError(`areas.fork: there is no fork or file ${setting}.${advice}`);
  }
  const { dialect, problems } = readForkFile(setting, setting, basename(setting));
  return { dialect: dialect && { ...dialect, forkFile: basename(setting) }, problems };
}
