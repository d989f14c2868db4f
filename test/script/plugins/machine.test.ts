import { describe, expect, test } from 'vitest';
import { PULSES } from '../../../src/world/clock.ts';
import { startGame } from '../../support/game.ts';
import { luaExamples } from '../../support/lua-examples.ts';
import { ADMIN, logged, SCRIPT_AREA } from '../../support/scripts.ts';

async function play(script: string) {
  const game = startGame({ area: SCRIPT_AREA, files: { 'areas/test.lua': script } });
  const clerk = game.spawn(11);
  const admin = await game.login('Admin', ADMIN);
  const stateOf = (word: string) => /^State +(\w+)/im.exec(admin.type(`mstat ${word}`))?.[1];
  return { game, clerk, admin, stateOf };
}

const machineOf = (states: string) =>
  `machine = require "machine"\nmachine.define(11, { initial = "a", states = { ${states} } })`;

describe('a state machine', () => {
  test('runs the example of the manual, for each mob apart', async () => {
    const { game, clerk, admin, stateOf } = await play(luaExamples('state-machines.md')[0]!);
    game.spawn(11, game.room(2));
    expect(admin.type('say boo')).toContain('The clerk turns away.');
    expect(stateOf('clerk')).toBe('offended');
    expect(admin.type('north')).toContain('Good day, Admin.');
    expect(stateOf('clerk')).toBe('calm');
    expect(admin.type('south')).not.toContain('Good day');
    game.pass(30 * PULSES.second);
    expect(stateOf('clerk')).toBe('calm');
    clerk.hit = 5;
    game.pass(8 * PULSES.second);
    expect(admin.read().match(/Help!/g)).toHaveLength(1);
    expect(stateOf('clerk')).toBe('frightened');
  });

  test('runs exit, action and enter in order, though one fails', async () => {
    const { admin, stateOf } = await play(
      machineOf(`
        a = { exit = function(self) self:say("one") error("oops") end, transitions = {
          { to = "b", on = "speech", when = "actor.level > 1", action = function(self, _, text) self:say(text) end } } },
        b = { enter = function(self) self:say("three") machine.go(self, "c") end }, c = {}`),
    );
    expect(admin.type('say two')).toMatch(/says 'one'[^]*oops[^]*says 'two'[^]*says 'three'/);
    expect(stateOf('clerk')).toBe('c');
  });

  test('names a transition whose condition is not a boolean, and tries the next', async () => {
    const { game, stateOf } = await play(
      machineOf(
        'a = { transitions = { { to = "b", when = "42" }, { to = "c", when = "true" } } }, b = {}, c = {}',
      ),
    );
    expect(logged(game)).toContain(
      "state 'a', transition 1 (to 'b'): the condition gave 42, not true or false",
    );
    expect(stateOf('clerk')).toBe('c');
  });

  test('forgets a mob that has gone', async () => {
    const { game, admin } = await play(machineOf('a = { transitions = { { to = "a", after = 5 } } }'));
    expect(admin.type('luastat test.yaml')).toContain('1 timer');
    admin.type('purge clerk');
    expect(admin.type('luastat test.yaml')).toContain('0 timers');
    expect(game.game.scripting.totals.errors).toBe(0);
  });

  test('starts afresh for living mobs when its script is reloaded', async () => {
    const { admin, stateOf } = await play(
      machineOf('a = { transitions = { { to = "b", on = "speech" } } }, b = {}'),
    );
    admin.type('say x');
    admin.type('luareload test.yaml');
    expect(stateOf('clerk')).toBe('a');
    admin.type('say x');
    expect(stateOf('clerk')).toBe('b');
  });

  test.each([
    ['b = {}', "there is no state 'a'"],
    ['a = { entre = print }', `state 'a': has no field 'entre'. Did you mean "enter"?`],
    ['a = { on = { gret = print } }', `no trigger 'gret'. Did you mean "greet"?`],
    ['a = { transitions = { to = "a" } }', 'should be a list'],
    ['a = { transitions = { { to = "a" } } }', "needs 'on', 'when' or 'after'"],
    ['a = { transitions = { { to = "a", when = "self.hit <" } } }', "transition 1 (to 'a'): self.hit <:"],
  ])('refuses %s', async (states, complaint) => {
    const { game } = await play(machineOf(states));
    expect(logged(game)).toContain('test.lua:2: the machine of mob 11');
    expect(logged(game)).toContain(complaint);
  });
});
