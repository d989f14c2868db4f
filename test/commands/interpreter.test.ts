import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

test.each(
  Object.entries({
    n: 'north',
    s: 'south',
    e: 'east',
    l: 'look',
    i: 'inventory',
    k: 'kill',
    ex: 'exits',
    exa: 'examine',
    eq: 'equipment',
    dr: 'drop',
    wi: 'wield',
    sl: 'sleep',
    ne: 'northeast',
    ba: 'backstab',
    hi: 'hide',
    dis: 'disarm',
  }),
)('"%s" means %s, to an immortal too', async (word, name) => {
  const game = startGame();
  const { player } = await game.login('Zed', { level: 65 });
  expect(game.game.interpreter.commands.find(player, word, player.trust)?.name).toBe(name);
});

test('an unknown word gets "Huh?" and a near match, and staff commands are unknown to mortals', async () => {
  const ann = await startGame().login('Ann');
  expect(ann.type('invntory')).toBe('Huh? Did you mean "inventory"?\n');
  expect(ann.type('constructor')).toMatch(/^Huh\?/);
  expect(ann.type('minvoke 1')).toMatch(/^Huh\?/);
  expect(ann.type('minvok 1')).not.toContain('minvoke');
});

test('a grave command must be typed in full', async () => {
  const ann = await startGame().login('Ann');
  expect(ann.type('qui')).toBe('If you mean "quit", type the word in full.\n');
  expect(ann.closed).toBe(false);
});

test('lag holds typed lines, which then run in order', async () => {
  const game = startGame();
  const ann = await game.login('Ann');
  ann.player.busyUntil = game.world.clock.pulse + 3;
  expect(ann.type('north') + ann.type('south')).toBe('');
  game.pass(2);
  expect(ann.read()).toBe('');
  game.pass(1);
  expect(ann.read()).toMatch(/Yard[^]*Hall/);
});

test('an ampersand at either end of a line stays text', async () => {
  const zed = await startGame().login('Zed', { level: 65 });
  expect(zed.type('say salt & ')).toBe("You say 'salt &'\n");
  expect(zed.type('echo salt &')).toBe('salt &\n');
  expect(zed.type('alias &Red')).toBe('"&" now stands for: Red\n');
});
