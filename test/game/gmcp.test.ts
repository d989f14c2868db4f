import { describe, expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { type TestConnection, PASSWORD, startGame, TWO_ROOMS } from '../support/game.ts';
import { eventually } from '../support/server.ts';

const client = { structured: true };
const area = {
  rooms: {
    ...TWO_ROOMS,
    2: { name: '&GYard', exits: { south: 1, east: 3 } },
    3: { name: 'Pit', flags: ['dark'] },
  },
  objects: { 1: { keywords: 'gem', short: 'a &Rgem' } },
};

const received = (connection: TestConnection, name: string) =>
  connection.messages.filter((message) => message.name === name).map(({ data }) => data);

describe('GMCP', () => {
  test('tells of the character and the room at login, and then only of changes', async () => {
    const game = startGame({ area });
    const ann = await game.login('Ann', { client });
    expect(received(ann, 'Char.Status')).toMatchObject([{ name: 'Ann', level: 1, class: 'warrior' }]);
    ann.type('look');
    expect(received(ann, 'Char.Vitals')).toMatchObject([
      { hp: ann.player.hit, maxmp: ann.player.stat('max_mana'), xp: 0 },
    ]);
    ann.type('north');
    expect(received(ann, 'Room.Info')).toEqual([
      { num: 1, name: 'Hall', area: 'Test', environment: 'inside', exits: { n: 2 } },
      { num: 2, name: 'Yard', area: 'Test', environment: 'inside', exits: { s: 1, e: 3 } },
    ]);
  });

  test('follows silent regeneration, items and speech', async () => {
    const game = startGame({ area });
    const [ann, bob] = [await game.login('Ann', { client }), await game.login('Bob')];
    ann.player.hit = 1;
    game.pass(PULSES.regeneration);
    expect(received(ann, 'Char.Vitals').at(-1).hp).toBe(ann.player.hit);
    const { id } = game.make(1);
    ann.type('get gem');
    expect(received(ann, 'Char.Items.Add').at(-1)).toEqual({
      location: 'inv',
      item: { id, name: 'a gem', attrib: 't' },
    });
    bob.type('tell ann hello');
    expect(received(ann, 'Comm.Channel.Text')).toEqual([
      { channel: 'tell', talker: 'Bob', text: expect.stringContaining('hello') },
    ]);
    expect(bob.messages.filter(({ type }) => type === 'gmcp')).toEqual([]);
  });

  test('does not map a room that is too dark to see', async () => {
    const ann = await startGame({ area }).login('Ann', { client });
    for (const line of ['remove all', 'north', 'east']) ann.type(line);
    expect([ann.player.room.vnum, received(ann, 'Room.Info').at(-1).num]).toEqual([3, 2]);
  });

  test('logs in by Char.Login, and falls back to the questions', async () => {
    const game = startGame();
    await (await game.login('Ann')).answer('quit');
    const connection = game.connect(client);
    const send = (name: string, data: unknown) =>
      game.game.sessions.receive([{ type: 'gmcp', id: connection.id, name, data }]);
    send('Core.Supports.Set', ['Char 1', 'Char.Login 1']);
    send('Char.Login.Credentials', {});
    send('Char.Login.Credentials', { account: 'ann', password: 'wrong' });
    await eventually(() =>
      expect(received(connection, 'Char.Login.Result')).toMatchObject([{ success: false }]),
    );
    expect(received(connection, 'Char.Login.Default')).toEqual([{ type: ['password-credentials'] }]);
    expect(game.world.players.size).toBe(0);

    send('Char.Login.Credentials', { account: 'ann', password: PASSWORD });
    await eventually(() => expect(connection.prompt).toContain('hp'));
    expect(received(connection, 'Char.Login.Result').at(-1)).toEqual({ success: true });
    expect(connection.type('north')).toContain('Yard');
  });
});
