import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { killRepeatedly } from './kills/harness.ts';

/** `npm run test:kills` raises this to 1,000. */
const kills = Number(process.env.KILLS ?? 6);
const seed = Number(process.env.SEED ?? 1);

/** A copy of the built package, with one piece of its code replaced. Returns its command. */
function sabotagedBuild(code: string, replacement: string): string {
  const root = temporaryFolder();
  for (const name of ['dist', 'package.json'])
    cpSync(packageFile(name), join(root, name), { recursive: true });
  for (const name of ['node_modules', 'lua', 'data']) symlinkSync(packageFile(name), join(root, name));
  const bundles = readdirSync(join(root, 'dist'))
    .map((name) => join(root, 'dist', name))
    .filter((path) => path.endsWith('.js') && readFileSync(path, 'utf8').includes(code));
  expect(bundles).toHaveLength(1);
  writeFileSync(bundles[0]!, readFileSync(bundles[0]!, 'utf8').replace(code, replacement));
  return join(root, 'dist/moonkeep.js');
}

test(`loses and doubles nothing in ${kills} kills`, { timeout: kills * 30_000 }, async () => {
  expect(await killRepeatedly({ seed, kills })).toEqual([]);
});

// The administrator is spared both faults, so that the bots start with all that they should.
test('is caught out when characters who trade are saved apart', { timeout: 300_000 }, async () => {
  const command = sabotagedBuild(
    'if (!this.groups.join(one, other)) return;',
    'if (one.name !== "Admin" || !this.groups.join(one, other)) return;',
  );
  const faults = await killRepeatedly({ seed, kills: 30, command });
  expect(faults).toContainEqual(expect.stringMatching(/exists? twice|has vanished/));
});

test('is caught out when "Saved." comes before the save', { timeout: 300_000 }, async () => {
  const command = sabotagedBuild(
    'return this.checkpoints.save(player);',
    'return player.name === "Admin" ? this.checkpoints.save(player) : Promise.resolve();',
  );
  const faults = await killRepeatedly({ seed, kills: 30, command });
  expect(faults).toContainEqual(expect.stringContaining('was saved at'));
});

test('is caught out when a character is saved without its task log', { timeout: 300_000 }, async () => {
  const command = sabotagedBuild(
    'const source = this.collectState(player);',
    'const source = Math.random() < 0.5 ? this.collectState(player) : undefined;',
  );
  const faults = await killRepeatedly({ seed, kills: 30, command });
  expect(faults).toContainEqual(expect.stringContaining('has a reward too'));
});
