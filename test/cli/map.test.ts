import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { moonkeep, runVerb } from '../support/cli.ts';

let folder: string;
const addArea = (file: string, text: string) => writeFileSync(join(folder, 'areas', file), text);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'moonkeep-map-'));
  mkdirSync(join(folder, 'areas'));
  writeFileSync(join(folder, 'moonkeep.yaml'), 'name: Test\n');
  addArea('mill.yaml', 'name: Old Mill\nrooms:\n  1: { name: Yard, exits: { east: 2 } }\n');
  addArea('pond.yaml', 'name: Mill Pond\nrooms:\n  2: { name: Bank, exits: { west: 1 } }\n');
});
afterEach(() => rmSync(folder, { recursive: true }));

test('writes an SVG for each area and prints where', () => {
  const { status, stdout } = moonkeep(['map', folder]);
  expect(status).toBe(0);
  expect(stdout.trim().split('\n')).toEqual(
    ['mill.svg', 'pond.svg'].map((file) => join(folder, 'maps', file)),
  );
  expect(readFileSync(join(folder, 'maps/mill.svg'), 'utf8')).toMatch(/^<svg .*>Yard<.*>Mill Pond</);
});

test('draws one area, found by its name in any case, into another folder', async () => {
  const out = join(folder, 'pictures');
  expect((await runVerb(['map', folder, '--area', 'old mill', '--out', out])).status).toBe(0);
  expect(readdirSync(out)).toEqual(['mill.svg']);
});

test('suggests the area that was meant', async () => {
  const { status, stderr } = await runVerb(['map', folder, '--area', 'pnd']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "pond"?')]);
});

test('reports a broken file and still draws the rest', async () => {
  addArea('bad.yaml', 'name: [\n');
  const { status, stderr } = await runVerb(['map', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('bad.yaml:')]);
  expect(readdirSync(join(folder, 'maps'))).toEqual(['mill.svg', 'pond.svg']);
});

test('marks tasks on the map, and draws their chain', async () => {
  mkdirSync(join(folder, 'lua/tasks'), { recursive: true });
  const task = 'return { name = "Go fishing", objectives = { { id = "bank", visit = 2 } } }';
  writeFileSync(join(folder, 'lua/tasks/fish.lua'), task);
  expect((await runVerb(['map', folder])).status).toBe(0);
  expect(readFileSync(join(folder, 'maps/pond.svg'), 'utf8')).toContain('>×1<');
  expect(readFileSync(join(folder, 'maps/task-chain.svg'), 'utf8')).toContain('Go fishing');
});
