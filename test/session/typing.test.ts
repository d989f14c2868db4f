import { describe, expect, test } from 'vitest';
import { isVerbatim } from '../../src/commands/command.ts';
import { isPlainSpeedwalk, readSpeedwalk, speedwalk } from '../../src/rules/movement/speedwalks.ts';
import { PULSES } from '../../src/world/clock.ts';
import { startGame } from '../support/game.ts';

const door = (to: number, more = {}) => ({ to, door: 'closed', ...more });
const AREA = {
  rooms: {
    1: { name: 'Hall', exits: { north: 2, east: 7, west: 1 } },
    2: { name: 'Yard', description: 'Cobbles.', exits: { south: 1, north: door(3) } },
    3: { name: 'Stair', exits: { south: door(2), up: 4, east: door(6, { flags: ['secret'] }) } },
    4: { name: 'Loft', description: 'Rafters.', exits: { down: 3, northeast: 5 } },
    5: { name: 'Nook', flags: ['dark'], exits: { southwest: 4 } },
    6: { name: 'Hoard', exits: { west: 3 } },
    7: { name: 'Pit', flags: ['death'], exits: { north: 5 } },
  },
  mobs: { 10: { keywords: 'ogre', short: 'an ogre', hit: '1d1+9000', damage: '1d1', flags: ['sentinel'] } },
};

async function play(startup = '', { settings = {}, ...login }: Record<string, unknown> = {}) {
  const game = startGame({ area: AREA, files: { 'lua/startup.lua': startup }, settings: settings as object });
  const ann = await game.login('Ann', login);
  let number = 0;
  const send = (text: string, marks = {}) => {
    game.game.sessions.receive([{ type: 'line', id: ann.id, text, number: ++number, ...marks }]);
    return ann.read();
  };
  const finish = (line: string) => {
    let shown = send(line);
    for (let pulse = 0; pulse < 8; pulse++) {
      game.pass(1);
      shown += ann.read();
    }
    return shown;
  };
  const receipts = () =>
    ann.messages.flatMap((one) => (one.type === 'receipt' ? `${one.number} ${one.outcome}` : []));
  ann.read();
  return { game, ann, send, finish, receipts, at: () => ann.player.room.data.name };
}

