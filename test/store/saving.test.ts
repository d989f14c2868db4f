import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { die } from '../../src/rules/combat/death.ts';
import { destroyItem, moveItem } from '../../src/rules/items/lifecycle.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { leaveGame } from '../../src/rules/presence.ts';
import { withContents } from '../../src/world/item.ts';
import { type TestConnection, PASSWORD, startGame, type TestGame, TWO_ROOMS } from '../support/game.ts';
import { afterCrash, connect, settle } from '../support/store.ts';

const [GEM, BAG, CAP, RAT] = [1, 2, 3, 1];
const AREA = {
  objects: {
    [GEM]: { keywords: 'gem', short: 'a gem', type: 'treasure' },
    [BAG]: { keywords: 'bag', short: 'a bag', type: 'container', capacity: 50 },
    [CAP]: { keywords: 'cap', short: 'a cap', type: 'armor', wear: ['head'], modifiers: { str: 2 } },
  },
  mobs: { [RAT]: { keywords: 'rat', short: 'a rat', flags: ['sentinel'] } },
};

const gemsOf = ({ player }: TestConnection) =>
  withContents(player.items).filter(({ vnum }) => vnum === GEM).length;
const corpsesIn = (game: TestGame, vnum: number) => game.room(vnum).items.filter((item) => item.state.owner);

function rewriteArea(game: TestGame, area: object) {
  writeFileSync(
    join(game.folder, 'areas/test.yaml'),
    JSON.stringify({ name: 'Test', rooms: TWO_ROOMS, ...area }),
  );
}

/** Nick has been saved with a gem and 100 coins, and Mira with nothing. */
async function nickAndMira() {
  const game = startGame({ area: AREA });
  const [nick, mira] = [await game.login('Nick'), await game.login('Mira')];
  game.make(GEM, nick.player);
  [nick.player.gold, mira.player.gold] = [100, 0];
  await Promise.all([nick.answer('save'), mira.answer('save')]);
  return { game, nick, mira };
}

