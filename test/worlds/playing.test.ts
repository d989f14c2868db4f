import { describe, expect, test } from 'vitest';
import { countPrograms } from '../../src/content/areas/translated-script.ts';
import { unmetNeeds } from '../../src/tools/check/program-needs.ts';
import { loadContent } from '../../src/game/content.ts';
import { removeCharacter } from '../../src/rules/mobs.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { restore } from '../../src/rules/regeneration.ts';
import { BorrowedBodies } from '../../src/rules/borrowed-bodies.ts';
import { handleOf } from '../../src/script/objects/handles.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { PULSES } from '../../src/world/clock.ts';
import { Mob } from '../../src/world/mob.ts';
import { moonkeep } from '../support/cli.ts';
import { type TestConnection, startGame, type TestGame } from '../support/game.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { realWorlds } from './worlds.ts';

const ERROR = 50;
const ROOMS_PER_FIGHT = 15;
const AN_HOUR = 60 * 60 * PULSES.second;

/** The starter game's scripts, on another world's areas. */
function playWorld(path: string) {
  const folder = temporaryFolder({});
  expect(moonkeep(['init', folder]).status).toBe(0);
  return startGame({ folder, settings: { areas: { path } } });
}

function expectNoFaults({ game, logs }: TestGame) {
  expect(logs.filter(({ level }) => level >= ERROR).map(({ msg }) => msg)).toEqual([]);
  expect(game.scripting.totals.errors).toBe(0);
}

const firstWord = (keywords: string) => keywords.split(' ')[0];

function lookAtEverything(bot: TestConnection) {
  const { room } = bot.player;
  const things = [...room.characters, ...room.items].map(({ keywords }) => keywords);
  const sights = [
    ...things,
    ...Object.keys(room.data.extras),
    ...room.exits.map(({ direction }) => direction),
  ];
  for (const sight of new Set(sights.map(firstWord))) bot.type(`look ${sight}`);
}

describe.each(realWorlds())('$name', ({ folder, expected }) => {
  test(
    'bears a visit to every room, some fights and an hour, with no fault',
    { timeout: 600_000 },
    async () => {
      const game = playWorld(folder);
      const options = { level: 45 };
      let bot = await game.login('Bot', options);
      let visits = 0;
      let fights = 0;
      for (const room of game.world.rooms.values()) {
        // Some programs make a player quit.
        if (!game.world.findPlayer('Bot')) bot = await game.login('Bot', options);
        Object.assign(bot.player, { position: 'standing', busyUntil: 0 }).update({ pageLength: 0 });
        bot.player.affects = [
          { source: 'sight', level: 1, ticks: 99, affects: ['infrared', 'truesight', 'flying'] },
        ];
        bot.player.recalculate();
        restore(bot.player);
        relocate(bot.player, room);
        if (game.world.findPlayer('Bot')) lookAtEverything(bot);
        const mob = room.characters.find((character) => character instanceof Mob);
        if (++visits % ROOMS_PER_FIGHT === 0 && mob) {
          bot.type(`kill ${firstWord(mob.keywords)}`);
          if (mob.gone || mob.opponent) fights++;
          game.pass(10 * PULSES.round);
        }
        // Walking sets off the triggers that being placed does not.
        if (room.exits[0]) bot.type(room.exits[0].direction);
        game.pass(2);
      }
      game.pass(AN_HOUR);
      expect(visits).toBe(expected.totals.rooms);
      expect(fights).toBeGreaterThan(10);
      expectNoFaults(game);
    },
  );

  test('runs each of its programs to the end, with no fault', { timeout: 120_000 }, async () => {
    const game = playWorld(folder);
    const {
      world,
      game: { scripting },
    } = game;
    const owners = [
      ...Array.from(world.rooms.values(), (room) => ['room', room.vnum, () => room] as const),
      ...Array.from(world.mobPrototypes.keys(), (vnum) => ['mob', vnum, () => game.spawn(vnum)] as const),
      ...Array.from(
        world.objectPrototypes.keys(),
        (vnum) => ['object', vnum, () => game.make(vnum)] as const,
      ),
    ];
    let bot = await game.login('Bot');
    let runs = 0;
    for (const [kind, vnum, make] of owners) {
      for (const { trigger, routine, callback } of scripting.triggers.handlersOf(kind, vnum)) {
        if (!game.world.findPlayer('Bot')) bot = await game.login('Bot');
        const self = make();
        relocate(bot.player, new BorrowedBodies(world).roomOf(self) ?? world.startRoom);
        const args = [handleOf(self), handleOf(bot.player), ...(trigger.name === 'bribe' ? [1] : [])];
        routine.owner.script.start({ routine, character: bot.player }, callback, args);
        if (self instanceof Mob) removeCharacter(self, 'purged');
        runs++;
      }
    }
    const programs = [...world.areas.values()].map(({ data }) => countPrograms(data.script));
    expect(runs).toBe(programs.reduce((sum, count) => sum + count));
    expectNoFaults(game);
  });

  test('has at least 97% of its programs working in full', () => {
    const { areas, rulebook } = loadContent(
      temporaryFolder({}),
      settingsSchema.parse({ areas: { path: folder } }),
    );
    const programs = areas.flatMap(({ programs = [] }) => programs);
    expect(unmetNeeds(areas, rulebook).length).toBeLessThanOrEqual(programs.length * 0.03);
  });
});

const stock = realWorlds().find(({ name }) => name === 'fuss-smaugfuss');

test.runIf(stock)(
  "a new mage finds the quest giver by the world's own programs, and kills the naga",
  { timeout: 120_000 },
  async () => {
    const game = playWorld(stock!.folder);
    const nick = await game.login('Nick', { class: 'mage' });
    const { player } = nick;
    const naga = game.world.mobPrototypes.get(10306)!;
    const walk = (...ways: string[]) => ways.forEach((way) => (nick.type(way), game.pass(2)));
    expect(player.room.vnum).toBe(10300);
    game.passUntil(() => player.level === 2);
    walk(...Array(7).fill('north'));
    game.passUntil(() => player.room.vnum === 10323);
    walk('down');
    expect(player.room.vnum).toBe(10329);

    expect(nick.type('task list')).toContain('Kill those naga (available)');
    expect(nick.type('task accept naga')).toContain('Task accepted');
    // One who is attacked is joined by its fellow, so five kills take three fights and two resets.
    for (let fights = 0; fights < 5 && naga.killed < 5; fights++) {
      nick.type('rest');
      game.passUntil(() => player.hit === player.stat('max_hit') && naga.alive.size > 0, 20_000);
      walk('stand', 'north', 'kill naga');
      while (player.opponent) {
        nick.type("cast 'magic missile'");
        game.passUntil(() => game.world.clock.pulse > player.busyUntil + 1);
        game.pass(1);
      }
      walk('south');
    }
    expect(nick.type('task finish naga')).toContain('You gain 20 experience');
    expect(player.items.map(({ vnum }) => vnum)).toContain(21021);
    expectNoFaults(game);
  },
);
