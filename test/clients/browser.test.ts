import { expect, test } from 'vitest';
import { PASSWORD } from '../support/game.ts';
import { eventually, startServer } from '../support/server.ts';
import { useBrowser, webPort } from './browser-page.ts';

const openPage = useBrowser();

const rooms = {
  1: { name: 'Hall', description: 'A <b>tapestry</b> hangs beside a &Rtable&D.', exits: { north: 2 } },
  2: { name: 'Yard', exits: { south: 1, east: { to: 3, door: 'open' } } },
  3: { name: 'Stable', exits: { west: { to: 2, door: 'open' } } },
};

async function play(options = {}) {
  const server = await startServer({ area: { rooms } });
  const ann = await openPage(await webPort(server), options);
  return { server, ann: await ann.login('Ann') };
}

test('makes a character by keyboard alone, and never shows or recalls the password', async () => {
  const { ann } = await play();
  expect(await ann.page.title()).toBe('Testkeep');
  await ann.sees(/Health\s+(\d+)\/\1/, '.gauges');
  await ann.command('quit');
  await ann.sees('Play again', '.controls');
  expect(await ann.text()).not.toContain(PASSWORD);
  await ann.page.keyboard.press('Enter');

  await ann.answer(/name/, 'Ann');
  await ann.sees(/password/, '.prompt');
  expect(await ann.input.getAttribute('type')).toBe('password');
  await ann.type(PASSWORD);
  await ann.sees(/hp/, '.prompt');
  expect(await ann.history()).toEqual(['quit']);
});

test('shows game text as text, in colour, and keeps chat in its pane', async () => {
  const { server, ann } = await play();
  const trap = '<img src=x onerror=alert(1)> &R';
  await (await server.login('Bob')).command(`say ${trap}`);
  await ann.sees(trap);
  await ann.sees(trap, '#chat');
  expect(await ann.text()).toContain('<b>tapestry</b>');
  expect(await ann.page.locator('.log :is(b, img)').count()).toBe(0);
  expect(await ann.page.getByText('table', { exact: true }).getAttribute('style')).toContain('255, 143, 143');
});

test('recalls lines, completes words, and lets Tab leave only an empty field', async () => {
  const { ann } = await play();
  const after = async (...keys: string[]) => {
    for (const key of keys) await ann.page.keyboard.press(key);
    return ann.input.inputValue();
  };
  await ann.command('score');
  await ann.command('look');
  await ann.sees(/hp/, '.prompt');
  expect(await after('ArrowUp', 'ArrowUp')).toBe('score');
  expect(await after('ArrowDown', 'ArrowDown', 'l', 'o', 'Tab', 'Space', 't', 'a', 'Tab')).toBe(
    'look tapestry',
  );
  expect(await after('Tab')).toBe('look table');
  expect(await after('Tab', 'Space', 'z', 'Tab', 'Space', 'Tab', 'Space')).toBe('look ta z  ');
  await after('Escape', 'Tab');
  expect(await ann.text(':focus')).toBe('Send');
  expect(await after('w')).toBe('w');
});

test('follows a task in the task log', async () => {
  const files = {
    'lua/startup.lua': 'require "task"',
    'lua/tasks/rounds.lua': `return { name = "Rounds", giver = 1, objectives = { { id = "yard", visit = 2, text = "see the yard" } } }`,
  };
  const mobs = { 1: { keywords: 'warden', short: 'the warden', flags: ['sentinel'] } };
  const server = await startServer({ area: { rooms, mobs, resets: [{ mob: 1, room: 1 }] }, files });
  const ann = await (await openPage(await webPort(server))).login('Ann');
  await ann.command('task accept');
  await ann.sees(/Rounds\s+see the yard\s+0\/1/, '.tasks-pane');
  await ann.command('north');
  await ann.sees(/Ready to hand in\s+see the yard\s+1\/1/, '.tasks-pane');
  await ann.command('south');
  await ann.command('task finish');
  await ann.sees('No tasks yet', '.tasks-pane');
});

