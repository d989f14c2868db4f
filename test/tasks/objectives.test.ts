import { describe, expect, test } from 'vitest';
import { PULSES } from '../../src/world/clock.ts';
import { die } from '../../src/rules/combat/death.ts';
import { ADMIN, logged } from '../support/scripts.ts';
import { onTask, slay, taskGame } from '../support/tasks.ts';

const one = (objective: string) => ({ job: `objectives = { { id = "it", ${objective} } }` });

describe('kinds of objective', () => {
  test('kill counts any of its mobs, and no others', async () => {
    const { game, ann } = await onTask(one('kill = { 11, 13 }, count = 2'));
    expect(slay(game, ann, 12)).not.toContain('JOB');
    expect(slay(game, ann, 11)).toContain('JOB: kill the rat or the lamb - 1 of 2');
    expect(slay(game, ann, 13)).toContain('ready to hand in to the clerk');
    expect(slay(game, ann, 13)).not.toContain('JOB');
  });

  test('a kill counts for those of the group who are present, unless it is solo', async () => {
    const { game, ann } = await onTask({
      job: 'objectives = { { id = "a", kill = 11, count = 5 }, { id = "b", kill = 11, solo = true, text = "alone" } }',
    });
    const bob = await game.login('Bob');
    slay(game, bob, 11);
    bob.type('follow ann');
    ann.type('group bob');
    slay(game, bob, 11);
    bob.type('north');
    slay(game, bob, 11);
    expect(ann.type('task list')).toMatch(/1 of 5\n\s+alone: not yet/);
  });

  test('visit counts each room once, the one that the player stands in too', async () => {
    const { ann } = await onTask(one('visit = { 1, 2, 3 }, count = 3'));
    for (const way of ['north', 'south', 'north']) ann.type(way);
    expect(ann.type('task list')).toContain('2 of 3');
    expect(ann.type('north')).toContain('3 of 3');
  });

  test('get gains nothing from dropping and getting again', async () => {
    const { game, ann } = await onTask(one('get = 23, count = 2'));
    game.make(23);
    for (const line of ['get tail', 'drop tail', 'get tail']) ann.type(line);
    expect(ann.type('task list')).toContain('1 of 2');
    game.make(23);
    expect(ann.type('get tail')).toContain('2 of 2');
  });

  test('possess is recounted, looks in bags, and takes what it asked for from the hands', async () => {
    const { game, ann } = await onTask(one('possess = 23, count = 2'));
    for (const vnum of [21, 23, 23, 23]) game.make(vnum);
    expect(ann.type('get all')).toContain('ready to hand in');
    ann.type('drop tail');
    expect(ann.type('drop tail')).toContain('1 of 2');
    expect(ann.type('task finish')).toContain('not done all');
    ann.type('get all');
    ann.type('put all.tail bag');
    expect(ann.type('task finish')).toContain('in your hands, not in a bag');
    ann.type('get all bag');
    expect(ann.type('task finish')).toContain('Task complete');
    expect(ann.player.items.filter(({ vnum }) => vnum === 23)).toHaveLength(1);
  });

  test('collect drops only for those on the task, and only as often as it asks', async () => {
    const { game, ann } = await onTask(one('collect = 23, from = 11, count = 2'));
    const tails = game.world.objectPrototypes.get(23)!;
    slay(game, await game.login('Bob'), 11);
    expect(tails.count).toBe(0);
    for (let kill = 0; kill < 4; kill++) {
      slay(game, ann, 11);
      ann.type('drop tail');
    }
    expect(tails.count).toBe(2);
    expect(ann.type('task list')).toContain('0 of 2');
    ann.type('get all.tail');
    expect(ann.type('task finish')).toContain('Task complete');
    expect(tails.count).toBe(0);
  });

  test('collect does not count what was got some other way, and abandoning takes the drops back', async () => {
    const { game, ann } = await onTask(one('collect = 23, from = 11, count = 2'));
    slay(game, ann, 11);
    game.make(23);
    ann.type('get tail');
    expect(ann.type('task list')).toContain('1 of 2');
    ann.type('task abandon job');
    expect(game.world.objectPrototypes.get(23)!.count).toBe(1);
  });

  test('give wants the right mob, and one gift serves one task', async () => {
    const giving = one('give = 23, to = 10').job;
    const { game, ann } = await onTask({ job: giving, other: giving });
    game.spawn(11);
    game.make(23, ann.player);
    game.make(23, ann.player);
    expect(ann.type('give tail rat')).not.toContain('done');
    expect(ann.type('give tail clerk').match(/ready to hand in/g)).toHaveLength(1);
    expect(game.world.objectPrototypes.get(23)!.count).toBe(1);
  });

  test('bribe counts coins, and buy counts objects', async () => {
    const { ann } = await onTask({
      job: 'objectives = { { id = "a", bribe = 10, count = 30 }, { id = "b", buy = 20, count = 3 } }',
    });
    ann.player.gold = 100;
    expect(ann.type('give 10 coins clerk')).toContain('10 of 30');
    expect(ann.type('give 50 coins clerk')).toContain('30 of 30');
    ann.type('north');
    expect(ann.type('buy 2 loaf')).toContain('2 of 3');
  });

  test.each([
    ['wear = 22', 22, 'wear cap'],
    ['use = 20', 20, 'eat loaf'],
    ['drop = 23', 23, 'drop tail'],
    ['say = "Open, sesame"', 23, 'say well, OPEN sesame!'],
    ['command = "score"', 23, 'sco'],
  ])('%s counts only in its room', async (kind, vnum, line) => {
    const { game, ann } = await onTask(one(`${kind}, room = 2`));
    game.make(vnum, ann.player);
    game.make(vnum, ann.player);
    expect(ann.type(line)).not.toContain('JOB');
    ann.type('north');
    expect(ann.type(line)).toContain('ready to hand in');
  });

  test('repair', async () => {
    const { game, ann } = await onTask(one('repair = 22'));
    game.make(22, ann.player).state.wear = 50;
    ann.player.gold = 100;
    ann.type('north');
    expect(ann.type('repair cap')).toContain('ready to hand in');
  });

  test('an event comes from this state or from another', async () => {
    const { game, ann } = await onTask(one('event = "bell", count = 3, text = "ring"'));
    const admin = await game.login('Admin', ADMIN);
    admin.type('lua mud.signal("Ann", "task.notify", "gong"), mud.signal("Ann", "task.notify", "bell", 2)');
    expect(ann.type('task list')).toContain('2 of 3');
    admin.type('task accept job');
    expect(admin.type('lua require("task").notify("bell")')).toContain('1 of 3');
  });

  test("a plug-in's folder adds a kind, and a fault in it stops no other objective", async () => {
    const kind = `return {
      fields = { nap = "rooms" },
      hooks = { char_update = function (goal) if goal:has("nap", mud.room()) then goal:add(1) end end,
                killed_mob = function () error("oops") end },
    }`;
    const { game, ann } = await onTask(
      { job: 'objectives = { { id = "doze", nap = 1 }, { id = "rat", kill = 11 } }' },
      { files: { 'lua/plugins/naps/objectives/nap.lua': kind } },
    );
    expect(slay(game, ann, 11)).toContain('kill the rat - done');
    expect(logged(game)).toContain('nap.lua:4: oops');
    game.pass(PULSES.tick);
    expect(ann.read()).toContain('doze - done');
  });
});

