import { getHeapStatistics } from 'node:v8';
import { expect, test } from 'vitest';
import { luaSandbox, STATE_FILE } from '../support/lua-sandbox.ts';

const MIB = 2 ** 20;
const hold = (kib) => `held = {} for i = 1, ${kib} // 16 do held[i] = ("x"):rep(16 * 1024) end`;
const CHURN = 'for i = 1, 5000 do local garbage = { i } end';

function crowded() {
  const sandbox = luaSandbox({ memoryBudgetBytes: 9 * MIB });
  const hoarders = [sandbox.open(), sandbox.open()];
  for (const { run } of hoarders) run(hold(4096), true);
  return { ...sandbox, hoarders };
}

test('the budget is a fifth of the heap unless it is given', () => {
  expect(luaSandbox().runtime.memory.budgetBytes).toBe(Math.floor(getHeapStatistics().heap_size_limit / 5));
});

test.each([true, false])('a state that takes more than its share is stopped (loading: %s)', (loading) => {
  const { open, runtime } = crowded();
  const late = open();
  expect(late.fail(`pcall(function() ${hold(4096)} end)`, loading)).toMatchObject({
    limit: 'memory',
    blamed: true,
    message: expect.stringMatching(
      /^test:1: script stopped: all scripts together hold more than 9 MiB of memory, and this state holds 3.\d MiB where its share is 3 MiB$/,
    ),
  });
  late.state.close();
  expect(runtime.memory.usedBytes / MIB).toBeCloseTo(8, 0);
});

test('closing a state gives its share back', () => {
  const { open, hoarders, runtime } = crowded();
  hoarders[0].state.close();
  const late = open();
  late.run(hold(4096), true);
  expect(runtime.memory.usedBytes).toBeGreaterThan(0);
  for (const { state } of [late, ...hoarders]) state.close();
  expect(runtime.memory.usedBytes).toBe(0);
});

test('when the budget is exceeded, small states run and large ones stop until they let go', () => {
  const { open, hoarders, runtime } = crowded();
  for (let count = 0; count < 20; count++) open().run(`${hold(192)} ${CHURN}`, true);
  expect(runtime.memory.usedBytes).toBeGreaterThan(9 * MIB);
  expect(hoarders[0].fail(CHURN).message).toContain('all scripts together');
  hoarders[0].run(`held = nil ${CHURN}`);
  hoarders[1].run(CHURN);
});

test('a state that others have crowded out can still save', () => {
  const { open } = luaSandbox({ memoryBudgetBytes: 2 * MIB });
  const first = open();
  first.run('require "serialize" quests = {} for i = 1, 5000 do quests[i] = { done = i } end');
  for (let count = 0; count < 10; count++) open().run(hold(192));
  expect(first.fail(CHURN).message).toContain('all scripts together');
  first.run(`io.open("${STATE_FILE}", "w"):write((serialize.save("quests"))):close()`, true);
  expect(String(first.file.content)).toContain('quests[5000].done = 5000');
});

test.each(['{}', '("x"):rep(2000000)'])('being stopped again and again is no way to grow, by %s', (piece) => {
  const { open, runtime } = crowded();
  const late = open();
  late.run('held = {}');
  for (let call = 0; call < 40; call++) late.fail(`while true do held[#held + 1] = ${piece} end`);
  late.state.memoryUsed();
  expect(runtime.memory.usedBytes).toBeLessThan(11.7 * MIB);
});

test.each([
  ['keys that a table still remembers count', '-i', MIB],
  ['the room of an emptied list counts', 'i', MIB / 4],
])('%s against the budget, but not the quota', (_, key, least) => {
  const { open, runtime } = luaSandbox();
  const { run, state } = open();
  run(`t = {} for i = 1, 20000 do t[${key}] = i end for i = 1, 20000 do t[${key}] = nil end`);
  expect(state.memoryUsed()).toBeLessThan(MIB / 10);
  expect(runtime.memory.usedBytes).toBeGreaterThan(least);
});