test('keeps the session and the map through a reload and a reboot', async () => {
  const { server, ann } = await play();
  await ann.command('north');
  await ann.sees('Yard', '.map-pane h2');
  await ann.page.reload();
  await ann.sees('Yard', '.map-pane h2');

  const before = server.gamePid;
  await (await server.administrator()).command('reboot');
  await eventually(() => expect(server.gamePid).not.toBe(before));
  await ann.click('Walk to Hall');
  await ann.sees('Hall', '.map-pane h2');
});

test('completes commands and their words, even those that a script has just added', async () => {
  const files = {
    'lua/startup.lua': `require "task"
      mud.command("learn", function() mud.command("juggle", function() end, { usage = "torches|knives" }) end)`,
  };
  const ann = await (await openPage(await webPort(await startServer({ files })))).login('Ann');
  await ann.command('learn');
  await ann.command('qui');
  await ann.sees('in full');
  const lines = {
    jug: 'juggle',
    'juggle k': 'juggle knives',
    qui: 'quit',
    wherei: 'whereis',
    'task acc': 'task accept',
  };
  for (const [typed, whole] of Object.entries(lines)) {
    await ann.page.keyboard.type(typed);
    await ann.page.keyboard.press('Tab');
    await eventually(async () => expect(await ann.input.inputValue()).toBe(whole));
    await ann.page.keyboard.press('Escape');
  }
});

test('keeps chat through a reload, and shows on another device a tell that never arrived', async () => {
  const { server, ann } = await play();
  const bob = await server.login('Bob');
  await bob.command('tell ann first');
  for (let looks = 0; looks < 20; looks++) await ann.command('commands');
  await ann.page.reload();
  await ann.sees(/^Bob tells you 'first'$/, '#chat');
  await ann.command('look');
  await ann.sees(/Exits[^]*hp/);

  ann.link.cut();
  await bob.command('tell ann second');
  const again = await (await openPage(await webPort(server))).login('Ann');
  await again.sees(/You missed 1 tell:\s+Bob tells you 'second'/);
  await again.sees('second', '#chat');
});

test('acts on the thing that was clicked, in the text and in the panes', async () => {
  const objects = {
    1: { keywords: 'cap', short: 'a cap', wear: ['head'] },
    2: { keywords: 'cap', short: 'a cap', long: 'A red cap is here.', wear: ['head'] },
  };
  const resets = [1, 2].map((object) => ({ object, room: 1 }));
  const server = await startServer({ area: { rooms, objects, resets } });
  const bob = await server.login('Bob');
  const ann = await (await openPage(await webPort(server))).login('Ann');
  ann.link.delayMs = 150;
  await ann.page.getByRole('button', { name: 'A red cap is here.' }).dblclick();
  await ann.click('Get');
  await ann.sees(/> get cap\nYou/);
  expect(await bob.command('look')).not.toContain('red cap');

  await ann.click('Items');
  await ann.sees(/ground\s+a cap\s+Carried\s+a cap/, '.list-pane');
  await ann.page.locator('h3:text("Carried") + ul').getByRole('button', { name: 'a cap' }).click();
  await ann.click('Wear');
  await ann.sees(/In use[^]*a cap/, '.list-pane');

  await bob.command('follow ann');
  await ann.click('Bob is here.');
  await ann.click('Add to the group');
  await ann.click('Group');
  await ann.page.reload();
  await ann.click('Group');
  await ann.sees(/Ann level 1, leader[^]*Bob level 1\s+Health/, '.list-pane');

  await ann.command('look');
  await ann.sees(/look\nHall/);
  const exit = ann.page.getByRole('button', { name: 'north', exact: true }).last();
  await exit.dblclick();
  await ann.sees('Yard');
  await exit.press('Enter');
  await ann.sees(/Yard[^]*a room that you have left/);
  await ann.type('say still typing');
  await bob.expect('still typing');
});
