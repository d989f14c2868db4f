import { describe, expect, test } from 'vitest';
import { HandleType, results, ScriptError } from '../../src/vm/index.ts';
import { luaSandbox, memorySource } from '../support/lua-sandbox.ts';

const withMud = (members, library = {}, options = {}) =>
  luaSandbox({ libraries: { mud: { members, ...library } }, ...options });

describe('host functions', () => {
  test('know the context of the state that calls them', () => {
    const { open } = withMud({ name: (call) => call.context });
    const [nick, mara] = [open(), open({ name: 'Mara' })];
    expect([nick.value('mud.name()'), mara.value('coroutine.wrap(mud.name)()')]).toEqual(['Nick', 'Mara']);
  });

  test('give no result, nil, or several', () => {
    const { run } = withMud({ none: () => undefined, null: () => null, two: () => results('é', 3e9) }).open();
    expect(run('return select("#", mud.none()), select("#", mud.null()), mud.two()')).toEqual([
      0,
      1,
      'é',
      3e9,
    ]);
  });

  test('give fresh tables, leaving out what is absent', () => {
    const info = { name: 'Nick', title: undefined, value: [4, 5], exits: new Map([[0, 'n']]) };
    const { run } = withMud({ info: () => info }).open();
    const code = `mud.info().value[1] = 9
      local t, keys = mud.info(), {}
      for key in pairs(t) do keys[#keys + 1] = key end
      return table.concat(keys, " "), t.value[1], #t.value, t.exits[0]`;
    expect(run(code)).toEqual(['name value exits', 4, 2, 'n']);
  });

  test('see tables live, and can copy plain data out of them', () => {
    const { state, value } = luaSandbox().open();
    const table = value('(function() t = { 1, "two", inner = { [true] = 1.5 } } return t end)()');
    expect(table.list()).toEqual([1, 'two']);
    expect(table.toData().get('inner')).toEqual(new Map([[true, 1.5]]));
    table.set('added', ['x']);
    table.setMetatable({ __index: (_, [, key]) => `no ${key}` });
    expect(value('t.other')).toBe('no other');
    expect(value('t.added[1]')).toBe('x');
    expect(table === state.globals.get('t')).toBe(true);
    expect(() => value('{ print }').toData()).toThrow('a table with a function in it');
    expect(() => value('(function() t.t = t return t end)()').toData()).toThrow('contains itself');
  });

  test('raise errors at the line of the caller', () => {
    const { fail, run } = withMud({
      refuse() {
        throw new ScriptError('100% refused');
      },
    }).open();
    expect(fail('\nmud.refuse()').message).toBe('test:2: 100% refused');
    expect(run('return pcall(mud.refuse)')).toEqual([false, 'test:1: 100% refused']);
  });

  test('that have a bug fail only the script, and are reported', () => {
    const { open, hostErrors } = withMud({ broken: (_, [table]) => table.get(1) });
    const { fail, value } = open();
    expect(fail('mud.broken()').message).toMatch(/^test:1: internal error: Cannot read/);
    expect(fail('coroutine.wrap(function() mud.broken() end)()').message).toMatch(/internal error/);
    expect(hostErrors).toHaveLength(2);
    expect(value('1 + 1')).toBe(2);
  });

  test('cannot carry a function into another state', () => {
    const { open } = luaSandbox();
    const outcome = open().state.call(open().value('function() end'));
    expect(outcome.failure.message).toMatch(/cannot be passed from one Lua state to another/);
  });
});

describe('host libraries', () => {
  test('are changed for one state only', () => {
    const { open } = withMud({ a: 1, b: 2 }, { explainMissing: () => '' });
    open().run(`mud.a = 5; string.upper = nil; getmetatable(mud).__index = {c = 3}
      getmetatable("").__index = {}; for key in pairs(math) do math[key] = nil end; assert(next(math) == nil)`);
    expect(open().run('return mud.a, mud.c, ("x"):upper(), math.floor(1.5)')).toEqual([1, undefined, 'X', 1]);
  });

  test('explain a missing member when it is called, and only then', () => {
    const { fail, run } = withMud(
      {},
      {
        explainMissing: (name) => `no mud.${name}`,
        lookup: (name, call) => (name === 'self' ? call.context : undefined),
      },
    ).open();
    expect(run('return mud.levle, mud.self')).toEqual([undefined, 'Nick']);
    expect(fail('mud.levle()').message).toBe('test:1: no mud.levle');
    expect(run('return pcall(function() mud.other(mud.self) end)')).toEqual([false, 'test:1: no mud.other']);
  });
});

