import { cpSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { moonkeep } from '../support/cli.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { walkTask } from '../tools/testing/support.ts';

const STARTER_WORLD = packageFile('.');

test('every class can finish every task of the starter world', () => {
  const { status, stdout } = moonkeep(['test', STARTER_WORLD, '--walk']);
  expect(stdout).not.toMatch(/FAIL|Cannot/);
  for (const file of readdirSync(packageFile('lua/tasks')))
    expect(stdout).toMatch(new RegExp(`ok    ${file.slice(0, -4)}.*\n +Every class can`));
  expect(status).toBe(0);
});

test.each(['broodmother', 'firstlight', 'regulator'])(
  '%s is dangerous at its level, and within reach',
  async (id) => {
    const [result] = await walkTask(STARTER_WORLD, id, { tries: 20 });
    const rows = result!.difficulty!;
    expect(rows).toHaveLength(4);
    for (const { wins, finishes, class: calling } of rows) {
      expect(wins, calling).toBeGreaterThanOrEqual(5);
      expect(finishes, calling).toBeGreaterThanOrEqual(17);
    }
    expect(rows.some(({ deaths }) => deaths > 0)).toBe(true);
  },
);

test('a world of faulty and unusual tasks gets the true verdict on each', () => {
  const folder = temporaryFolder({});
  moonkeep(['init', folder, '--empty']);
  cpSync(packageFile('test/fixtures/walker'), folder, { recursive: true });
  const reports = moonkeep(['test', folder, '--walk']).stdout.split(/^(?=ok |FAIL )/m);
  expect(reports).toEqual(
    [
      /^ok +castfly\n +Can, at level 20: mage, cleric\.\n +Cannot: warrior, thief\. .*those who fly/,
      /^FAIL +golem[^]*it is immune to nonmagic and magic/,
      /^ok +groupq\n +Every class can, at level 1, in a party of 2\.\n +Cannot: .*Bring a friend/,
      /^ok +mageonly\n +Can, at level 1: mage\.\n +Cannot: warrior, cleric, thief\./,
      /^FAIL +once\n.*Only the first player/,
      /^FAIL +saferoom[^]*No fighting is allowed here/,
      /^FAIL +sequel\n.*"unreleased", which is a draft/,
      /^FAIL +troll[^]*it heals each time that it is brought low/,
      /^ok +unreleased/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(moonkeep(['check', folder]).stdout).toMatch(/sequel.lua:1: .*"unreleased" is a draft/);
});
