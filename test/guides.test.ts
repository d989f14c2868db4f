import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../src/base/package-files.ts';
import { Reader } from './support/reader.ts';

const GUIDES = [
  'first-quest',
  'tasks',
  'checking',
  'testing-quests',
  'state-machines',
  'building',
  'areas',
  'flags',
  'importing',
  'forks',
  'mud-programs',
  'maps',
  'game-data',
  'lua-runtime',
  'scripting',
  'area-scripts',
  'instances',
  'items',
  'plugins',
  'rules',
  'families',
  'clans',
  'post',
  'absent-players',
  'script-powers',
  'script-limits',
];

test.each(GUIDES)('%s.md works as it is written', async (guide) => {
  const reader = new Reader();
  await reader.shell('moonkeep init mygame');
  await reader.follow(readFileSync(packageFile(`docs/${guide}.md`), 'utf8'));
  expect(reader.linesChecked).toBeGreaterThan(0);
});