describe('handles', () => {
  const [nick, ann] = [{ level: 3 }, { level: 3 }];
  const characters = new HandleType('mud_character');
  const live = new HandleType('character', {
    get: (target, key) => (key === 'double' ? (_, [self]) => live.unwrap(self).level * 2 : target[key]),
    set: (target, key, value) => (target[key] = value),
  });
  const { open } = withMud({
    me: () => characters.wrap(nick),
    live: () => live.wrap(ann),
    level: (_, [who]) => characters.unwrap(who)?.level,
  });

  test('are equal for the same target, and opaque', () => {
    const { run, fail } = open();
    const code =
      'return mud.me() == mud.me(), ({[mud.me()] = 1})[mud.me()], tostring(mud.me()), type(mud.me())';
    expect(run(code)).toEqual([true, 1, 'mud_character', 'userdata']);
    expect(run('return mud.level(mud.me()), (mud.level(mud.live())), getmetatable(mud.me())')).toEqual([
      3,
      undefined,
      false,
    ]);
    expect(fail('return mud.me().level').message).toBe('test:1: attempt to index a mud_character value');
  });

  test('can have properties and methods', () => {
    expect(open().run('local me = mud.live(); me.rank = 2; return me.level, me.rank, me:double()')).toEqual([
      3, 2, 6,
    ]);
  });
});