describe('escorts', () => {
  const lambs = (game: ReturnType<typeof taskGame>) => [...game.world.mobPrototypes.get(13)!.alive];

  test('the mob waits where it is said to, follows, and is gone once it arrives', async () => {
    const { game, ann } = await onTask(one('escort = 13, from = 3, to = 1'));
    ann.type('north');
    expect(lambs(game)).toEqual([]);
    expect(ann.type('north')).toContain('The lamb is ready to follow you.');
    ann.type('south');
    expect(ann.type('south')).toContain('ready to hand in');
    expect(lambs(game)).toEqual([]);
  });

  test('it leaves with its player and comes back with them, once, also through a reload', async () => {
    const { game, ann } = await onTask(one('escort = 13, to = 3'));
    ann.type('north');
    await ann.answer('quit');
    expect(lambs(game)).toEqual([]);
    const again = await game.login('Ann');
    (await game.login('Admin', ADMIN)).type('luareload ann');
    expect(lambs(game).map(({ room }) => room.vnum)).toEqual([2]);
    expect(again.type('north')).toContain('ready to hand in');
  });

  test('arriving without it is not enough', async () => {
    const { game, ann } = await onTask(one('escort = 13, to = 3'));
    (await game.login('Admin', ADMIN)).type('transfer ann 3');
    expect(ann.player.room.vnum).toBe(3);
    expect(ann.type('task list')).toContain('not yet');
    expect(ann.type('whereis job')).toContain('2s');
  });

  test('its death fails the task', async () => {
    const { game, ann } = await onTask(one('escort = 13, to = 3'));
    die(lambs(game)[0]!, undefined);
    expect(ann.read()).toContain('failed. The lamb has died.');
    ann.type('north');
    expect(lambs(game)).toEqual([]);
  });
});

