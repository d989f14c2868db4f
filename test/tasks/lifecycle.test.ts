import { describe, expect, test } from 'vitest';
import { carryLimits } from '../../src/rules/items/carrying.ts';
import { PULSES } from '../../src/world/clock.ts';
import { ADMIN, logged, lua } from '../support/scripts.ts';
import { onTask, slay, taskGame } from '../support/tasks.ts';

const RATS = 'objectives = { { id = "rats", kill = 11, count = 2 } }';
const MINUTE = 60 * PULSES.second;

describe('choosing a task', () => {
  test('numbers keep their meaning after a task in the list is taken or given up', async () => {
    const ann = await taskGame({ a: RATS, b: RATS, c: RATS }).login('Ann');
    ann.type('task list');
    expect(ann.type('task accept 3')).toContain('accepted: C');
    expect(ann.type('task accept 1')).toContain('accepted: A');
    ann.type('north');
    expect(ann.type('task abandon 1')).toContain('abandoned: A');
    expect(ann.type('task abandon 1')).not.toContain('abandoned');
  });

  test('part of a name will do, and several that fit are numbered', async () => {
    const ann = await taskGame({ ratsone: RATS, ratstwo: RATS }).login('Ann');
    expect(ann.type('task acc RATS')).toContain('Which one? Give its number.\n1. RATSONE\n2. RATSTWO');
    expect(ann.type('task accept 2')).toContain('accepted: RATSTWO');
    expect(ann.type('task accept rats')).toContain('accepted: RATSONE');
  });

  test.each([
    'accept %',
    'show [',
    'finish 0',
    'abandon 99999999999999999999',
    'show &R',
    'reply x',
    'stats',
    '%s',
  ])('`task %s` is only text', async (line) => {
    const { game, ann } = await onTask({ job: `description = "100%s sure, $$5", ${RATS}` });
    expect(ann.type(`task ${line}`)).toMatch(/no such task|Nobody here|task list/);
    expect(ann.type('task show job')).toContain('100%s sure, $5');
    expect(logged(game)).not.toContain('Error');
  });

  test('the giver must be present, and the player standing', async () => {
    const game = taskGame({ job: '' });
    const ann = await game.login('Ann');
    ann.type('rest');
    expect(ann.type('task accept job')).toContain('standing');
    ann.type('stand');
    ann.type('north');
    expect(ann.type('task accept job')).toContain('no such task');
    for (const line of ['south', 'task accept job', 'north']) ann.type(line);
    expect(ann.type('task finish job')).toContain('must go to the clerk');
    (await game.login('Admin', ADMIN)).type('slay clerk');
    expect(ann.type('task show job')).toContain('Hand in to: the clerk (Hall)');
  });

  test('a giver with more tasks than a list shows still gives each by name', async () => {
    const ann = await taskGame(
      Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`t${n}`, ''])),
    ).login('Ann');
    expect(ann.type('task list')).toMatch(/60\. T\d+ \(available\)\nThere are more/);
    expect(ann.type('task accept t9')).toContain('accepted: T9\n');
  });

  test('twenty is the most', async () => {
    const { ann } = await onTask(Object.fromEntries(Array.from({ length: 21 }, (_, n) => [`t${n}`, RATS])));
    expect(ann.type('task accept t20')).toContain('You have 20 tasks.');
  });
});

