import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { die } from '../../src/rules/combat/death.ts';
import { makePet } from '../../src/rules/groups/pets.ts';
import { INSTANCE_LIMITS, openInstance } from '../../src/rules/instances/lifecycle.ts';
import { transport } from '../../src/rules/magic/transport.ts';
import { PULSES } from '../../src/world/clock.ts';
import { withContents } from '../../src/world/item.ts';
import { RESTARTS } from '../support/belongings.ts';
import {
  BAT,
  CRYPT,
  DOG,
  GATE,
  HALL,
  itemsIn,
  SQUARE,
  STAIR,
  SWORD,
  TOMB,
  WIGHT,
  withCrypt,
} from '../support/instances.ts';
import { lua } from '../support/scripts.ts';
import { settle } from '../support/store.ts';

const UNTIL_CLOSED = 302 * PULSES.second;

const placesOf = (game, { id }) =>
  [...game.world.allRooms()].flatMap((room) =>
    withContents([room, ...room.characters].flatMap(({ items }) => items))
      .filter((item) => item.id === id)
      .map(() => room.vnum),
  );

describe('a copy', () => {
  test('has doors, levers, portals and company of its own, and its exits lead out', async () => {
    const { game, ann, bea, open } = await withCrypt();
    const copy = open('a', 'Ann');
    bea.type('down');
    const doors = () =>
      [copy.rooms.get(STAIR), copy.rooms.get(HALL), game.room(STAIR)].map(
        ({ exits }) => exits.find(({ data }) => data.door).state,
      );
    ann.type('pull lever');
    expect(doors()).toEqual(['open', 'open', 'closed']);
    expect(ann.type('where')).not.toContain('Bea');
    ann.type('yell Hello');
    expect(bea.read()).not.toMatch(/Hello|lever/);
    ann.type('enter mirror');
    expect(ann.player.room).toBe(copy.rooms.get(TOMB));
    for (const way of ['south', 'south', 'up']) ann.type(way);
    expect(ann.player.room).toBe(game.room(GATE));
  });

  test("is reset on its own clock, within limits of its own, and leaves others' rooms alone", async () => {
    const resets = [...CRYPT.resets, { mob: DOG, room: SQUARE, count: 1 }];
    const { game, ann, open } = await withCrypt({ crypt: { resets } });
    const [first, second] = [open('a', 'Ann'), open('b', 'Bea')];
    const wights = () => [first, second].map((copy) => copy.rooms.get(TOMB).characters.length);
    die(first.rooms.get(TOMB).characters[0], ann.player);
    expect([...wights(), game.room(TOMB).characters.length]).toEqual([0, 1, 1]);
    game.pass(2 * PULSES.tick + PULSES.second);
    expect(wights()).toEqual([1, 1]);
    expect(game.world.allMobsOf(game.world.mobPrototypes.get(DOG))).toHaveLength(1);
  });

  test("keeps its mobs in, and its scavengers' hands off what players drop", async () => {
    const { game, ann, open } = await withCrypt();
    const copy = open('a', 'Ann');
    const sword = game.make(SWORD, ann.player);
    ann.type('drop sword');
    const bats = [1, 2, 3, 4, 5].map(() => game.spawn(BAT, ann.player.room));
    game.pass(5 * PULSES.tick);
    expect(bats.map(({ room }) => room)).toEqual(bats.map(() => copy.rooms.get(STAIR)));
    expect(sword.holder).toBe(copy.rooms.get(STAIR));
  });

  test('can be left by magic, and not entered by it', async () => {
    const { game, ann, bea, open } = await withCrypt();
    bea.type('follow ann');
    ann.type('group bea');
    const copy = open('a', 'Ann');
    const cast = (to, actor, victim) =>
      transport({ to }, { actor: actor.player, victim: victim.player, level: 50 });
    cast('target', bea, ann);
    cast('caster', ann, bea);
    expect([...copy.players]).toEqual([ann.player]);
    cast('caster', bea, ann);
    expect(ann.player.room).toBe(game.room(GATE));
  });

  test('is shown to clients with the numbers of its area, and its own', async () => {
    const { game, open } = await withCrypt();
    const cid = await game.login('Cid', { client: { structured: true } });
    open('a', 'Cid');
    expect(cid.messages.findLast(({ name }) => name === 'Room.Info').data).toMatchObject({
      num: STAIR,
      instance: 1,
      exits: { n: HALL, u: GATE },
    });
  });

  test('changes with its area, online or from the file', async () => {
    const { game, zeus, ann, open } = await withCrypt();
    const copy = open('a', 'Ann');
    zeus.type(`instances goto 1 ${TOMB}`);
    zeus.type('redit name Ossuary');
    zeus.type('dig east 103');
    expect(zeus.player.room).toBe(copy.rooms.get(103));
    expect([game.room(TOMB).data.name, copy.rooms.get(TOMB).data.name]).toEqual(['Ossuary', 'Ossuary']);
    zeus.type('savearea');

    const sword = game.make(SWORD, ann.player);
    ann.type('drop sword');
    const rooms = { [TOMB]: { name: 'Tomb' } };
    writeFileSync(join(game.folder, 'areas/crypt.yaml'), JSON.stringify({ name: 'Crypt', rooms }));
    zeus.type('loadarea crypt.yaml');
    expect([...copy.rooms.keys()]).toEqual([TOMB]);
    expect([ann.player.room, sword.holder]).toEqual([game.room(SQUARE), game.room(GATE)]);
    expect(itemsIn(game, SQUARE).filter((name) => name === 'a mirror')).toHaveLength(1);
    expect(copy.mobs.size).toBe(0);
  });

  test('is refused past the limit, which closing one lifts', async () => {
    const { game, zeus } = await withCrypt({ crypt: { resets: [] } });
    const area = game.world.areas.get('crypt.yaml');
    while (area.instances.size < INSTANCE_LIMITS.ofOneArea)
      openInstance(game.world, area, { emptyPulses: 99 });
    expect(lua(zeus, 'mud.instance "crypt.yaml"')).toContain('500 instances of crypt.yaml are open');
    zeus.type('instances close 7');
    expect(lua(zeus, 'mud.instance("crypt.yaml").id')).toBe('501');
  });
});

