import { describe, expect, test } from 'vitest';
import { failures, objective, thing, walk as walkAll, type World } from './support.ts';

/** These are about what one bot can do, so the other classes need not follow it. */
function walk({ tasks = {}, ...world }: World) {
  const alone = 'meant_for = { class = "warrior", once = true }';
  const entries = Object.entries(tasks).map(([id, fields]) => [id, `${alone}, ${fields}`]);
  return walkAll({ ...world, tasks: Object.fromEntries(entries) });
}

const walkOne = async (fields: string, world: World = {}) =>
  (await walk({ ...world, tasks: { job: objective(fields) } })).job!;
const yardLeadsEast = (exit: unknown) => ({ 2: { name: 'Yard', exits: { south: 1, north: 3, east: exit } } });

const STOUT_GATE = {
  3: {
    name: 'Gate',
    exits: { south: 2, east: { to: 4, door: 'locked', key: 24, flags: ['pickproof', 'nopassdoor'] } },
  },
};

describe('what the walker catches', () => {
  test('a locked door with no key', async () => {
    const { failure, transcript, place, room } = await walkOne('visit = 4', { rooms: STOUT_GATE });
    expect(failure).toBe(
      'lua/tasks/job.lua:3: Stuck at stage "main", objective "goal" (go to Vault), in room 1 (Hall), as a human warrior at level 1.\n' +
        'Cannot reach room 4 (Vault). The way east from room 3 (Gate) is locked. ' +
        'Cannot get object 24 (a key): it lies nowhere, no mob has it, and no reset loads it. It is pickproof.',
    );
    expect({ place, room }).toEqual({ place: { file: 'lua/tasks/job.lua', line: 3 }, room: 1 });
    expect(transcript).toContain('> task accept job');
  });

  test('a key behind its own door, or inside its own chest', async () => {
    const behind = await walkOne('visit = 4', { rooms: STOUT_GATE, resets: [{ object: 24, room: 4 }] });
    expect(behind.failure).toMatch(/is locked\. Cannot reach object 24 .* is in the way of that too/);
    const inside = await walkOne('get = 23', {
      objects: { 30: thing('chest', { type: 'container', lid: 'locked', key: 24, flags: ['pickproof'] }) },
      resets: [{ object: 30, room: 2, contains: [23, 24] }],
    });
    expect(inside.failure).toContain('Cannot open object 30 (a chest), which is locked');
  });

  test('a drop with no chance at all, though not a rare one', async () => {
    const dropping = (chance) => ({ resets: [{ mob: 11, room: 2, carries: [{ object: 23, chance }] }] });
    expect((await walkOne('possess = 23', dropping(0))).failure).toContain('Cannot get object 23');
    expect((await walkOne('possess = 23', dropping(0.1))).failure).toBeUndefined();
  });

  test('a count that would take for ever', async () => {
    expect((await walkOne('say = "heave", count = 1e15')).failure).toContain('more than 10000 attempts');
  });

  test('an item that never drops', async () => {
    const verdicts = await walk({
      tasks: { bring: objective('possess = 23'), collect: objective('collect = 23, from = 13') },
      resets: [{ mob: 11, room: 2 }],
    });
    expect(verdicts.bring!.failure).toContain('Cannot get object 23 (a tail): it lies nowhere');
    expect(verdicts.collect!.failure).toContain('Cannot find mob 13 (the lamb): none is alive');
  });

  test('progress that is lost on relog', async () => {
    const { failure, notes } = await walkOne('chant = "om", count = 3', {
      files: {
        'lua/objectives/chant.lua': `local times = 0
          return {
            fields = { chant = "text" },
            start = function(goal) goal:set(times) end,
            hooks = { speech = function(goal) times = times + 1; goal:set(times) end },
            attempt = function() return { { type = "say om" } } end,
          }`,
      },
    });
    expect(failure).toMatch(/Progress was lost on relog. Before: .* goal 1 of 3. After: .* goal 0 of 3/);
    expect(notes).toEqual([expect.stringContaining('can be finished without relogging')]);
  });

  test('an object that does not survive a relog', async () => {
    const { failure } = await walkOne('possess = 23, count = 2', {
      resets: [{ object: 23, room: 2, count: 2 }],
      files: { 'lua/startup.lua': 'require "task"\nfunction reconnected() mud.destroy_item(23) end' },
    });
    expect(failure).toMatch(/lost on relog. Before: .* goal 1 of 2. After: .* goal 0 of 2/);
  });

  test('a callback that relies on what is not saved', async () => {
    const { job } = await walk({
      tasks: {
        job: 'accept = function() _G.sworn = true end, complete = function() return sworn == true end',
      },
    });
    expect(job!.failure).toMatch(/Stuck handing the task in.*\nIt was not taken/);
    expect(job!.notes).toEqual([expect.stringContaining('is not saved')]);
  });

  test('a reward that is paid twice, or not at all', async () => {
    const withStartup = (code: string) =>
      walk({
        tasks: { job: 'reward = { gold = 5 }' },
        files: { 'lua/startup.lua': `require "task"\n${code}` },
      });
    const twice = await withStartup(`mud.on("entered_game", function()
      if require("task").finished("job") then mud.gain_gold(5) end end)`);
    expect(twice.job!.failure).toContain('The reward of 5 gold was paid a second time');
    expect((await withStartup('mud.gain_gold = function() end')).job!.failure).toContain(
      '5 gold was not paid',
    );
  });

  test('an objective that it has no way to attempt, and all that waits on it', async () => {
    const { bell, later } = await walk({
      tasks: { bell: objective('event = "rung", text = "ring it"'), later: 'requires = "bell"' },
    });
    expect(bell!.failure).toContain('No way to attempt it at stage "main", objective "goal" (ring it)');
    expect(later!.failure).toContain('Not walked. It needs "bell", which the bot could not finish');
  });

  test('a giver whom no exit leads to, a cycle, a time limit and a script error', async () => {
    const verdicts = await walk({
      tasks: {
        far: 'receiver = 10',
        hen: 'requires = "egg"',
        egg: 'requires = "hen"',
        rush: `time_limit = 5, ${objective('kill = 11, count = 2')}`,
        faulty: 'complete = function() error("oops") end',
      },
      rooms: { 9: { name: 'Island' } },
      resets: [
        { mob: 13, room: 9 },
        { mob: 11, room: 2 },
      ],
      files: { 'lua/tasks/far.lua': 'return { name = "Far", giver = 13 }' },
    });
    expect(verdicts.far!.failure).toMatch(
      /on the way to the giver[^]*leads to room 9 \(Island\)[^]*start_room/,
    );
    expect(verdicts.hen!.failure).toContain('among its own prerequisites');
    expect(verdicts.rush!.failure).toContain('The task has failed: "Time has run out."');
    expect(verdicts.faulty!.failure).toMatch(/faulty\.lua:3: oops/);
  });

  test('a target that cannot be killed', async () => {
    const verdicts = await walk({
      tasks: { ghost: objective('kill = 30'), smith: objective('kill = 12') },
      mobs: { 30: thing('ghost', { flags: ['immortal', 'sentinel'] }) },
      resets: [{ mob: 30, room: 2 }],
    });
    expect(verdicts.ghost!.failure).toContain('it has the flag "immortal"');
    expect(verdicts.smith!.failure).toContain('will not be drawn into a fight');
  });

  test('a move that a script refuses, and a game that has tasks switched off', async () => {
    const guard = 'require "task"\nfunction before_move() send("Halt!") return false end';
    const guarded = await walkOne('visit = 2', { files: { 'lua/startup.lua': guard } });
    expect(guarded.failure).toContain('did not let the bot through: "Halt!');
    const off = await walkOne('visit = 2', { files: { 'lua/startup.lua': '' } });
    expect(off.failure).toContain('does not require "task"');
  });
});