describe('stages and dialogue', () => {
  const SMUGGLER = `reward = { gold = 1 }, stages = {
    { id = "find", objectives = { { id = "parley", talk = 12, says = "Spare me, $n.", choices = {
      { id = "who", text = "Who are you?", says = "Nobody.", back = true },
      { id = "spare", text = "Run.", next = "mercy" },
      { id = "why", text = "Why?", says = "Gold.", choices = { { id = "no", text = "No." } } },
    } } } },
    { id = "justice", text = "He draws.", next = "end", objectives = { { id = "fight", kill = 11 } } },
    { id = "mercy", receiver = 12, reward = { gold = 20 }, thanks = "Bless you." },
  }`;
  const tasks = { job: SMUGGLER, sequel: 'requires = "job:mercy"' };

  test('a choice leads to a branch with its own receiver, reward and sequel', async () => {
    const { ann } = await onTask(tasks);
    expect(ann.type('task talk')).toContain('Nobody here');
    expect(ann.type('north')).toContain('(?) The smith is here.');
    expect(ann.type('task talk')).toMatch(/The smith says 'Spare me, Ann.'\n {2}1\. Who are you\?/);
    expect(ann.type('task reply 9')).toContain('from 1 to 3');
    expect(ann.type('task reply 1')).toMatch(/Nobody\.[^]*2\. Run/);
    expect(ann.type('task reply 2')).toContain('ready to hand in to the smith');
    expect(ann.type('task finish')).toMatch(/Bless you[^]*20 gold coins/);
    ann.type('south');
    expect(ann.type('task list')).toContain('SEQUEL');
  });

  test('a nested choice falls through to the stage below, and that ending opens no sequel', async () => {
    const { game, ann } = await onTask(tasks);
    for (const line of ['north', 'task talk', 'task reply 3', 'south']) ann.type(line);
    expect(ann.type('task reply 1')).toContain('Nobody here');
    ann.type('north');
    expect(ann.type('task reply 1')).toContain('He draws.');
    ann.type('south');
    slay(game, ann, 11);
    expect(ann.type('task finish')).toContain('1 gold coin.');
    expect(ann.type('task list')).not.toContain('SEQUEL');
  });

  test('one action does not count for two stages, and the first of `any` decides', async () => {
    const { game, ann } = await onTask({
      job: `stages = {
        { id = "a", objectives = { { id = "first", kill = 11 } } },
        { id = "b", any = true, objectives = { { id = "second", kill = 11 }, { id = "flee", visit = 2, next = "d" } } },
        { id = "c", next = "end", text = "Brave." }, { id = "d", text = "Wise." } }`,
    });
    expect(slay(game, ann, 11)).not.toContain('Brave');
    expect(ann.type('north')).toContain('Wise.');
  });
});