describe('who is offered a task', () => {
  test('levels, prerequisites and `available`, of which only false refuses', async () => {
    const ann = await taskGame({
      first: '',
      hard: 'min_level = 5',
      second: 'requires = { "first" }',
      never: 'available = function () return false end',
      always: 'available = function () end',
      absent: 'reward = { item = 999 }',
    }).login('Ann');
    expect(ann.type('task available').match(/[A-Z]{4,}/g)).toEqual(['ALWAYS', 'FIRST']);
    expect(ann.type('task accept hard')).toContain('not experienced enough');
    expect(ann.type('task accept second')).toContain('no such task');
    ann.type('task accept first');
    ann.type('task finish first');
    expect(ann.type('task available').match(/[A-Z]{4,}/g)).toEqual(['ALWAYS', 'SECOND']);
    expect(ann.type('task history')).toContain('FIRST');
  });

  test('a draft is for staff and its testers', async () => {
    const game = taskGame({ job: 'draft = { "bob" }' });
    expect(
      (await game.login('Ann')).type('look') + (await game.login('Cid')).type('task accept job'),
    ).not.toMatch(/\(!\)|JOB/);
    expect((await game.login('Bob')).type('task list')).toContain('JOB (draft)');
    expect((await game.login('Admin', ADMIN)).type('task list')).toContain('JOB (draft)');
  });

  test('markers follow the task, and each hint is given once', async () => {
    const game = taskGame({ job: RATS });
    const ann = await game.login('Ann');
    expect(ann.read()).toMatch(/\(!\) The clerk is here\.\nThe clerk has a task for you\.\nHint:/);
    expect(ann.type('look')).not.toContain('Hint');
    expect(ann.type('task accept 1').match(/Hint/g)).toHaveLength(2);
    expect(ann.type('look')).not.toMatch(/\([!?]\)/);
    slay(game, ann, 11);
    slay(game, ann, 11);
    expect(ann.type('look')).toContain('(?) The clerk');
    ann.type('task finish');
    expect(ann.type('look')).not.toMatch(/\([!?]\)/);
  });

  test('a mob that gives no task is marked when it is the one to talk to, or to hand in to', async () => {
    const { game, ann } = await onTask({
      job: `stages = {
        { id = "ask", objectives = { { id = "word", talk = { 12, 13 }, says = "Baa." } } },
        { id = "report", receiver = 11 },
      }`,
    });
    game.spawn(11, ann.player.room);
    game.spawn(13, ann.player.room);
    expect(ann.type('look').match(/\(\?\) The \w+/g)).toEqual(['(?) The lamb']);
    ann.type('task talk');
    expect(ann.type('look').match(/\(\?\) The \w+/g)).toEqual(['(?) The rat']);
  });

  test('a look at mobs who have no part in any task runs no Lua', async () => {
    const game = taskGame({ job: RATS });
    const ann = await game.login('Ann');
    const { runtime } = game.game.scripting;
    const before = runtime.workDone;
    game.spawn(11, game.room(2));
    expect(ann.type('north')).toContain('The rat is here.');
    expect(runtime.workDone).toBe(before);
  });

  test('repeatable tasks wait their time', async () => {
    const { game, ann } = await onTask({
      free: 'repeatable = true',
      soon: 'repeatable = 2',
      daily: 'repeatable = "daily"',
    });
    for (const id of ['free', 'soon', 'daily']) ann.type(`task finish ${id}`);
    expect(ann.type('task accept free')).toContain('accepted');
    expect(ann.type('task accept soon')).toContain('again in 2 minutes');
    expect(ann.type('task accept daily')).toContain('again in 24 hours');
    await ann.answer('quit');
    for (let pulse = 0; pulse < 24 * 60 * MINUTE; pulse++) game.world.clock.advance();
    const again = await game.login('Ann');
    expect(again.type('task accept soon') + again.type('task accept daily')).toMatch(
      /accepted: SOON[^]*accepted: DAILY/,
    );
  });

  test('automatic tasks start by themselves, and one with no receiver finishes so', async () => {
    const automatic = (fields: string) => `return { name = "Auto", automatic = true, ${fields} }`;
    const files = {
      'lua/tasks/a.lua': automatic('objectives = { { id = "go", visit = 2 } }, reward = { gold = 3 }'),
      'lua/tasks/b.lua': automatic(`requires = "a", description = "Next.", ${RATS}`),
    };
    const ann = await taskGame({}, { files }).login('Ann');
    expect(ann.read()).toContain('Task accepted: Auto');
    expect(ann.type('north')).toMatch(/Task complete[^]*3 gold coins[^]*Next\./);
  });
});

