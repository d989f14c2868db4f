import { describe, expect, test } from 'vitest';
import { RUNAWAY_SETUP, RUNAWAYS } from '../../bench/support/runaway-scripts.ts';
import { luaSandbox } from '../support/lua-sandbox.ts';

describe('a runaway is stopped at a named line, and the state goes on', () => {
  const { open, hostErrors } = luaSandbox({ limits: { callWork: 300_000 } });

  test.each(Object.entries(RUNAWAYS))('%s', (_, code) => {
    const { run, fail, value } = open();
    run(RUNAWAY_SETUP, true);
    expect(fail(code)).toMatchObject({
      message: expect.stringMatching(/^test:\d+: script stopped: /),
      blamed: true,
    });
    expect([value('1 + 1'), hostErrors]).toEqual([2, []]);
  });
});

/** Two states, where `mud.fire(name, hook)` calls a global of either. */
function twoStates(limits = {}) {
  const inner = [];
  const members = {
    fire: (_, [name, hook, loadOrSave]) =>
      void inner.push(states[name].state.callGlobal(hook, [], { loadOrSave })),
    send: (_, [text]) => sandbox.runtime.chargeOutput(text.length),
    invoke: (call) => call.charge(10_000),
    stop: (call) => call.stop('too many mobs'),
  };
  const sandbox = luaSandbox({ libraries: { mud: { members } }, limits });
  const states = { nick: sandbox.open(), mara: sandbox.open() };
  return { ...states, inner };
}

describe('one meter covers nested calls', () => {
  test('and blames the state that loops, not the one that set it off', () => {
    const { nick, mara, inner } = twoStates();
    mara.run('function hook()\n while true do end end');
    expect(nick.fail('pcall(mud.fire, "mara", "hook") went_on = true')).toMatchObject({
      limit: 'work',
      blamed: false,
    });
    expect(inner[0].failure).toMatchObject({ message: expect.stringMatching(/^test:2:/), blamed: true });
    expect(nick.value('went_on')).toBeUndefined();
  });

  test('and does not blame a hook that a loop keeps firing', () => {
    const { nick, mara, inner } = twoStates();
    mara.run('function hook() for i = 1, 70000 do end end');
    expect(nick.fail('while true do mud.fire("mara", "hook") end').blamed).toBe(true);
    expect(inner.at(-1).failure.blamed).toBe(false);
  });

  test('that set each other off for ever', () => {
    const { nick, mara } = twoStates();
    nick.run('function hook() mud.fire("mara", "hook") mud.fire("mara", "hook") end');
    mara.run('function hook() pcall(mud.fire, "nick", "hook") end');
    expect(nick.fail('hook()')).toMatchObject({ limit: 'depth', blamed: true });
  });

  test('that each recurse deeply, without exhausting the JS stack', () => {
    const { nick, mara, inner } = twoStates();
    const hook = (other) => `function hook(n)
      if (n or 0) < 150 then string.gsub("x", ".", function() hook((n or 0) + 1) end) else mud.fire("${other}", "hook") end
    end`;
    nick.run(hook('mara'));
    mara.run(hook('nick'));
    nick.run('hook()');
    expect(inner).toMatchObject([{ failure: { message: expect.stringMatching(/stack overflow/) } }]);
  });

  test('but a save finishes even when the call around it is nearly spent', () => {
    const { nick, mara, inner } = twoStates({ callWork: 50_000 });
    mara.run('function saving() for i = 1, 100000 do end end');
    expect(nick.fail('while true do mud.fire("mara", "saving", true) end').limit).toBe('work');
    expect(inner).toEqual([{ ok: true, values: [] }]);
  });

  test.each([
    ['while true do mud.send(("x"):rep(1000)) end', 'output'],
    ['for i = 1, 1000 do mud.invoke() end', 'work'],
    ['pcall(mud.stop)', 'game'],
  ])('and what the host does: %s', (code, limit) => {
    expect(twoStates().nick.fail(code).limit).toBe(limit);
  });
});

test('work is counted the same every time', () => {
  const { runtime, open } = luaSandbox();
  const cost = (count) => {
    const { run } = open();
    const before = runtime.workDone;
    run(`for i = 1, ${count} do end`);
    return runtime.workDone - before;
  };
  expect([cost(30_000) - cost(10_000), cost(10_000) - cost(10_000)]).toEqual([20_000, 0]);
});

test('a stop skips message handlers', () => {
  const { fail, log } = luaSandbox().open();
  expect(fail('xpcall(function() while true do end end, print)').message).toContain('too much work');
  expect(log).toEqual([]);
});

describe('the memory quota', () => {
  const small = () => luaSandbox({ limits: { memoryBytes: 1024 * 1024 } });

  test.each([
    ['tables', 'kept[#kept + 1] = { ("x"):rep(100):byte(1, -1) }'],
    ['strings', 'kept[#kept + 1] = ("x"):rep(20000)'],
    ['keys', 'kept[("x"):rep(10000) .. math.random(1e9)] = true'],
    ['upvalues', 'local s = ("x"):rep(20000) kept[#kept + 1] = function() return s end'],
    [
      'coroutines',
      'local f = coroutine.wrap(function(s) coroutine.yield() end) f(("x"):rep(20000)) kept[#kept + 1] = f',
    ],
    ['iterators', 'kept[#kept + 1] = ("x"):rep(20000):gmatch(".")'],
    ['compiled code', 'kept[#kept + 1] = load(("x = 1 "):rep(200))'],
  ])('catches a slow leak of %s', (_, leak) => {
    const { state, run, value } = small().open();
    run(`kept = {} function leak() ${leak} end`);
    let outcome = state.callGlobal('leak');
    for (let calls = 0; outcome.ok && calls < 300; calls++) outcome = state.callGlobal('leak');
    expect(outcome.failure).toMatchObject({
      limit: 'memory',
      message: expect.stringMatching(/^test:1: .*1 MiB/),
    });
    run('kept = nil');
    expect(value('#("x"):rep(500000)')).toBe(500_000);
    expect(state.memoryUsed()).toBeLessThan(20_000);
  });

  test('does not count garbage', () => {
    const { run } = small().open();
    expect(run('for i = 1, 300 do local s = ("x"):rep(50000) end return true')).toEqual([true]);
  });

  test('counts what the host holds for the state', () => {
    const held = [];
    const state = luaSandbox().runtime.open({ context: '', source: { read() {} }, held: () => held });
    const before = state.memoryUsed();
    held.push(state.run('local s = ("x"):rep(100000) return function() return s end').values[0]);
    expect(state.memoryUsed() - before).toBeGreaterThan(100_000);
  });
});
