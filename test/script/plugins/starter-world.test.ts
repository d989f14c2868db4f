import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { relocate } from '../../../src/rules/movement/relocate.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { Adventurer } from '../../support/adventurer.ts';
import { startGame } from '../../support/game.ts';
import { ADMIN, lua } from '../../support/scripts.ts';
import { temporaryFolder } from '../../support/temporary.ts';

const [PRACTICE_YARD, SHRINE, ORRERY] = [10306, 10425, 10622];
const SMOKED_LENS = 10603;
/** A sabre, a coat of mail, a shield, a helmet and boots, all to be had on the way. */
const GEAR = [10506, 10507, 10606, 10316, 10314];

function starterWorld(parts = ['areas', 'lua']) {
  const folder = temporaryFolder({});
  for (const part of parts) cpSync(packageFile(part), join(folder, part), { recursive: true });
  return startGame({ folder });
}

async function challenge(calling: string, gear: number[]) {
  const game = starterWorld(['areas']);
  const connection = await game.login('Hero', { class: calling, level: 9 });
  const hero = new Adventurer(game, connection);
  relocate(hero.player, game.room(PRACTICE_YARD));
  hero.practise();
  for (const vnum of gear) hero.type(`wear ${game.make(vnum, hero.player).keywords.split(' ')[0]}`);
  relocate(hero.player, game.room(ORRERY));
  const boss = game.room(ORRERY).characters[0]!;
  const transcript = () =>
    connection.messages.map((message) => ('text' in message ? message.text : '')).join('');
  return { game, hero, boss, transcript };
}

describe('the Regulator', () => {
  test.each(['warrior', 'mage', 'cleric', 'thief'])(
    'can be beaten by a prepared %s of level 9',
    async (calling) => {
      const { game, hero, boss, transcript } = await challenge(calling, [...GEAR, SMOKED_LENS]);
      hero.fight('regulator');
      expect(boss.gone).toBe(true);
      expect(transcript()).toContain('merely pretty');
      expect(transcript()).toMatch(/polisher drops[^]*great key[^]*coast to rest/);
      expect(transcript()).not.toContain('dazzled');
      expect(game.room(ORRERY).characters).toEqual([hero.player]);
      expect(game.game.scripting.totals.errors).toBe(0);
    },
  );

  test('dazzles those without the lens, and resets when left alone', async () => {
    const { game, hero, boss, transcript } = await challenge('warrior', GEAR);
    hero.type('kill regulator');
    game.passUntil(() => transcript().includes('polisher drops'));
    expect(transcript()).toContain('You are dazzled!');
    relocate(hero.player, game.room(SHRINE));
    game.pass(62 * PULSES.second);
    expect(boss.hit).toBe(boss.stat('max_hit'));
    expect(game.room(ORRERY).characters).toEqual([boss]);
  });
});

test("the shrine's bell tells the tasks of whoever pulls it", async () => {
  const game = starterWorld();
  const admin = await game.login('Admin', ADMIN);
  relocate(admin.player, game.room(SHRINE));
  lua(admin, 'mud.on("task.notify", send)');
  expect(admin.type('pull handbell')).toMatch(/a bell on the island[^]*shrine_bell/);
});

test('the porter tells a newcomer what to type, and is then silent', async () => {
  const game = starterWorld();
  const nick = await game.login('Nick');
  expect(nick.read()).toContain('then TASK ACCEPT 1');
  game.pass(PULSES.tick);
  expect(nick.read()).not.toContain('porter');
  nick.type('task list');
  expect(nick.type('task accept 1')).toContain('LOOK');
});