describe('a character', () => {
  async function equipped() {
    const game = startGame({ area: AREA });
    const nick = await game.login('Nick', { level: 7, sex: 'f' });
    game.make(GEM, game.make(BAG, nick.player)).state.charges = 3;
    game.make(CAP, nick.player);
    for (const line of ['remove all', 'wear cap', 'north']) nick.type(line);
    nick.player.affects = [{ source: 'bless', level: 1, ticks: 5, modifiers: { hitroll: 1 } }];
    nick.player.recalculate();
    return { game, nick };
  }

  const likeness = ({ player }: TestConnection) => ({
    body: [player.level, player.sex, player.hit, player.move, player.gold, player.room.vnum],
    stats: [player.base, player.stat('str'), player.stat('hitroll')],
    affects: player.affects,
    profile: player.profile,
    items: withContents(player.items).map((item) => [
      item.id,
      item.name,
      item.slot,
      item.state,
      item.items.length,
    ]),
  });

  test('comes back from a shutdown as it was', async () => {
    const { game, nick } = await equipped();
    const before = likeness(nick);
    expect(likeness(await (await game.restart()).login('nICK'))).toEqual(before);
  });

  test('keeps items whose prototypes are gone, and rejoins them when they return', async () => {
    const { game, nick } = await equipped();
    const before = likeness(nick);
    rewriteArea(game, {});
    const bare = await game.restart();
    expect(likeness(await bare.login('Nick'))).toEqual(before);

    rewriteArea(game, { objects: { [GEM]: { keywords: 'gem', short: 'a new gem' } } });
    const again = await (await bare.restart()).login('Nick');
    expect(withContents(again.player.items).map(({ name }) => name)).toContain('a new gem');
  });

  test('starts in the start room when its own is gone', async () => {
    const { game } = await equipped();
    rewriteArea(game, { rooms: { 1: { name: 'Hall' } } });
    expect((await (await game.restart()).login('Nick')).player.room.vnum).toBe(1);
  });

  test.each([
    ['save', (nick: TestConnection) => nick.answer('save')],
    ['quit', (nick: TestConnection) => nick.answer('quit')],
  ])('is on the disk by the time that %s answers', async (_, act) => {
    const { game, nick } = await nickAndMira();
    nick.player.gold = 7;
    await act(nick);
    expect((await afterCrash(game).login('Nick')).player.gold).toBe(7);
  });

  test.each([
    [250, 240],
    [2000, 30],
  ])('is saved within a minute at %i ms a pulse, on a pulse of its own', async (pulse_ms, minute) => {
    const game = startGame({ settings: { pulse_ms } });
    for (const name of ['Nick', 'Mira', 'Omar']) await game.login(name);
    await settle(game);
    const pulses = new Map<string, number>();
    game.game.storage.checkpoints.collectStatesWith(
      ({ name }) => void pulses.set(name, game.world.clock.pulse),
    );
    for (let pulse = 0; pulse < minute; pulse++) {
      game.pass(1);
      await settle(game);
    }
    expect(new Set(pulses.values()).size).toBe(3);
  });

  test('takes trust that was set from outside, and saves trust that was set inside', async () => {
    const { game, nick, mira } = await nickAndMira();
    connect(game.folder).exec("UPDATE characters SET trust = 60 WHERE name = 'Nick'");
    mira.player.update({ trust: 55 });
    await nick.answer('save');
    game.pass(240);
    expect(nick.player.trust).toBe(60);
    const next = await game.restart();
    expect([(await next.login('Nick')).player.trust, (await next.login('Mira')).player.trust]).toEqual([
      60, 55,
    ]);
  });

  test('has its password hashed anew once the cost is raised', async () => {
    const { game } = await nickAndMira();
    await game.stop();
    const dearer = startGame({ folder: game.folder, settings: { passwords: { cost: 5 } } });
    await dearer.login('Nick');
    await dearer.stop();
    expect(
      connect(game.folder).prepare('SELECT password FROM characters ORDER BY name').pluck().all(),
    ).toEqual([expect.stringContaining('ln=4'), expect.stringContaining('ln=5')]);
  });

  test.each([
    ['record = substr(record, 1, 50)', /JSON/],
    ["record = json_set(record, '$.body.gold', 'lots')", /body\.gold/],
    ["record = json_set(record, '$.belongings.items[0].prototype', 99)", /no prototype/],
    ["record = json_set(record, '$.format', 99)", /newer Moonkeep/],
    ["password = ''", /password is damaged/],
  ])('that is damaged by %s fails only its own login', async (damage, logged) => {
    const { game } = await nickAndMira();
    await game.stop();
    const db = connect(game.folder);
    db.exec(`UPDATE characters SET ${damage} WHERE name = 'Nick'`);
    const row = () => db.prepare("SELECT * FROM characters WHERE name = 'Nick'").get();
    const damaged = row();

    const next = await game.restart();
    const nick = next.connect();
    await nick.answer('nick');
    expect(nick.prompt).toContain('password');
    expect(await nick.answer(PASSWORD)).toContain('The record of Nick is damaged');
    expect(next.logs.map(({ msg }) => msg)).toContainEqual(expect.stringMatching(logged));
    expect((await next.login('Mira')).player).toBeDefined();
    await next.stop();
    expect(row()).toEqual(damaged);
  });
});

