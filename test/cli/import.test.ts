import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { loadAreas } from '../../src/import/load.ts';
import { edited, sample } from '../import/samples.ts';
import { moonkeep, runVerb } from '../support/cli.ts';
import { temporaryFolder } from '../support/temporary.ts';

const gameWith = (files = {}) => temporaryFolder({ 'moonkeep.yaml': '', ...files });
const dataIn = (folder) => loadAreas(folder, { encoding: 'utf-8' }).areas.map(({ data }) => data);

test('writes a world equal to the source, and says what was lost and what to do next', () => {
  const source = temporaryFolder({ 'fuss.are': sample('fuss.are'), 'rom.are': sample('rom.are') });
  const game = gameWith({
    'areas/own.yaml': 'name: Own\nrooms: { 300: { name: Mine }, 10300: { name: Home } }',
  });
  const { status, stdout } = moonkeep(['import', source, game]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/fuss.are:\d+: warning: resets .* traps/);
  expect(stdout).toMatch(/^own.yaml also has room 300.\nEach vnum .*--empty/m);
  expect(stdout).toContain('start_room: 100"');
  expect(dataIn(join(game, 'areas'))[0]).toEqual(dataIn(source)[0]);
});

test('overwrites nothing, and writes nothing, without --force', async () => {
  const source = temporaryFolder({ 'fuss.are': sample('fuss.are'), 'rom.are': sample('rom.are') });
  const game = gameWith({ 'areas/rom.yaml': 'name: Mine' });
  const refused = await runVerb(['import', source, game]);
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining('already has rom.yaml')]);
  expect(readdirSync(join(game, 'areas'))).toEqual(['rom.yaml']);

  expect((await runVerb(['import', join(source, 'rom.are'), game, '--force'])).status).toBe(0);
  expect(readFileSync(join(game, 'areas/rom.yaml'), 'utf8')).toContain('name: The Kiln');
});

test('fails when a record or the whole source cannot be read', async () => {
  const source = temporaryFolder({ 'rom.are': edited('rom.are', '#302', '#301') });
  const partial = await runVerb(['import', source, gameWith()]);
  expect([partial.status, partial.stderr]).toEqual([
    1,
    expect.stringContaining('Part of the world was left out'),
  ]);
  const missing = await runVerb(['import', join(source, 'gone'), gameWith()]);
  expect([missing.status, missing.stderr]).toEqual([
    1,
    expect.stringContaining('There is no file or folder'),
  ]);
});

test('makes a game of the top folder of an old one, which it never writes in', async () => {
  const root = packageFile('test/fixtures/old-games/rom');
  const inside = await runVerb(['import', root, join(root, 'new')]);
  expect([inside.status, inside.stderr]).toEqual([1, expect.stringContaining('never changes')]);
  expect((await runVerb(['import', join(root, '..'), temporaryFolder()])).stderr).toContain(`but ${root} is`);

  const game = join(temporaryFolder(), 'game');
  const { status, stdout } = await runVerb(['import', root, game, '--set', 'passwords.cost=4']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Settings: start_room 30000, rules rom.')]);
  expect(readFileSync(join(game, 'import-report.txt'), 'utf8')).toContain('1 character');
});