describe('speedwalks', () => {
  test.each([
    ['n 2w', 'n 2w'],
    ['3N2e', '3n 2e'],
    ['u 2(ne) sw', 'u 2(ne) (sw)'],
    ['2ne', '2n e'],
    ['nne', '2n e'],
    ['3 north, east', '3n e'],
  ])('"%s" is %s', (text, route) => expect(speedwalk(readSpeedwalk(text) ?? [])).toBe(route));

  test.each(['news', 'see', 'use', 'sew', 'n', 'ne', 'use 2n', 'd20', 's dew', '2', '0n', '(x)'])(
    '"%s" is not taken for one',
    (text) => expect(isPlainSpeedwalk(text)).toBe(false),
  );

  test('a walk takes a step a pulse, opens doors, and describes only where it ends', async () => {
    const { game, ann, send, at } = await play();
    expect(send('2n u')).not.toContain('Cobbles');
    expect(at()).toBe('Yard');
    game.pass(1);
    expect(ann.read()).toMatch(/You open the door[^]*Stair/);
    game.pass(1);
    expect(ann.read()).toContain('Rafters');
    expect(send('99999999999n')).toContain('at most 1000 steps');
  });

  test('a refusal, a new command, a fight and being moved each end a walk and its line', async () => {
    const { game, ann, send, finish, at } = await play();
    expect(finish('n e s;say here')).toMatch(
      /You cannot go that way.\nThe rest of that line was dropped.\n$/,
    );
    expect(at()).toBe('Yard');

    send('s 3w n');
    game.pass(2);
    expect(finish('gold')).toMatch(/You stop walking[^]*gold/);
    expect(at()).toBe('Hall');

    send('2n');
    game.game.interpreter.run(ann.player, 'recall');
    game.pass(1);
    expect(ann.read()).toContain('not where you meant to be');

    send('2n');
    ann.player.opponent = game.spawn(10, game.room(2));
    game.pass(1);
    expect(ann.read()).toContain('You cannot go north. Not in the middle of a fight!');
    expect(send('run s')).toContain('"flee"');
  });

  test('a line that was sent with a walk waits for its end', async () => {
    const { game, ann, send } = await play();
    send('2w 2n');
    expect(send('say here')).toBe('');
    game.pass(2);
    expect(send('say too', { ahead: true })).not.toContain('You say');
    game.pass(1);
    expect(ann.read()).toMatch(/Stair[^]*here[^]*too/);
  });

  test('a room is reached by number only through rooms that were seen, and a second click replaces the first', async () => {
    const { game, send, finish, at } = await play();
    expect(send('run #3')).toBe('You know no open way there.\n');
    expect(send('run #999')).toBe('You know no open way there.\n');
    finish('2n u');
    expect(send('run #6')).toBe('You know no open way there.\n');
    send('run #1', { clicked: true });
    expect(at()).toBe('Stair');
    send('run #5', { clicked: true, ahead: true });
    game.pass(5);
    expect(at()).toBe('Nook');
    finish('sw;run to the yard');
    expect(finish('go back') + at()).toMatch(/Stair$/);
    expect(finish('go upstairs;go home') + at()).toMatch(/Loft[^]*Hall$/);
  });

  test('the dead are told the way to their corpse, round a death trap, and can see there', async () => {
    const { game, ann, finish } = await play('require "task"');
    expect(finish('whereis corpse')).toContain('No corpse');
    finish('2n u ne');
    const zed = await game.login('Zed', { level: 65 });
    zed.player.update({ holylight: true });
    zed.type('at ann slay ann');
    expect(ann.read()).toMatch(/Hall[^]*"whereis corpse"/);
    expect(finish('whereis corpse')).toBe('Your corpse: 2n u (ne)\n');
    expect(finish('run corpse;get all corpse')).toMatch(/Nook[^]*You get/);
    expect(ann.player.items).not.toEqual([]);
  });

  test('the map shows what has been seen, and is a list to a screen reader', async () => {
    const { finish } = await play();
    finish('2n s');
    expect(finish('map')).toBe(
      'Around Yard:\n {A}\n  +\n [@]\n  |\n-[B]?\n@ you  + door  ? unexplored  { } stairs\nA Stair: n\nB Hall: s\n',
    );
    expect(finish('config screenreader on;map')).toContain('Around Yard:\nStair: n\nHall: s\n');
  });
});

