import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { packageFile } from '../../src/base/package-files.ts';
import { loadSettings } from '../../src/content/settings/load.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { UsageError } from '../../src/base/problem.ts';
import { temporaryFolder } from '../support/temporary.ts';

const load = (yaml: string, ...overrides: string[]) =>
  loadSettings(temporaryFolder({ 'moonkeep.yaml': yaml }), overrides);

test('ships a file that says only what the defaults are, and which plug-ins are on', () => {
  expect({ ...loadSettings(packageFile('')), plugins: {} }).toEqual(load(''));
  expect(load('# nothing\n')).toMatchObject({ host: '127.0.0.1', port: 4000, web: { port: 4001 } });
});

test('reads a file that Windows saved', () => {
  expect(load('\ufeffport: 5\r\n\r\nweb:\r\n  port: 6\r\n')).toMatchObject({ port: 5, web: { port: 6 } });
});

test('names the line of a misspelt key or a wrong value', () => {
  expect(() => load('port: 1\nweb:\n  prot: 2\n')).toThrow(/^moonkeep\.yaml:3: web\.prot: .*"port"/);
  expect(() => load('web.port: 2\n')).toThrow(/^moonkeep\.yaml:1: .*Write "web:", with "port:" indented/);
  expect(() => load('\nport: 70000\n')).toThrow(/^moonkeep\.yaml:2: port: .*65535/);
});

test('lays overrides over the file, the last one winning', () => {
  const settings = load('areas: {path: old, encoding: latin1}', 'areas.path=a=b: #c', 'port=1', 'port=0');
  expect(settings).toMatchObject({ port: 0, areas: { path: 'a=b: #c', encoding: 'latin1' } });
});

test('reads an override as the kind of value that its setting takes', () => {
  const settings = load(
    '',
    'name=007',
    'pulse_ms=2.5',
    'proxies.web=[10.0.0.1]',
    'tls.key=k',
    'tls.certificate=c',
  );
  expect(settings).toMatchObject({
    name: '007',
    pulse_ms: 2.5,
    proxies: { web: ['10.0.0.1'] },
    tls: { key: 'k' },
  });
});

test.each(['port', 'port=', 'port=x', 'prot=1', 'port.a=1', '__proto__.port=1'])(
  'refuses --set %s',
  (override) => {
    expect(() => load('', override)).toThrow(UsageError);
  },
);

test('has every setting in docs/settings.md', () => {
  function keysOf(schema: z.ZodType, path: string[]): string[] {
    if (schema instanceof z.ZodOptional || schema instanceof z.ZodPrefault) {
      return keysOf(schema.unwrap() as z.ZodType, path);
    }
    if (!(schema instanceof z.ZodObject)) return [path.join('.')];
    return Object.entries(schema.shape).flatMap(([key, inner]) => keysOf(inner, [...path, key]));
  }
  const page = readFileSync(packageFile('docs/settings.md'), 'utf8');
  const keys = keysOf(settingsSchema, []);
  expect(keys).toEqual(expect.arrayContaining(['port', 'web.port', 'tls.key']));
  expect(keys.filter((key) => !page.includes(`\`${key}\``))).toEqual([]);
});
