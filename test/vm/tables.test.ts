/** Tables change their form as they are used, and instructions remember where keys were. No script may notice. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { luaSandbox } from '../support/lua-sandbox.ts';

const NAMES = [...'abcdefghijk'].map((name) => `"${name}"`);
const KEYS = [...NAMES, ...'0 -1 1.5 true object print long'.split(' ')];
const key = fc.oneof(fc.constantFrom(...KEYS), fc.integer({ min: 1, max: 6 }).map(String));

/** Each is a piece of Lua, and what it does to a Map, which keeps the order of insertion too. */
type Step = [code: string, apply: (model: Map<string, number>) => void];

const setting = (at: string, value: number, code: string): Step => [code, (model) => model.set(at, value)];
const run = (from: number, count: number) => Array.from({ length: count }, (_, at) => String(from + at));

const step: fc.Arbitrary<Step> = fc.oneof(
  fc.tuple(key, fc.nat(99)).map(([at, value]) => setting(at, value, `t[${at}] = ${value}`)),
  fc.tuple(key, fc.nat(99)).map(([at, value]) => setting(at, value, `rawset(t, ${at}, ${value})`)),
  fc
    .tuple(fc.constantFrom(...'abc'), fc.nat(99))
    .map(([at, n]) => setting(`"${at}"`, n, `set_${at}(t, ${n})`)),
  key.map((at): Step => [`t[${at}] = nil`, (model) => model.delete(at)]),
  fc
    .tuple(fc.constantFrom(1, 1, 2, 7, 31), fc.nat(60), fc.boolean())
    .map(([from, count, adding]): Step => [
      `for i = ${from}, ${from + count - 1} do t[i] = ${adding ? 7 : 'nil'} end`,
      (model) => run(from, count).forEach((at) => (adding ? model.set(at, 7) : model.delete(at))),
    ]),
  fc
    .nat(2)
    .map((kept): Step => [
      `n = 0 for k in pairs(t) do if n % 3 ~= ${kept} then t[k] = nil end n = n + 1 end`,
      (model) => [...model.keys()].forEach((at, n) => n % 3 === kept || model.delete(at)),
    ]),
);

const start = fc.tuple(
  fc.array(fc.boolean(), { maxLength: 110, size: 'max' }),
  fc.subarray(NAMES.slice(0, 3)),
);

const HELPERS = `object, long = {}, ("x"):rep(99)
  for _, name in ipairs { "a", "b", "c" } do _G["set_" .. name] = load("local t, n = ... t." .. name .. " = n") end
  local names = { [object] = "object", [print] = "print", [long] = "long" }
  function show(t)
    local shown = {}
    for k, v in pairs(t) do
      assert(t[k] == v)
      shown[#shown + 1] = (names[k] or type(k) == "string" and '"' .. k .. '"' or tostring(k)) .. "=" .. v
    end
    assert((#t == 0 or t[#t]) and not t[#t + 1])
    return table.concat(shown, " ") .. "|" .. (t.a or "") .. "|" .. (t.k or "") .. "|" .. (t[2] or "")
  end`;

const show = (model: Map<string, number>) =>
  [
    Array.from(model, ([at, value]) => `${at}=${value}`).join(' '),
    ...['"a"', '"k"', '2'].map((at) => model.get(at)),
  ].join('|');

test('a table has what was put in it, in that order', () => {
  const { run: lua } = luaSandbox({ limits: { callWork: 1e8 } }).open();
  lua(HELPERS);
  const property = fc.property(
    start,
    fc.array(step, { maxLength: 40, size: 'max' }),
    ([items, names], steps) => {
      const parts = [
        ...names.map((name) => `[${name}] = 1`),
        ...items.map((present) => (present ? '1' : 'nil')),
      ];
      const keys = [...run(1, items.length).filter((_, at) => items[at]), ...names];
      const model = new Map(keys.map((at) => [at, 1]));
      const code = steps.map(([line]) => `${line} seen[#seen + 1] = show(t)`);
      const expected = steps.map(([, apply]) => (apply(model), show(model)));
      expect(lua(`local t, seen = { ${parts} }, {} ${code.join('\n')} return table.unpack(seen)`)).toEqual(
        expected,
      );
    },
  );
  fc.assert(property, { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 300) });
});

test('one instruction follows changes to the tables that it has met', () => {
  const code = `local base, seen = { name = "base" }, {}
    local meta = { __index = base }
    local t = setmetatable({}, meta)
    local function read() seen[#seen + 1] = t.name or "none" end
    local function write(into, value) into.name = value end
    read() write(base, "changed") read() write(t, "own") read() write(t, nil) read()
    meta.__index = function() return "made" end read()
    meta.__index = nil read()
    meta.__index = { other = 1, name = "again" } read()
    write({}, 1) meta.__newindex = function(_, _, value) seen[#seen + 1] = value end
    write(t, "caught") write(setmetatable({}, meta), "too")
    return table.concat(seen, " ")`;
  expect(luaSandbox().open().run(code)).toEqual(['base changed own changed made none again caught too']);
});

test('writing to a library changes it for that state alone, however often the instruction has run', () => {
  const { open } = luaSandbox();
  const [one, other] = [open(), open()];
  one.run('for _, library in ipairs { { pi = 1 }, math, math } do library.pi = 3 end');
  expect([one.value('math.pi'), other.value('math.pi')]).toEqual([3, Math.PI]);
});

test('emptying a table from the front takes work in proportion', () => {
  const code =
    'local t = {} for i = 1, 9000 do t["k" .. i] = i end while next(t) do t[next(t)] = nil end return 1';
  expect(luaSandbox().open().run(code)).toEqual([1]);
});

test('a queue that never empties stays small', () => {
  const { run: lua, state } = luaSandbox({ limits: { callWork: 1e8 } }).open();
  lua('queue = { 1, 2 } for i = 3, 50000 do queue[i], queue[i - 2] = i, nil end');
  const { slots, items } = state.globals.get('queue').raw.value;
  expect(slots.length + items.length).toBeLessThan(100);
});

test('states that run one after the other share no variable', () => {
  const { open } = luaSandbox();
  const [one, other] = [open(), open()];
  one.run('local a, b = 1, 2 function sum() return a + b end');
  one.fail('local c = 4 function more() return c end error()');
  other.run('local a, b, c = 10, 20, 30');
  expect(one.value('sum() + more()')).toBe(7);
});
