import { describe, expect, test } from 'vitest';
import { makePet } from '../../src/rules/groups/pets.ts';
import { PULSES } from '../../src/world/clock.ts';
import { mob, thing } from '../support/arena.ts';
import { PASSWORD, startGame, type TestConnection, type TestGame } from '../support/game.ts';
import { startNetwork } from '../support/network.ts';
import { eventually } from '../support/server.ts';
import { OPTION, telnet } from '../support/telnet-client.ts';

const LONG = 'x'.repeat(4000);
/** What the limits allow for a flood of so many seconds, with the line that goes past them. */
const allowance = (seconds: number) => 10_000 + 500 * seconds + 4100;
const SCRIPT = `
  mud.on("received_gmcp", function() mud.interpret("smile") end)
  mud.command("proclaim", function(text) mud.force("Bob", "look") end)`;
const HALL = { name: 'Hall', description: 'A long hall. '.repeat(50), exits: { north: 2 } };

async function company(limits = {}) {
  const area = {
    rooms: { 1: HALL, 2: { ...HALL, exits: { south: 1 } } },
    mobs: { 1: mob('parrot') },
    objects: { 1: thing('pebble', 'trash') },
  };
  const game = startGame({ area, files: { 'lua/startup.lua': SCRIPT }, settings: { limits } });
  const [grub, bob] = [await game.login('Grub'), await game.login('Bob')];
  game.make(1, grub.player);
  Object.assign(grub.player, { move: 100_000, gold: 100_000 });
  bob.read();
  return { game, grub, bob };
}

/** Sends lines at the 50 a second that the network lets through. */
function flood(game: TestGame, senders: TestConnection[], lines: string[], seconds: number) {
  for (let pulse = 0; pulse < seconds * PULSES.second; pulse++) {
    for (let count = 0; count < 12; count++) {
      const text = lines[count % lines.length];
      const input = text ? { type: 'line', text } : { type: 'gmcp', name: 'Game.Wave' };
      game.game.sessions.receive(senders.map(({ id }) => ({ id, ...input })));
    }
    game.pass(1);
  }
}

describe('one player', () => {
  test.each([
    ...['chat', 'yell', 'say', 'sayto bob', 'whisper bob', 'tell bob', 'emote', 'gtell', 'spam'].map(
      (verb) => [verb, [`${verb} ${LONG}`]],
    ),
    ['orders to a pet', [`order parrot say ${LONG}`]],
    ['socials', ['smile bob']],
    ['dropping', ['drop pebble', 'get pebble']],
    ['giving', ['give 1 coin bob']],
    ['walking', ['north', 'south']],
    ['following', ['follow bob', 'follow self']],
    ['notes', ['note send bob hello', 'note remove 1']],
    ["a script's command", ['proclaim']],
    ['GMCP that a script acts on', ['']],
  ])("cannot fill another's screen by %s", async (means, lines) => {
    const { game, grub, bob } = await company();
    if (means === 'gtell') bob.type('follow grub');
    for (const line of ['alias spam shout', 'group bob']) grub.type(line);
    if (means.includes('pet')) makePet(game.spawn(1), grub.player);
    flood(game, [grub], lines, 30);
    const { length } = bob.read();
    expect(length).toBeGreaterThan(5000);
    expect(length).toBeLessThan(allowance(30));
    expect(grub.read()).toMatch(/talking too fast|commands are slowed/);
  });

  test('can still play after talking too fast, and soon talk again', async () => {
    const { game, grub, bob } = await company();
    flood(game, [grub], [`chat ${LONG}`], 2);
    expect(grub.type('say sorry')).toContain('too fast');
    expect(grub.type('look')).toContain('Hall');
    expect(bob.type('say ouch')).toContain('You say');
    game.pass(10 * PULSES.second);
    expect(grub.type('say sorry')).toContain('You say');
  });

  test('gains nothing by logging in again, and cannot flood by that', async () => {
    const { game, grub } = await company();
    flood(game, [grub], [`chat ${LONG}`], 1);
    let connection = await game.login('Grub');
    expect(connection.type('say again')).toContain('too fast');
    await game.login('Grub');
    connection = game.connect();
    await connection.answer('grub');
    let entered = false;
    const entering = connection.answer(PASSWORD).then(() => (entered = true));
    await game.login('Bob');
    expect(entered).toBe(false);
    game.pass(1);
    await entering;
  });

  test('gains little from more characters, and does not silence a neighbour by them', async () => {
    const { game, grub, bob } = await company();
    const gang = [grub];
    for (const letter of 'abcdefghijklmno') gang.push(await game.login(`Grub${letter}`));
    flood(game, gang, [`chat ${'x'.repeat(400)}`], 30);
    expect(bob.read().length).toBeLessThan(5 * allowance(30));
    expect(bob.type('say hello')).toContain('You say');
    expect(bob.type('look')).toContain('Hall');
  });

  test('may do more where more commands a second are allowed', async () => {
    const { game, grub, bob } = await company({ commands_per_second: 100_000 });
    flood(game, [grub], [`chat ${LONG}`], 2);
    expect(bob.read().length).toBeGreaterThan(96 * LONG.length);
  });

  test("is made to wait after taking much of the game's time, while others are not", async () => {
    const { game, grub, bob } = await company();
    let runs = 0;
    game.game.interpreter.commands.add([{ name: 'ponder', run: () => game.skip((runs++, 40)) }]);
    flood(game, [grub], ['ponder'], 10);
    expect(runs * 40).toBeGreaterThan(900);
    expect(runs * 40).toBeLessThan(1200);
    expect(bob.type('look')).toContain('Hall');
  });
});

