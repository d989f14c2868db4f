import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/package-files.ts';
import { die } from '../../src/rules/combat/death.ts';
import { readStateFile, scriptedGame } from '../support/scripts.ts';

const FIXTURES = packageFile('test/fixtures/second-release');
const files = Object.fromEntries(
  readdirSync(FIXTURES).map((name) => [`lua/${name}`, readFileSync(`${FIXTURES}/${name}`, 'utf8')]),
);

test.each([
  ['its own startup.lua', files],
  [
    "the engine's helpers",
    { ...files, 'lua/startup.lua': 'require "handlers" require "serialize" require "errands"' },
  ],
])('a module in the manner of the second release runs with %s', async (_which, scripts) => {
  const first = scriptedGame('', { files: scripts });
  first.spawn(11);
  const nick = await first.login('Nick');
  expect(nick.read()).toContain('the clerk has work.\n');
  expect(nick.type('task')).toBe("The clerk says 'Two rats, Nick.'\n");
  die(first.spawn(10), nick.player);
  expect(nick.read()).toContain('Rats: 1/2 (50%)\n');

  const game = await first.restart();
  expect(readStateFile(game, 'Nick')).toContain('errands.progress = {} -- our own');
  game.spawn(11);
  const again = await game.login('Nick');
  die(game.spawn(10), again.player);
  expect(again.type('task')).toBe('You have 1 of a loaf\n');
  expect([...first.logs, ...game.logs].filter(({ level }) => level >= 40)).toEqual([]);
});