describe('what the walker can do', () => {
  const expectToPass = async (fields: string, world: World) =>
    expect(failures({ job: await walkOne(fields, world) })).toEqual([]);

  test('takes a key from a chest whose key a mob has', () =>
    expectToPass('visit = 4', {
      objects: { 30: thing('chest', { type: 'container', lid: 'locked', key: 31 }), 31: thing('key') },
      resets: [
        { object: 30, room: 3, contains: [24] },
        { mob: 11, room: 2, carries: [31] },
      ],
    }));

  test('pulls a lever', () =>
    expectToPass('visit = 4', {
      objects: { 30: thing('lever', { type: 'lever', to: 3, direction: 'east' }) },
      resets: [{ object: 30, room: 2 }],
    }));

  test('goes by portal, and comes back by recall', () =>
    expectToPass('visit = 9', {
      rooms: { 9: { name: 'Island' } },
      objects: { 30: thing('mirror', { type: 'portal', to: 9 }) },
      resets: [{ object: 30, room: 2 }],
    }));

  test('searches out a door, and fetches a boat', () =>
    expectToPass('visit = 9', {
      rooms: {
        ...yardLeadsEast({ to: 9, door: 'closed', keywords: 'reeds', flags: ['hidden', 'auto'] }),
        9: { name: 'Lake', sector: 'water_noswim', exits: { west: 2 } },
      },
      objects: { 30: thing('canoe', { type: 'boat' }) },
      resets: [{ object: 30, room: 3 }],
    }));

  test('waits for a shop to open, and buys a light for the dark', () =>
    expectToPass('get = 23', {
      rooms: { ...yardLeadsEast(9), 9: { name: 'Cave', flags: ['dark'], exits: { west: 2 } } },
      mobs: { 30: thing('chandler', { flags: ['sentinel'], shop: { hours: [15, 16] } }) },
      objects: { 30: thing('torch', { type: 'light', cost: 5000 }) },
      resets: [
        { mob: 30, room: 3, carries: [30] },
        { object: 23, room: 9 },
      ],
      files: {
        'lua/startup.lua':
          'require "task"\nmud.on("new_player", function() mud.interpret("remove all") mud.interpret("drop all") mud.interpret("sacrifice all") end)',
      },
    }));

  test('waits for resets, and tells namesakes apart', () =>
    expectToPass('collect = 23, from = 30, chance = 30, count = 2', {
      mobs: { 30: thing('rat', { level: 60, flags: ['sentinel'] }) },
      resets: [
        { mob: 11, room: 2 },
        { mob: 30, room: 2 },
      ],
    }));

  test('waits for more of what it can reach, though there are others that it cannot', async () => {
    const verdicts = await walk({
      tasks: { hunt: objective('kill = 11, count = 2'), gather: objective('give = 23, to = 10, count = 2') },
      resets: [2, 4].flatMap((room) => [
        { mob: 11, room },
        { object: 23, room },
      ]),
    });
    expect(Object.keys(verdicts)).toHaveLength(2);
    expect(failures(verdicts)).toEqual([]);
  });

  test('uses what it cannot carry', () =>
    expectToPass('use = 30, count = 4', {
      objects: { 30: thing('well', { type: 'fountain', flags: ['notake'] }) },
      resets: [{ object: 30, room: 3 }],
    }));

  test('plays each branch, and each prerequisite to the ending that is asked', async () => {
    const verdicts = await walk({
      tasks: {
        fork: `stages = {
          { id = "ask", objectives = { { id = "chat", talk = 10, says = "Well?", choices = {
            { id = "war", text = "War.", next = "fight" }, { id = "peace", text = "Peace.", next = "gift" } } } } },
          { id = "fight", next = "end", any = true, objectives = { { id = "rat", kill = 11 }, { id = "run", visit = 3 } } },
          { id = "gift", reward = { item = 24 } } }`,
        middle: 'requires = "fork", min_level = 20',
        vault: `requires = { "middle", "fork:gift" }, max_level = 3, draft = true, ${objective('visit = 4')}`,
      },
      resets: [{ mob: 11, room: 2 }],
    });
    expect(failures(verdicts)).toEqual([]);
    expect(Object.keys(verdicts)).toEqual([
      'fork (war, rat)',
      'fork (peace)',
      'fork (war, run)',
      'middle',
      'vault',
    ]);
  });
});