describe('calls', () => {
  test('skip a global that is not a function', () => {
    const { state, run } = luaSandbox().open();
    run('count = 1; function add(a, b) return a + b end');
    expect([state.callGlobal('count'), state.callGlobal('absent'), state.defines('add')]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    expect(state.callGlobal('add', [1, 2])).toEqual({ ok: true, values: [3] });
  });

  test('report file, line and traceback', () => {
    const source = memorySource({
      'startup.lua': 'local function inner() missing() end\nfunction looking()\n inner()\nend',
    });
    const { state } = luaSandbox().open({ source });
    state.runFile('../lua/startup.lua');
    expect(state.globals.get('looking').source).toEqual({ file: '../lua/startup.lua', line: 2 });
    expect(state.callGlobal('looking').failure).toEqual({
      message: "../lua/startup.lua:1: attempt to call a nil value (global 'missing')",
      traceback:
        "stack traceback:\n\t../lua/startup.lua:1: in function 'inner'\n\t../lua/startup.lua:3: in function 'looking'",
    });
  });

  test.each([
    ['error({ code = 7 })', 'test:1: error raised with { code = 7 }'],
    ['error()', 'test:1: error raised with nil'],
    ['error(setmetatable({}, { __tostring = function() return "custom" end }))', 'test:1: custom'],
    ['error(setmetatable({}, { __tostring = error }))', 'test:1: error raised with {}'],
    ['error("\\255", 0)', '\ufffd'],
  ])('describe %s', (code, message) => {
    expect(luaSandbox().open().fail(code).message).toBe(message);
  });

  test('go no further in a state that is closed while it runs', () => {
    const { state, log } = withMud({ quit: (call) => void call.state.close() }).open();
    expect(state.run('print(1) while true do pcall(mud.quit) print(2) end')).toEqual({
      ok: true,
      values: [],
    });
    state.run('print(3)');
    expect(log).toEqual(['1']);
  });

  test('go on in a state that closes another', () => {
    const { open } = withMud({
      kick: () => void other.state.run('mud.quit() print(2)'),
      quit: (call) => void call.state.close(),
    });
    const other = open();
    expect(open().value('mud.kick() or 5')).toBe(5);
    expect([other.state.closed, other.log]).toEqual([true, []]);
  });
});

describe('the console', () => {
  const { state } = luaSandbox().open();

  test.each([
    ['1 + 1, "text", nil', ['2', 'text', 'nil']],
    ['x = { 1, "a\\n", name = { [2.5] = true } }', []],
    ['=x', ['{ 1, "a\\n", name = { [2.5] = true } }']],
    ['local t = {} t.t = t return t', ['{ t = <cycle> }']],
  ])('runs %s', (code, printed) => {
    expect(state.evaluate(code)).toEqual({ status: 'done', printed });
  });

  test('tells unfinished code from wrong code', () => {
    expect(
      ['for i = 1, 2 do', 'x = {', 'x = [[', 'x = = 1', 'x = "a'].map((code) => state.evaluate(code).status),
    ).toEqual([...['incomplete', 'incomplete', 'incomplete'], ...['failed', 'failed']]);
  });

  test('cuts a huge table short', () => {
    expect(state.evaluate('local t = {} for i = 1, 9000 do t[i] = i end return t').printed[0]).toMatch(
      /\(8700 more\)/,
    );
  });
});

describe('coroutines', () => {
  function asking(options = {}) {
    const waiting = [];
    const ask = (call) => {
      waiting.push(call.suspend());
      return waiting.at(-1);
    };
    const sandbox = withMud({ ask }, {}, options);
    return { waiting, ...sandbox, ...sandbox.open() };
  }

  test('wait in a host function, through pcall, until resumed once', () => {
    const { state, value, waiting } = asking();
    const ends = [];
    const body = value('function(a) local _, b = pcall(mud.ask) return a .. b .. mud.ask() end');
    const coroutine = state.spawn(body, ['a'], { onEnd: (outcome) => ends.push(outcome) });
    waiting[0].resume('b');
    waiting[0].resume('ignored');
    expect(coroutine.alive).toBe(true);
    waiting[1].resume('c');
    expect([ends, coroutine.alive]).toEqual([[{ ok: true, values: ['abc'] }], false]);
  });

  test("can be a script's own, which it cannot then resume", () => {
    const { run, waiting, failures } = asking();
    run('co = coroutine.create(function() error(mud.ask()) end) coroutine.resume(co)');
    expect(run('return coroutine.resume(co, "forged")')[1]).toMatch(/waiting for the game/);
    waiting[0].resume('late');
    expect(failures).toMatchObject([
      { message: 'test:1: late', traceback: expect.stringContaining('test:1:') },
    ]);
  });

  test('are needed in order to wait', () => {
    expect(asking().fail('mud.ask()').message).toMatch(/^test:1: cannot wait here/);
  });

  test('end with cancelling or with their state', () => {
    const { state, value, waiting, log } = asking();
    const body = value('function() mud.ask() print("resumed") end');
    state.spawn(body).cancel();
    waiting[0].resume();
    state.spawn(body);
    state.spawn(body);
    waiting[1].resume();
    state.close();
    waiting[2].resume();
    expect(log).toEqual(['resumed']);
  });

  test('in the background do heavy work across turns, and can wait too', () => {
    const { state, value, turn, waiting } = asking();
    const body = value(`function(n)
      local function three() return 1, 2, 3 end
      local sum = 0
      for i = 1, n do sum = sum + select("#", pcall(three)) + #{ three() } end
      coroutine.yield("ignored")
      return sum + mud.ask()
    end`);
    let outcome;
    state.spawn(body, [40_000], { background: true, onEnd: (ended) => (outcome = ended) });
    let turns = 0;
    while (turn()) turns++;
    waiting[0].resume(1);
    while (turn());
    expect(turns).toBeGreaterThan(10);
    expect(outcome).toEqual({ ok: true, values: [280_001] });
  });

  test('in the background are paused in a long sort, which is stable', () => {
    const { state, value, turn, log } = asking();
    const body = value(`function()
      local rooms = {}
      for i = 1, 10000 do rooms[i] = { vnum = i, distance = i * 7919 % 100 } end
      table.sort(rooms, function(a, b) return a.distance < b.distance end)
      print(rooms[1].vnum, rooms[2].vnum, rooms[10000].distance)
    end`);
    const around = (step) => {
      log.push('slice');
      step();
    };
    state.spawn(body, [], { background: true, around });
    while (turn());
    expect(log.slice(-3)).toEqual(['slice', 'slice', '100\t200\t99']);
  });

  test.each(['', 'coroutine.yield()'])('in the background are stopped in the end (%s)', (pause) => {
    const { state, value, turn, failures } = asking({ limits: { jobWork: 500_000 } });
    state.spawn(value(`function() while true do ${pause} end end`), [], { background: true });
    while (turn());
    expect(failures).toMatchObject([
      { limit: 'work', message: expect.stringMatching(/^test:1: .*background job/) },
    ]);
  });
});
