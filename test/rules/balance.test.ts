import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { setLevel } from '../../src/rules/experience.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { restore } from '../../src/rules/regeneration.ts';
import { PULSES } from '../../src/world/clock.ts';
import { Adventurer } from '../support/adventurer.ts';
import { act, arena, mob, thing } from '../support/arena.ts';
import { startGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';

const CLASSES = ['warrior', 'mage', 'cleric', 'thief'];
const RACES = ['human', 'elf', 'dwarf', 'halfling'];
const HOUR = 3600 * PULSES.second;
const upTo = (last: number) => Array.from({ length: last }, (_unused, index) => index + 1);

test('a newcomer of any class and race beats the five nagas in a row, with "kill" alone', async () => {
  const folder = temporaryFolder({});
  cpSync(packageFile('areas'), `${folder}/areas`, { recursive: true });
  const game = startGame({ folder });
  const cistern = game.room(10335);
  for (const [calling, race] of CLASSES.flatMap((one) => RACES.map((other) => [one, other] as const))) {
    const newcomer = await game.login(`${calling}${race}`.slice(0, 12), { class: calling, race });
    const { player } = newcomer;
    while (cistern.characters.length < 5) game.spawn(10306, cistern);
    relocate(player, cistern);
    const start = game.world.clock.pulse;
    for (let kills = 0; kills < 5; kills++) {
      newcomer.type('kill naga');
      game.passUntil(() => !player.opponent);
    }
    expect(player.profile, `${race} ${calling}`).toMatchObject({ kills: 5, deaths: 0 });
    expect(game.world.clock.pulse - start).toBeLessThan(5 * 6 * PULSES.round);
    await newcomer.answer('quit');
  }
});

describe.each(CLASSES)('a %s', (calling) => {
  /** A camp with a trainer, and north of it a trail whose Nth room holds beasts of level N. */
  function trail() {
    const levels = upTo(10);
    const rooms = Object.fromEntries(
      levels.map((level) => [
        level + 1,
        { name: `Trail ${level}`, exits: { south: level, ...(level < 10 && { north: level + 2 }) } },
      ]),
    );
    const beasts = levels.map((level) => [level, mob('beast', { level, flags: ['sentinel', 'noassist'] })]);
    return startGame({
      area: {
        reset_minutes: 1,
        rooms: { 1: { name: 'Camp', flags: ['safe'], exits: { north: 2 } }, ...rooms },
        mobs: { ...Object.fromEntries(beasts), 99: mob('tutor', { flags: ['sentinel', 'practice'] }) },
        resets: [{ mob: 99, room: 1 }, ...levels.map((level) => ({ mob: level, room: level + 1, count: 6 }))],
      },
    });
  }

  test('plays from level 1 to 10 in an evening, and is in danger on the way', async () => {
    const game = trail();
    const bot = new Adventurer(game, await game.login('Bot', { class: calling }));
    const { player } = bot;
    const walkTo = (vnum: number) => {
      while (player.room.vnum !== vnum && !player.opponent) {
        if (player.move < 10) bot.recover();
        bot.type(player.room.vnum < vnum ? 'north' : 'south');
      }
    };
    let practisedAt = 0;
    while (player.level < 10 && game.world.clock.pulse < 4 * HOUR) {
      if (practisedAt < player.level) {
        walkTo(1);
        bot.practise();
        bot.type('wimpy');
        practisedAt = player.level;
      }
      if (bot.health < 0.7 || player.mana < 50) bot.recover();
      walkTo(player.level + 1);
      bot.type('get all bot');
      bot.type('wear all');
      bot.fight('beast');
      game.pass(PULSES.second);
    }
    expect(player.level).toBe(10);
    expect(game.world.clock.pulse).toBeGreaterThan(HOUR / 2);
    expect(player.profile.deaths).toBeLessThanOrEqual(3);
    expect(bot.closestCall).toBeLessThan(2 / 3);
  });

  test('finds a mob of its own level a fair fight, and one far above it deadly', async () => {
    const levels = [5, 20, 35, 50];
    const places = ['body', 'head', 'legs', 'feet', 'hands', 'arms', 'shield'];
    const objects = levels.flatMap((level) => [
      thing('blade', 'weapon', { level, wear: ['wield'] }),
      ...places.map((place) => thing('plate', 'armor', { level, wear: [place] })),
    ]);
    const mobs = [...levels, 70].map((level) => mob('beast', { level }));
    const { game, nick } = await arena({ mobs, objects }, { class: calling });
    const bot = new Adventurer(game, nick);
    for (const [index, level] of levels.entries()) {
      setLevel(bot.player, level);
      for (const name of bot.known()) bot.player.setProficiency(name, 90);
      bot.type('remove all');
      bot.type('drop all');
      for (const offset of upTo(8)) game.make(8 * index + offset, bot.player);
      bot.type('wear all');
      let lost = 0;
      for (let fights = 0; fights < 5; fights++) {
        restore(bot.player);
        game.spawn(index + 1);
        bot.fight('beast');
        lost += (1 - bot.health) / 5;
      }
      expect(bot.player.profile.deaths, `level ${level}`).toBe(0);
      expect(lost, `level ${level}`).toBeGreaterThan(0.01);
      expect(lost, `level ${level}`).toBeLessThan(0.75);
    }
    game.spawn(levels.length + 1);
    bot.fight('beast');
    expect(bot.player.profile.deaths).toBeGreaterThan(0);
  });
});

test('the broodmother is too much for a new thief alone', async () => {
  const folder = temporaryFolder({});
  cpSync(packageFile('areas'), `${folder}/areas`, { recursive: true });
  const game = startGame({ folder });
  const spring = game.room(10334);
  for (const race of RACES) {
    const thief = await game.login(race, { class: 'thief', race });
    const { player } = thief;
    for (let fights = 0; fights < 5; fights++) {
      for (const line of ['reclaim', 'get all corpse', 'wear all']) act(game, thief, line);
      spring.characters.forEach(restore);
      restore(player);
      relocate(player, spring);
      for (const line of ['backstab broodmother', 'kill broodmother']) act(game, thief, line);
      game.passUntil(() => !player.opponent);
    }
    expect(player.profile, race).toMatchObject({ kills: 0, deaths: 5 });
  }
});