describe('time limits', () => {
  test('a task whose time runs out offline cannot be handed in, though all was done', async () => {
    const { game, ann } = await onTask({ job: 'time_limit = 3, reward = { gold = 5 }' });
    game.pass(PULSES.tick);
    expect(ann.read()).toMatch(/JOB: [23] minutes left/);
    await ann.answer('quit');
    game.pass(3 * MINUTE);
    const again = await game.login('Ann');
    expect(again.read()).toContain('Time has run out');
    expect(again.type('task finish job')).toContain('You have failed');
    again.type('task abandon job');
    again.type('task accept job');
    expect(again.type('task finish job')).toContain('5 gold coins');
  });
});

describe('rewards', () => {
  const REWARD = 'reward = { exp = 7, gold = 5, item = { 23, 23 } }';
  const paid = ({ player }: Awaited<ReturnType<typeof onTask>>['ann']) => [
    player.profile.experience,
    player.gold,
    player.items.filter(({ vnum }) => vnum === 23).length,
  ];

  test('full hands lose nothing', async () => {
    const { game, ann } = await onTask({ job: REWARD });
    while (ann.player.inventory.length < carryLimits(ann.player).items) game.make(24, ann.player);
    ann.type('task finish');
    expect(paid(ann)).toEqual([7, 5, 2]);
  });

  test.each([
    ['fails', 'error("oops")'],
    ['runs away', 'while true do end'],
    ['hands the task in again', 'mud.interpret("task finish job")'],
  ])('they are paid once when `complete` %s', async (_what, code) => {
    const { ann } = await onTask({
      job: `${REWARD}, complete = function () mud.gain_gold(100); ${code} end`,
    });
    for (let tries = 0; tries < 3; tries++) ann.type('task finish job');
    expect(paid(ann)).toEqual([7, 105, 2]);
  });

  test('they are paid once when a hook that they set off runs away', async () => {
    const startup =
      'require "task"; function got_object () if not once then once = true; while true do end end end';
    const { ann } = await onTask({ job: REWARD }, { files: { 'lua/startup.lua': startup } });
    ann.type('task finish job');
    ann.type('task finish job');
    expect(paid(ann)).toEqual([7, 5, 2]);
  });

  test('callbacks can refuse, and all of them are called', async () => {
    const { game, ann } = await onTask({
      shut: 'accept = function () return false end',
      job: `objectives = { { id = "rat", kill = 11, done = "Squeak.", complete = function () send("objective") end } },
        complete = function (task) send("asked of ", task.id); return me.gold > 0 end,
        abandon = function () send("pity") end`,
    });
    expect(ann.type('task accept shut')).toContain('cannot take');
    expect(slay(game, ann, 11)).toContain('Squeak.\nobjective');
    expect(ann.type('task finish job')).toContain('asked of job\nYou cannot');
    expect(ann.type('task finish job')).toContain('You cannot');
    expect(ann.type('task abandon job')).toContain('pity');
  });

  test('supplies cannot be farmed by abandoning', async () => {
    const { game, ann } = await onTask({ job: `supplies = 24, ${RATS}` });
    for (const line of ['task abandon job', 'task accept job', 'drop key', 'task abandon job'])
      ann.type(line);
    expect(ann.type('task accept job')).toContain('again in 30 minutes');
    expect(game.world.objectPrototypes.get(24)!.count).toBe(1);
  });
});