describe('after a crash', () => {
  type Cast = Awaited<ReturnType<typeof nickAndMira>>;
  const WAYS: Record<string, (cast: Cast) => unknown> = {
    'by hand': ({ nick }) => [nick.type('give gem mira'), nick.type('give 40 coins mira')],
    'by the floor': ({ nick, mira }) => [
      nick.type('drop gem'),
      nick.type('drop 40 coins'),
      mira.type('get all'),
    ],
    'by a bag': ({ game, nick, mira }) => {
      game.make(BAG);
      for (const line of ['put gem bag', 'drop 40 coins']) nick.type(line);
      for (const line of ['get gem bag', 'get coins']) mira.type(line);
    },
    'by a mob and its corpse': ({ game, nick, mira }) => {
      const rat = game.spawn(RAT);
      for (const line of ['give gem rat', 'give 40 coins rat']) nick.type(line);
      mira.type('north');
      relocate(rat, mira.player.room);
      die(rat, undefined);
      mira.type('get all corpse');
    },
  };

  describe.each(['nick', 'mira'] as const)('that follows a save by %s alone', (saver) => {
    test.each(Object.keys(WAYS))('what was passed on %s exists once', async (way) => {
      const cast = await nickAndMira();
      WAYS[way]!(cast);
      await cast[saver].answer(saver === 'nick' ? 'quit' : 'save');

      const next = afterCrash(cast.game);
      const both = [await next.login('Nick'), await next.login('Mira')];
      expect(both.map((each) => [gemsOf(each), each.player.gold])).toEqual([
        [0, 60],
        [1, 40],
      ]);
    });
  });

  test('what changed between the slices of a long checkpoint is as new as the rest', async () => {
    const { game, nick, mira } = await nickAndMira();
    const { checkpoints, shared } = game.game.storage;
    let turns = 1;
    checkpoints.collectStatesWith(({ name }) => {
      // Outlasts a slice, so that the command runs after Nick has been taken and before Mira is.
      for (const end = performance.now() + 20; performance.now() < end;);
      if (name === 'Nick' && turns-- > 0) setImmediate(() => nick.type('give 10 coins mira'));
    });
    nick.player.gold -= 30;
    shared.set('bank', '30');
    await checkpoints.save(mira.player);
    const next = afterCrash(game);
    const purses = [await next.login('Nick'), await next.login('Mira')].map(({ player }) => player.gold);
    expect([purses, next.game.storage.shared.get('bank')]).toEqual([[60, 10], '30']);
  });

  test('saving hooks that pay one another for ever did not hold up the save', async () => {
    const { game, nick, mira } = await nickAndMira();
    const both = [nick.player, mira.player];
    game.game.storage.checkpoints.collectStatesWith((player) => {
      player.gold += 1;
      both.find((other) => other !== player)!.gold -= 1;
    });
    mira.player.gold = 100;
    await nick.answer('save');
    const next = afterCrash(game);
    expect((await next.login('Nick')).player.gold + (await next.login('Mira')).player.gold).toBe(200);
  });

  test('a coin, an item, a level and a skill were on the disk within 5 seconds, unasked', async () => {
    const { game, nick, mira } = await nickAndMira();
    const [omar, pia] = [await game.login('Omar'), await game.login('Pia')];
    await settle(game);
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    nick.player.gold = 7;
    game.make(CAP, mira.player);
    omar.player.level = 9;
    pia.player.setProficiency('kick', 77);
    // The last second is the disk's. A timer that is not due by now is lost, so a slow machine changes nothing.
    vi.advanceTimersByTime(4000);
    vi.useRealTimers();
    const records = connect(game.folder).prepare('SELECT record FROM characters ORDER BY name').pluck();
    await expect.poll(() => records.all().join()).toMatch(/a cap.*"gold":7,.*"level":9,.*"kick":77/);
  });

  test('what a saving hook passed on was saved with its receiver', async () => {
    const { game, nick, mira } = await nickAndMira();
    const gem = nick.player.items.find(({ vnum }) => vnum === GEM)!;
    game.game.storage.checkpoints.collectStatesWith(({ name }) => {
      if (name === 'Nick') moveItem(gem, mira.player);
      return Buffer.from(`-- ${name}`);
    });
    await nick.answer('save');
    const next = afterCrash(game);
    expect([gemsOf(await next.login('Nick')), gemsOf(await next.login('Mira'))]).toEqual([0, 1]);
    expect(String(next.game.storage.scriptState('Mira'))).toBe('-- Mira');
  });

  test('a save that a script asked for holds all that the script went on to do', async () => {
    const { game, nick } = await nickAndMira();
    const saved = game.game.storage.roster.save(nick.player);
    nick.player.gold = 1;
    await saved;
    expect((await afterCrash(game).login('Nick')).player.gold).toBe(1);
  });

  test('a record is there, and a damaged one is reported', async () => {
    const { game } = await nickAndMira();
    const bans = game.game.storage.table('bans', z.unknown());
    bans.set('good', { until: 5 });
    bans.set('bad', 'forever');
    await Promise.all([bans.save('good'), bans.save('bad')]);
    const next = afterCrash(game);
    expect([...next.game.storage.table('bans', z.object({ until: z.number() })).all]).toEqual([
      ['good', { until: 5 }],
    ]);
    expect(next.logs.at(-1)?.msg).toContain('"bad" of bans is damaged');
  });
});