describe('nothing is held back from', () => {
  test('a pasted page, and then a long line every second', async () => {
    const { game, grub, bob } = await company();
    for (let line = 0; line < 50; line++) grub.type(`say ${'y'.repeat(100)}`);
    for (let second = 0; second < 120; second++) {
      grub.type(`chat ${'y'.repeat(400)}`);
      game.pass(PULSES.second);
    }
    expect(bob.read().match(/^Grub /gm)).toHaveLength(170);
  });

  test('a leader who runs a group past an onlooker', async () => {
    const { game, grub } = await company();
    for (const letter of 'abcdefgh') (await game.login(`Pal${letter}`)).type('follow grub');
    for (let step = 0; step < 80; step++) expect(grub.type(step % 2 ? 'south' : 'north')).toContain('Exits');
    expect(grub.type('say made it')).toContain('You say');
  });

  test('one who is snooped on', async () => {
    const { game, grub } = await company();
    (await game.login('Ada', { level: 65 })).type('snoop grub');
    for (let look = 0; look < 100; look++) expect(grub.type('look')).toContain('Hall');
    expect(grub.type('say hello')).toContain('You say');
  });
});

test('a listener who stops reading misses some of a flood, is told so, and stays connected', async () => {
  const network = await startNetwork();
  const { client, send, settle } = await network.join();
  client.send(telnet.do(OPTION.gmcp));
  await settle();
  client.socket.pause();
  for (let line = 0; line < 3000; line++) {
    send({ type: 'gmcp', name: 'Comm.Channel.Text', data: { text: LONG } });
    send({ type: 'gmcp', name: 'Char.Items.Add', data: { name: LONG } });
    send({ type: 'output', text: `${LONG}\n`, prompt: '>', unasked: true });
  }
  send({ type: 'output', text: 'Your answer.\n', prompt: '>' });
  client.socket.resume();
  await client.expect(/some text was left out\.\]\s+Your answer/);
  send({ type: 'output', text: 'More talk.\n', prompt: '>', unasked: true });
  await client.expect('More talk');
  await eventually(() => expect(network.heard('gmcp')).toMatchObject([{ name: 'Char.Items.Room' }]));
  expect(network.heard('closed')).toEqual([]);
});
