import { describe, expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { DIRECTIONS, OPPOSITE, SHORT_DIRECTION } from '../../src/content/vocabulary.ts';
import { startGame } from '../support/game.ts';

const thing = (short, more = {}) => ({ keywords: short.replace(/^(an?|the) /, ''), short, ...more });
const beyond = (room, exit = {}) => ({
  1: { name: 'Hall', exits: { north: { to: 2, ...exit } } },
  2: { name: 'Beyond', exits: { south: { to: 1, ...exit } }, ...room },
});

test('all ten directions work, in full and for short', async () => {
  const compass = DIRECTIONS.slice(0, 10);
  const rooms = {
    1: { name: 'Hub', exits: Object.fromEntries(compass.map((way, index) => [way, 10 + index])) },
  };
  compass.forEach(
    (way, index) => (rooms[10 + index] = { name: `Spoke ${way}`, exits: { [OPPOSITE[way]]: 1 } }),
  );
  const ann = await startGame({ area: { rooms } }).login('Ann');
  expect(ann.type('look')).toContain(`Hub\nExits: ${compass.join(' ')}\n`);
  for (const way of compass) {
    expect(ann.type(SHORT_DIRECTION[way])).toContain(`Spoke ${way}\n`);
    expect(ann.type(OPPOSITE[way])).toContain('Hub\n');
  }
});

test('in a crowd, logins go unremarked but speech is heard', async () => {
  const game = startGame({ area: { mobs: { 1: thing('a hen', { flags: ['sentinel'] }) } } });
  const ann = await game.login('Ann');
  await game.login('Bob');
  expect(ann.read()).toContain('Bob has entered');
  for (let count = 0; count < 50; count++) game.spawn(1);
  (await game.login('Cat')).type('say hello');
  expect(ann.read()).toMatch(/^(?![^]*has entered)[^]*Cat says/);
});

test('others see a departure and an arrival', async () => {
  const game = startGame();
  const [ann, bob] = [await game.login('Ann'), await game.login('Bob')];
  bob.read();
  ann.type('north');
  expect(bob.read()).toBe('Ann leaves north.\n');
  bob.type('north');
  expect(ann.read()).toBe('Bob arrives from the south.\n');
});

test('walking tires, and a tired character stays put', async () => {
  const ann = await startGame({ area: { rooms: beyond({ sector: 'mountain' }) } }).login('Ann');
  ann.player.move = 5;
  ann.type('n');
  expect(ann.type('s')).toMatch(/too tired/);
  expect([ann.player.room.vnum, ann.player.move]).toEqual([2, 4]);
});

describe('doors', () => {
  const area = {
    rooms: beyond({}, { door: 'locked', key: 7, keywords: 'gate' }),
    objects: { 7: thing('a key', { type: 'key' }) },
  };

  test('a locked door needs its key, and changes on both sides', async () => {
    const game = startGame({ area });
    const ann = await game.login('Ann');
    expect(ann.type('n')).toBe('The gate is closed.\n');
    expect(ann.type('open gate')).toBe('The gate is locked.\n');
    expect(ann.type('unlock north')).toMatch(/do not have the key/);
    game.make(7, ann.player);
    expect(ann.type('unlock door')).toBe('You unlock the gate.\n');
    ann.type('open n');
    ann.type('n');
    ann.type('close s');
    ann.type('lock gate');
    expect(game.room(1).exit('north').state).toBe('locked');
  });

  test('a reset locks it again', async () => {
    const game = startGame({ area });
    game.room(1).exit('north').state = 'open';
    game.pass(15 * PULSES.tick);
    expect(game.room(1).exit('north').state).toBe('locked');
  });

  test('a secret door is unlisted until it is opened by name', async () => {
    const ann = await startGame({
      area: { rooms: beyond({}, { door: 'closed', keywords: 'panel', flags: ['secret'] }) },
    }).login('Ann');
    expect(ann.type('look')).toContain('Exits: none');
    expect(ann.type('n')).toMatch(/cannot go that way/);
    ann.type('open panel');
    expect(ann.type('look')).toContain('Exits: north');
  });

  test('a lever swings a locked door', async () => {
    const game = startGame({
      area: {
        ...area,
        objects: { ...area.objects, 8: thing('a lever', { type: 'lever', direction: 'north' }) },
      },
    });
    const ann = await game.login('Ann');
    game.make(8);
    expect(ann.type('pull lever')).toContain('The gate swings open.');
    expect(ann.type('push lever')).toContain('The gate swings shut.');
    expect(game.room(2).exit('south').state).toBe('locked');
  });
});

describe('rooms', () => {
  test('deep water needs a boat', async () => {
    const game = startGame({
      area: { rooms: beyond({ sector: 'water_noswim' }), objects: { 1: thing('a raft', { type: 'boat' }) } },
    });
    const ann = await game.login('Ann');
    expect(ann.type('n')).toMatch(/need a boat/);
    game.make(1, ann.player);
    expect(ann.type('n')).toContain('Beyond');
  });

  test('a solitary room holds one player', async () => {
    const game = startGame({ area: { rooms: beyond({ flags: ['solitary'] }) } });
    (await game.login('Ann')).type('n');
    expect((await game.login('Bob')).type('n')).toMatch(/no room for you/);
  });

  test('a dark room needs a light, which burns out', async () => {
    const game = startGame({
      area: {
        rooms: beyond({ flags: ['dark'] }),
        objects: { 1: thing('a taper', { type: 'light', hours: 2 }) },
      },
    });
    const ann = await game.login('Ann');
    ann.type('remove all');
    game.make(1, ann.player);
    expect(ann.type('n')).toMatch(/too dark/);
    ann.type('hold taper');
    expect(ann.type('look')).toContain('Beyond');
    game.pass(2 * PULSES.tick);
    expect(ann.read()).toContain('A taper gutters and goes out.');
    expect(ann.type('look')).toMatch(/too dark/);
  });

  test('night darkens the open country', async () => {
    const game = startGame({ area: { rooms: beyond({ sector: 'field' }) } });
    const ann = await game.login('Ann');
    ann.type('remove all');
    expect(ann.type('n')).toContain('Beyond');
    game.pass(14 * PULSES.tick);
    expect(ann.read()).toContain('Night falls.');
    expect(ann.type('time')).toContain('21:00');
    expect(ann.type('look')).toMatch(/too dark/);
  });

  test('a death trap leaves the corpse where it can be reached', async () => {
    const game = startGame({
      area: { rooms: beyond({ flags: ['death'] }), objects: { 1: thing('a pebble') } },
    });
    const ann = await game.login('Ann');
    game.make(1, ann.player);
    ann.type('n');
    expect(ann.player.profile.deaths).toBe(1);
    expect(ann.type('get pebble corpse')).toContain('You get a pebble');
  });

  test('water drowns those who cannot breathe it', async () => {
    const game = startGame({ area: { rooms: beyond({ sector: 'underwater' }) } });
    const ann = await game.login('Ann');
    ann.type('n');
    game.passUntil(() => ann.player.profile.deaths === 1);
    expect(ann.read()).toContain('You cannot breathe!');
  });

  test('a teleport room moves its visitors on', async () => {
    const game = startGame({ area: { rooms: beyond({ teleport: { to: 1, seconds: 3 } }) } });
    const ann = await game.login('Ann');
    ann.type('n');
    game.pass(3 * PULSES.second - 1);
    expect(ann.player.room.vnum).toBe(2);
    game.pass(1);
    expect(ann.player.room.vnum).toBe(1);
  });
});

describe('other ways', () => {
  test('portals and recall', async () => {
    const rooms = { 1: { name: 'Hall' }, 2: { name: 'Island' }, 3: { name: 'Cell', flags: ['norecall'] } };
    const objects = {
      2: thing('a mirror', { type: 'portal', to: 2 }),
      3: thing('a hole', { type: 'portal', to: 3 }),
    };
    const game = startGame({
      area: { rooms, objects, resets: [2, 3].map((object) => ({ object, room: 1 })) },
    });
    const ann = await game.login('Ann');
    expect(ann.type('enter mirror')).toMatch(/^You step into a mirror.\nIsland/);
    expect(ann.type('recall')).toContain('Hall');
    ann.type('enter hole');
    expect(ann.type('recall')).toMatch(/does not hear you/);
  });

  test('an auto exit is taken by its keyword, and is not given away', async () => {
    const rooms = {
      1: { name: 'Hall', exits: { somewhere: { to: 2, keywords: 'xyzzy', flags: ['auto', 'hidden'] } } },
      2: { name: 'Vault' },
    };
    const ann = await startGame({ area: { rooms } }).login('Ann');
    expect(ann.type('xyzzi')).not.toContain('xyzzy');
    expect(ann.type('xyzzy')).toContain('Vault');
  });
});

test('a sleeper must wake before walking, and recovers faster in a bed', async () => {
  const game = startGame({
    area: { objects: { 1: thing('a bed', { type: 'furniture' }) }, resets: [{ object: 1, room: 1 }] },
  });
  const [ann, bob] = [await game.login('Ann'), await game.login('Bob')];
  ann.type('sleep on bed');
  expect(bob.type('look')).toMatch(/Ann.* is sleeping on a bed/);
  bob.type('sleep');
  expect(ann.type('n')).toMatch(/asleep/);
  ann.player.move = bob.player.move = 0;
  game.pass(PULSES.regeneration);
  expect(ann.player.move).toBeGreaterThan(bob.player.move);
  expect(ann.type('wake')).toBe('You wake and stand up.\n');
});
