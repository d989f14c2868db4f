import { Ajv } from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { writeTypes } from '../../src/cli/types.ts';
import { packageFile } from '../../src/base/package-files.ts';
import { parseYaml } from '../../src/content/yaml/parse.ts';
import { temporaryFolder } from '../support/temporary.ts';

/** What an editor would check each pattern of files with. */
function validators() {
  const folder = temporaryFolder();
  writeTypes(folder);
  const readJson = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));
  const ajv = new Ajv({ strict: false, validateFormats: false });
  const associations = Object.entries(readJson('.vscode/settings.json')['yaml.schemas']);
  return new Map(associations.map(([path, files]) => [files, ajv.compile(readJson(path))]));
}

test('the JSON Schemas accept every shipped file', () => {
  const byPattern = validators();
  expect([...byPattern.keys()]).toEqual(expect.arrayContaining(['moonkeep.yaml', 'areas/*.yaml']));
  for (const [pattern, validate] of byPattern) {
    const folder = packageFile(dirname(pattern));
    const files = readdirSync(folder).filter((file) => file.endsWith(basename(pattern).replace('*', '')));
    expect(files).not.toEqual([]);
    for (const file of files) {
      validate(parseYaml(readFileSync(join(folder, file), 'utf8')));
      expect(validate.errors, file).toBeNull();
    }
  }
});

test.each([
  ['moonkeep.yaml', 'prot: 4000'],
  ['areas/*.yaml', '{ name: A, rooms: { 1: { name: B, flags: [drak] } } }'],
  ['areas/*.yaml', '{ name: A, rooms: { 1: { name: B, exits: { north: far } } } }'],
  ['areas/*.yaml', '{ name: A, resets: [{ mob: 1 }] }'],
])('the schema of %s refuses %s', (pattern, yaml) => {
  expect(validators().get(pattern)(parseYaml(yaml))).toBe(false);
});