describe('closing', () => {
  test('waits until it has stood empty, and leaves nothing of its own behind', async () => {
    const { game, ann, open } = await withCrypt();
    const census = () => [
      game.world.allMobs().length,
      ...[...game.world.objectPrototypes.values()].map(({ count }) => count),
    ];
    const before = census();
    const copy = open('a', 'Ann');
    game.pass(UNTIL_CLOSED);
    ann.type('recall');
    game.pass(290 * PULSES.second);
    expect(copy.isOpen).toBe(true);
    game.pass(12 * PULSES.second);
    expect([copy.isOpen, ...census()]).toEqual([false, ...before]);
  });

  test('brings out corpses, dropped things, players and pets', async () => {
    const { game, zeus, ann, bea, open } = await withCrypt();
    const copy = open('a', 'Ann', 'Bea');
    const pet = game.spawn(BAT, bea.player.room);
    makePet(pet, bea.player);
    const [kept, dropped, hidden] = [ann, bea, bea].map(({ player }) => game.make(SWORD, player));
    bea.player.gold = 7;
    for (const line of ['put 1.sword chest', 'drop 1.sword', 'drop 7 coins']) bea.type(line);
    die(ann.player, undefined);
    zeus.type('instances close 1');
    expect(ann.read()).toContain('What you lost in The Crypt now lies at "Square"');
    expect([bea.player.room, pet.room]).toEqual([game.room(GATE), game.room(GATE)]);
    expect([kept, dropped, hidden].map((item) => placesOf(game, item))).toEqual([[SQUARE], [GATE], [GATE]]);
    expect(itemsIn(game, GATE)).toContain('7 gold coins');
    expect([copy.mobs.size, pet.prototype.alive.has(pet)]).toEqual([0, true]);
  });

  test('a corpse can be reclaimed before that, and a dropped link only delays it', async () => {
    const { game, ann, bea, open } = await withCrypt();
    const copy = open('a', 'Ann', 'Bea');
    const sword = game.make(SWORD, ann.player);
    die(ann.player, undefined);
    ann.type('reclaim');
    expect(placesOf(game, sword)).toEqual([SQUARE]);
    bea.drop();
    game.passUntil(() => !copy.isOpen);
    expect((await game.login('Bea')).player.room).toBe(game.room(GATE));
  });
});

describe.each(RESTARTS)('after %s', (_, restart) => {
  test('players are at the way in with their pets, and each thing is in one place', async () => {
    const { game, ann, bea, open } = await withCrypt();
    open('a', 'Ann', 'Bea');
    open('b', 'Bea');
    makePet(game.spawn(DOG, bea.player.room), bea.player);
    const [kept, dropped, regained] = [ann, bea, bea].map(({ player }) => game.make(SWORD, player));
    bea.type('drop all.sword');
    await settle(game);
    bea.type('get sword');
    const [held, left] = regained.holder === bea.player ? [regained, dropped] : [dropped, regained];
    die(ann.player, undefined);

    const next = await restart(await restart(game));
    const back = await next.login('Bea');
    expect(back.read()).toContain('are now back where you went in');
    expect(next.room(GATE).characters.map(({ name }) => name)).toEqual(['Bea', 'a dog']);
    expect([kept, held, left].map((item) => placesOf(next, item))).toEqual([[SQUARE], [GATE], [GATE]]);
    expect(itemsIn(next, GATE)).toEqual(['a sword']);
    expect(itemsIn(next, STAIR)).toEqual(['a chest', 'a lever', 'a mirror']);
    expect(next.room(TOMB).characters.map(({ vnum }) => vnum)).toEqual([WIGHT]);
  });

  test('what a closing brought out is there once', async () => {
    const { game, zeus, ann, open } = await withCrypt();
    open('a', 'Ann');
    const sword = game.make(SWORD, ann.player);
    ann.type('drop sword');
    await settle(game);
    zeus.type('instances close 1');
    expect(placesOf(await restart(game), sword)).toEqual([GATE]);
  });
});