describe('several commands on a line', () => {
  test('a semicolon parts commands, but never what is said or written', async () => {
    const { ann, finish, send, at } = await play(`
      mud.command("pray", function(text) send("<" .. text .. ">") end)
      mud.command("roll", function(text) send("<" .. text .. ">") end, { verbatim = false })`);
    expect(finish('n;;look; s')).toMatch(/Yard[^]*Yard[^]*Hall/);
    for (const start of [
      'say',
      "'",
      'chat',
      'ask',
      'emote',
      'tell ann',
      'title',
      'afk',
      'pray',
      'description',
    ])
      expect(finish(`${start} ;) hm;n`) + ann.player.profile.title + at()).toMatch(/Hall$/);
    for (const line of [
      'note send ann hm;n',
      'sya hm;n',
      ';hm;n',
      "';n",
      'prompt a;n',
      'cast ventriloquate x hm;n',
    ])
      expect(finish(line) + at()).toMatch(/Hall$/);
    expect(ann.player.profile.title).toBe(';) hm;n');
    expect(finish('roll 2;pray a;b')).toBe('<2>\n<a;b>\n');
    expect(send('look;n', { clicked: true })).toContain('Huh?');
    expect(finish('xyzzy;n')).toContain('The rest of that line was dropped.');
    expect(finish('recall;stand;n')).toContain('Yard');
  });

  test('every command whose usage speaks of text keeps its line', async () => {
    const { game, ann } = await play('', { level: 65 });
    const wordy = game.game.interpreter.commands
      .available(ann.player)
      .filter(({ usage }) => /TEXT|MESSAGE|LINE\b|CODE|REASON|VALUE|TEMPLATE/.test(usage?.join() ?? ''));
    expect(wordy.length).toBeGreaterThan(20);
    expect(
      wordy.filter((command) => !isVerbatim(command, ann.player, 'x y')).map(({ name }) => name),
    ).toEqual([]);
  });

  test('an alias may hold several, and its arguments add none', async () => {
    const { finish, at } = await play();
    finish('alias hi gold;say $*; bye');
    expect(finish('hi you;n')).toMatch(/gold[^]*You say 'you;n; bye'\n$/);
    finish('alias t tell ann');
    expect(finish('t ;n')).toContain("tells you ';n'");
    finish('alias twice look $*;look $*');
    expect(finish('twice north;n').match(/That way lies/g)).toHaveLength(2);
    expect(at()).toBe('Yard');
    finish('alias home s;home');
    expect(finish('home')).toMatch(/Hall[^]*Huh/);
  });

  test('a line has one receipt, which keeps a password in any part of it secret', async () => {
    const { finish, receipts } = await play();
    finish('look;gold');
    finish('look;pasword old new');
    expect(finish('!')).toBe('');
    expect(finish('password;look')).toContain('The rest of that line was dropped.');
    expect(receipts()).toEqual(['1 command', '2 secret', '3 command', '4 secret']);
  });

  test('they wait for lag, and count against the rate limit', async () => {
    const { game, ann, send } = await play('', {
      settings: { limits: { commands_per_second: 20 } },
    });
    game.pass(PULSES.second);
    const answers = (text: string) => text.match(/gold/g)?.length;
    expect(answers(send('gold;'.repeat(30)))).toBeLessThanOrEqual(6);
    send('stop');
    game.pass(2 * PULSES.second);
    game.spawn(10);
    expect(answers(send('kick ogre;gold'))).toBeUndefined();
    game.passUntil(() => ann.player.busyUntil <= game.world.clock.pulse);
    expect(answers(ann.read())).toBe(1);
  });

  test('"stop" and "flee" drop what waits, with a receipt for each, but do not get round lag', async () => {
    const { game, ann, send, receipts } = await play();
    game.spawn(10);
    send('kill ogre');
    ann.player.busyUntil = game.world.clock.pulse + 3;
    send('say one');
    expect(send('stop')).toBe('You drop 1 waiting command.\n');
    send('say two');
    expect(send('flee') + send('fl')).toBe('You drop 2 waiting commands.\n');
    expect(receipts()).toEqual(['1 command', '2 refused', '3 refused', '4 refused']);
    game.passUntil(() => ann.read() !== undefined && receipts().length === 6);
    expect(receipts().slice(4)).toEqual(['5 command', '6 command']);
  });
});

describe("Mudlet's mapper", () => {
  const refusals = (text: string) =>
    text.match(/^(You can(no|')t go .*|The .+ is closed\.|.+ will not let you pass\.)$/gm) ?? [];

  test('reads exactly one refusal for each move that fails, whatever refused it', async () => {
    const { ann, send } = await play(`
      function before_command(command) if command == "down" then return false end end
      function before_move(_, direction)
        if direction == "e" then send("A guard bars the way.") return false end
        if direction == "s" then send("The guard will not let you pass.") return false end
      end`);
    const expectRefused = (line: string) => expect(refusals(send(line))).toHaveLength(1);
    for (const line of ['u', 'd', 'e', 'recall', 'enter hole', 'out']) expectRefused(line);
    expect(refusals(send('w') + send('n'))).toEqual([]);
    for (const line of ['n', 's']) expectRefused(line);
    send('open n');
    for (const position of ['rest', 'sleep']) {
      send(position);
      expectRefused('n');
    }
    send('wake');
    ann.player.move = 0;
    expect(send('n')).toBe('You cannot go north. You are too tired to go on. Rest a while.\n');
    ann.player.update({ frozen: true });
    expectRefused('n');
  });

  test('is told of each step that it did not send', async () => {
    const { finish } = await play('', { client: { name: 'Mudlet' } });
    const steps = (line: string) =>
      finish(line).match(/(?<=^Carefully getting your bearings, you set off )\w+/gm);
    expect(steps('n')).toBeNull();
    expect(steps('s;2n;go up')).toEqual(['south', 'north', 'north', 'up']);
  });
});
