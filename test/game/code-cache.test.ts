import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCached } from '../../src/game/process/code-cache.ts';
import { temporaryFolder } from '../support/temporary.ts';

const program = (word: string) => `require('node:fs').writeFileSync(__filename + '.out', '${word}');`;

function installation(cache = 'cache') {
  const folder = temporaryFolder({ 'main.cjs': program('old') });
  const [file, cacheFile] = [join(folder, 'main.cjs'), join(folder, cache)];
  const run = () => {
    runCached(file, cacheFile)();
    return readFileSync(`${file}.out`, 'utf8');
  };
  return { file, cacheFile, run };
}

test('the compiled code is written once, and not used for another text of the same length', () => {
  const { file, cacheFile, run } = installation();
  const writtenAt = () => statSync(cacheFile, { bigint: true }).mtimeNs;
  expect(run()).toBe('old');
  const first = writtenAt();
  expect([run(), writtenAt()]).toEqual(['old', first]);
  writeFileSync(file, program('new'));
  expect(run()).toBe('new');
});

test('damaged code is replaced', () => {
  const { cacheFile, run } = installation();
  run();
  const damaged = readFileSync(cacheFile).fill(7, 100);
  writeFileSync(cacheFile, damaged);
  expect(run()).toBe('old');
  expect(readFileSync(cacheFile)).not.toEqual(damaged);
});

test('a cache that cannot be written is done without', () => {
  expect(installation('missing/cache').run()).toBe('old');
});
