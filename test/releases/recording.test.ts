import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { GameDatabase } from '../../src/store/game-database.ts';
import { connect } from '../support/store.ts';
import { fixtureOf, StoryReader } from './stories.ts';

const { version } = manifest;

test('the stories fill every kind of record, and this version has its fixture', async () => {
  const reads = (['record', 'records'] as const).map((method) => vi.spyOn(GameDatabase.prototype, method));
  onTestFinished(() => void vi.restoreAllMocks());
  const reader = new StoryReader();
  await reader.shell('moonkeep init mygame');
  await reader.followStories('Played', version);
  await reader.stop();
  await reader.shell('moonkeep backup mygame --to backup.db');
  const archive = execFileSync('tar', [
    '-cz',
    '--exclude=.types',
    '--owner=0',
    '--group=0',
    '-C',
    reader.cwd,
    ...readdirSync(reader.cwd),
  ]);

  const db = connect(reader.folder);
  const kindsRead = new Set(reads.flatMap(({ mock }) => mock.calls.map(([kind]) => kind)));
  const kindsFilled = db.prepare('SELECT DISTINCT kind FROM game_records').pluck().all();
  expect(kindsRead).toContain('floors');
  expect([...kindsRead].filter((kind) => !kindsFilled.includes(kind))).toEqual([]);
  await reader.followStories('Found', version);

  if (process.env.RECORD) writeFileSync(fixtureOf(version), archive, { flag: 'wx' });
  expect(existsSync(fixtureOf(version)), 'Record it with RECORD=1.').toBe(true);
});
