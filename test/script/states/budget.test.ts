import { expect, test } from 'vitest';
import type { TestGame } from '../../support/game.ts';
import { ADMIN, logged, lua, SCRIPT_AREA, scriptedGame } from '../../support/scripts.ts';

/** What others may have to wait for. At 50 units to the microsecond, it is 34 ms. */
const MOST_AT_ONCE = 1_700_000;
const HEAVY = 'for _ = 1, 200000 do end';

/** The most work that is done between two chances for a command to run. */
function heaviestStep(game: TestGame, pulses: number) {
  const { runtime } = game.game.scripting;
  let [most, before] = [0, runtime.workDone];
  for (let passed = 0; passed < pulses; passed += Number(game.game.pulse(() => true))) {
    most = Math.max(most, runtime.workDone - before);
    before = runtime.workDone;
  }
  return most;
}

function workOf(game: TestGame, action: () => void) {
  const { runtime } = game.game.scripting;
  const before = runtime.workDone;
  action();
  return runtime.workDone - before;
}

function withRats(count: number, body: string) {
  const script = `mud.on_mob(10, "time", { hour = (mud.game_time().hour + 1) % 24 }, function(self) ${body} self.gold = 1 end)`;
  return scriptedGame('', { area: { ...SCRIPT_AREA, script, resets: [{ mob: 10, room: 2, count }] } });
}

test('heavy triggers that fire together take turns with the players, and all of them run', () => {
  const game = withRats(60, HEAVY);
  expect(heaviestStep(game, 300)).toBeLessThan(MOST_AT_ONCE);
  expect(game.world.allMobs().filter(({ gold }) => gold === 1)).toHaveLength(60);
  expect(logged(game)).toBe('');
});

test('an area that falls a minute behind is switched off, and named', async () => {
  // Searching charges as much as a loop would, and takes a test far less time.
  const game = withRats(600, 'for _ = 1, 45 do mud.did_you_mean(("x"):rep(1400), { "y" }) end');
  const zeus = await game.login('Zeus', ADMIN);
  expect(heaviestStep(game, 720)).toBeLessThan(MOST_AT_ONCE);
  expect(zeus.read()).toMatch(
    /The script of test\.yaml has more work than it can do.*'time of mob 10' at test\.yaml:\d/,
  );
  expect(zeus.type('luareload test.yaml')).toContain('Restarted');
});

test('listeners of one hook that add up are put off, and run in order', async () => {
  const game = scriptedGame(
    `order = {} for i = 1, 30 do mud.on("speech", function() ${HEAVY} order[#order + 1] = i end) end`,
  );
  const zeus = await game.login('Zeus', ADMIN);
  expect(workOf(game, () => zeus.type('say now'))).toBeLessThan(MOST_AT_ONCE);
  expect(heaviestStep(game, 40)).toBeLessThan(MOST_AT_ONCE);
  expect(lua(zeus, 'table.concat(order, " ")')).toBe(Array.from({ length: 30 }, (_, at) => at + 1).join(' '));
});

test("listeners that cannot wait are cut short, spare other owners', and in the end are switched off", async () => {
  const files = {
    'lua/plugins/greedy.lua': `for _ = 1, 400 do mud.on("before_move", function() ${HEAVY} end) end`,
    'lua/plugins/guard.lua': 'function before_move() send "Halt" return false end',
  };
  const game = scriptedGame('', { files });
  const nick = await game.login('Nick');
  for (let step = 0; step < 5; step++)
    expect(workOf(game, () => expect(nick.type('north')).toContain('Halt'))).toBeLessThan(MOST_AT_ONCE);
  expect(logged(game)).toContain('In the scripts of Nick, plug-in greedy keeps doing too much work at once');
  expect(workOf(game, () => nick.type('north'))).toBeLessThan(10_000);
});

test('runaways of several owners do not add up', async () => {
  const plugins = [1, 2, 3, 4].map((number) => [
    `lua/plugins/p${number}.lua`,
    'function before_move() while true do end end',
  ]);
  const game = scriptedGame('', { files: Object.fromEntries(plugins) });
  const nick = await game.login('Nick');
  expect(workOf(game, () => nick.type('north'))).toBeLessThan(MOST_AT_ONCE + 200_000);
  expect(nick.player.room.vnum).toBe(2);
});

test('many listeners of a load or a save do not add up either', async () => {
  const game = scriptedGame(`for _ = 1, 400 do mud.on("entered_game", function() ${HEAVY} end) end`);
  await game.login('Nick');
  expect(game.game.scripting.runtime.workDone).toBeLessThan(2 * MOST_AT_ONCE);
});

test('a player who keeps setting off an honest trigger cannot have it switched off', async () => {
  const script = `mud.on_room(1, "speech", function() ${HEAVY} send "Heard" end)`;
  const nick = await scriptedGame('', { area: { ...SCRIPT_AREA, script } }).login('Nick');
  for (let line = 0; line < 15; line++) expect(nick.type('say a')).toContain('Heard');
});

test("a heavy listener of someone else's does not part a payment from its reward", async () => {
  const script = 'mud.on_mob(10, "bribe", function(_, actor, gold) mud.gain_gold(2 * gold) end)';
  const game = scriptedGame('function before_command() for _ = 1, 900000 do end end', {
    area: { ...SCRIPT_AREA, script, resets: [{ mob: 10, room: 1 }] },
  });
  const nick = await game.login('Nick');
  nick.player.gold = 100;
  nick.type('give 50 coins rat');
  expect(nick.player.gold).toBe(150);
});

test('a hoard of like objects does not multiply the work of their trigger', async () => {
  const script = 'mud.on_object(20, "command", function() for _ = 1, 10000 do end send "Tick" end)';
  const game = scriptedGame('', { area: { ...SCRIPT_AREA, script } });
  const nick = await game.login('Nick');
  for (let loaf = 0; loaf < 200; loaf++) game.make(20);
  for (let line = 0; line < 6; line++) expect(nick.type('time').match(/Tick/g)).toHaveLength(10);
});