describe("a player's corpse", () => {
  async function nickDiesInTheYard() {
    const { game, nick } = await nickAndMira();
    nick.type('north');
    die(nick.player, undefined);
    await settle(game);
    return game;
  }

  test('survives crashes until it is emptied', async () => {
    const next = afterCrash(afterCrash(await nickDiesInTheYard()));
    const nick = await next.login('Nick');
    expect([gemsOf(nick), nick.player.gold]).toEqual([0, 0]);
    for (const line of ['north', 'get all corpse']) nick.type(line);
    await nick.answer('save');

    const last = afterCrash(next);
    const again = await last.login('Nick');
    expect([gemsOf(again), again.player.gold, corpsesIn(last, 2)]).toEqual([1, 100, []]);
  });

  test('moves, once, to the start room when its own is gone', async () => {
    const game = await nickDiesInTheYard();
    rewriteArea(game, { rooms: { 1: { name: 'Hall' } } });
    const moved = await game.restart();
    rewriteArea(game, AREA);
    const last = await moved.restart();
    expect([corpsesIn(last, 1).length, corpsesIn(last, 2).length]).toEqual([1, 0]);
  });

  test('stays gone once destroyed', async () => {
    const game = await nickDiesInTheYard();
    destroyItem(game.world, corpsesIn(game, 2)[0]!, 'staff');
    await settle(game);
    expect(corpsesIn(afterCrash(game), 2)).toEqual([]);
  });
});

describe('a deleted character', () => {
  async function deleteNick() {
    const { game, nick } = await nickAndMira();
    const { roster, checkpoints } = game.game.storage;
    const { player } = nick;
    checkpoints.collectStatesWith((each) => (each === player ? Buffer.from('quests = 9') : undefined));
    die(player, undefined);
    player.update({ trust: 60 });
    await nick.answer('save');
    expect(roster.staff()).toEqual([{ name: 'Nick', rank: 60 }]);
    expect(roster.summary('Nick')).toMatchObject({ level: 1, trust: 60 });
    return { game, erase: () => (leaveGame(player), roster.delete(player)) };
  }

  test('leaves no record, state file or corpse', async () => {
    const { game, erase } = await deleteNick();
    await erase();
    const next = afterCrash(game);
    const { storage } = next.game;
    expect([storage.roster.has('Nick'), storage.scriptState('Nick'), corpsesIn(next, 1)]).toEqual([
      false,
      undefined,
      [],
    ]);
  });

  test('passes nothing to a namesake who comes before the deletion is written', async () => {
    const { game, erase } = await deleteNick();
    const other = connect(game.folder);
    other.exec('BEGIN EXCLUSIVE');
    erase().catch(() => {});
    await game.login('Nick', { sex: 'f' });
    other.exec('ROLLBACK');
    await settle(game);
    const next = afterCrash(game);
    expect(String(next.game.storage.scriptState('Nick'))).not.toContain('quests');
    expect((await next.login('Nick')).player).toMatchObject({ sex: 'female', trust: 1 });
  });
});

test('tells everyone concerned of a failed save, and loses nothing of someone who quit during it', async () => {
  const { game, nick, mira } = await nickAndMira();
  mira.player.update({ trust: 60 });
  const other = connect(game.folder);
  other.exec('BEGIN EXCLUSIVE');
  nick.player.gold = 7;
  const [quit, save] = await Promise.all([nick.answer('quit'), mira.answer('save')]);
  expect(quit).toMatch(/could not be saved: another program has locked the database/);
  expect(save + mira.read()).toMatch(/\[Storage\] Cannot save/);
  expect(save).not.toContain('Saved.');
  const back = await game.login('Nick');
  expect(back.player.gold).toBe(7);

  other.exec('ROLLBACK');
  await settle(game);
  expect((await afterCrash(game).login('Nick')).player.gold).toBe(7);
});