describe('staff', () => {
  test('inspect, grant, advance, reset and count', async () => {
    const game = taskGame({
      job: `min_level = 9, reward = { gold = 5 }, objectives = { { id = "t", possess = 23 } }`,
    });
    const [ann, admin] = [await game.login('Ann'), await game.login('Admin', ADMIN)];
    expect(ann.type('task grant ann job')).not.toContain('Granted');
    expect(admin.type('task grant ann jbo')).toContain('There is no task "jbo"');
    expect(admin.type('task grant nobody job')).toContain('No player');
    expect(admin.type('task grant ann JOB')).toContain('Granted');
    expect(admin.type('task inspect ann')).toContain(
      'job, stage main: JOB (current) - bring a tail: not yet',
    );
    expect(admin.type('task advance ann job')).toContain('Advanced');
    expect(ann.type('task finish')).toContain('5 gold coins');
    expect(admin.type('task reset ann job')).toContain('Reset');
    expect(admin.type('task inspect ann')).toContain('No tasks');
    admin.type('task grant ann job');
    ann.type('task abandon job');
    const restarted = await game.restart();
    expect((await restarted.login('Admin')).type('task stats')).toMatch(/job +2 +1 +1/);
  });

  test('have no say over a superior, and do not learn that an invisible one is there', async () => {
    const game = taskGame({ job: RATS });
    const [junior, admin] = [await game.login('Junior', { level: 51 }), await game.login('Admin', ADMIN)];
    expect(junior.type('task grant admin job')).toContain('Admin is above you');
    admin.player.update({ wizinvis: 60 });
    expect(junior.type('task inspect admin')).toBe(junior.type('task inspect nobody'));
  });
});

describe('for clients and tools', () => {
  test('the log goes out as GMCP at each change and at login', async () => {
    const game = taskGame({ job: RATS });
    const client = { structured: true };
    let ann = await game.login('Ann', { client });
    const log = () => ann.messages.findLast((message) => 'name' in message && message.name === 'Char.Tasks');
    const entry = (status: string, done: number) => ({
      data: [{ id: 'job', name: 'JOB', status, objectives: [{ text: 'kill the rat', done, count: 2 }] }],
    });
    expect(log()).toMatchObject({ data: [] });
    ann.type('task accept job');
    slay(game, ann, 11);
    expect(log()).toMatchObject(entry('active', 1));
    await ann.answer('quit');
    ann = await game.login('Ann', { client });
    expect(log()).toMatchObject(entry('active', 1));
    ann.drop();
    ann = await game.login('Ann', { client });
    expect(log()).toMatchObject(entry('active', 1));
    slay(game, ann, 11);
    expect(log()).toMatchObject(entry('ready', 2));
    ann.type('task finish');
    expect(log()).toMatchObject({ data: [] });
  });

  test('a kill that moves many tasks on ends in a whole log, without one for each', async () => {
    const ids = Array.from({ length: 12 }, (_, n) => `t${n}`);
    const game = taskGame(Object.fromEntries(ids.map((id) => [id, RATS])));
    const ann = await game.login('Ann', { client: { structured: true } });
    const logs = () => ann.messages.filter((message) => 'name' in message && message.name === 'Char.Tasks');
    for (const id of ids) ann.type(`task accept ${id}`);
    game.pass(1);
    const before = logs().length;
    slay(game, ann, 11);
    game.pass(1);
    expect(logs().length - before).toBeLessThan(ids.length);
    expect(logs().at(-1)).toMatchObject({ data: ids.map((id) => ({ id, objectives: [{ done: 1 }] })) });
  });

  test('scripts can start a task, and read definitions and progress', async () => {
    const admin = await taskGame({ job: RATS }).login('Admin', ADMIN);
    admin.type('lua t = require "task"');
    expect(lua(admin, 't.start("job")')).toMatch(/true$/);
    expect(lua(admin, 't.start("job") or t.start("none")')).toBe('false');
    expect(lua(admin, 't.progress(t.ids()[1]).status')).toBe('active');
    expect(lua(admin, 't.definition("job").stages[1].objectives[1].attempt[1].kill[1]')).toBe('11');
  });

  test('whereis finds places and next steps, but no way through a lock and no secret', async () => {
    const places = `return { { places = { gate = 3, vault = 4 } }, { from = 2, to = 3, places = { hall = 1 } } }`;
    const { ann } = await onTask(
      { job: 'objectives = { { id = "a", buy = 20 }, { id = "b", visit = 3, secret = true } }' },
      { files: { 'lua/places.lua': places } },
    );
    expect(ann.type('whereis GAT')).toBe('Gate: 2n\n');
    expect(ann.type('whereis vault')).toContain('no open way');
    expect(ann.type('whereis hall')).toContain('You have not heard of that.');
    expect(ann.type('whereis job')).toBe('JOB\n  Buy a loaf: n\n');
  });
});
