import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/vm/index.ts';
import { luaSandbox, STATE_FILE } from '../support/lua-sandbox.ts';

const SAME = `function same(a, b, paired)
  if type(a) ~= "table" or type(b) ~= "table" then
    return a ~= a and b ~= b or a == b and (a ~= 0 or 1 / a == 1 / b)
  end
  if paired[a] or paired[b] then return paired[a] == b end
  paired[a], paired[b] = b, a
  for key, value in pairs(a) do if not same(value, b[key], paired) then return false end end
  for key in pairs(b) do if a[key] == nil then return false end end
  return true
end`;
const write = (text) =>
  `require "serialize" local f = io.open("${STATE_FILE}", "w") f:write(${text}) f:close()`;
const LOAD_BOTH_WAYS = `local direct, compiled = {}, {}
  setfenv(assert(loadfile("${STATE_FILE}")), direct)()
  assert(load(io.open("${STATE_FILE}"):read("a"), "=copy", "t", compiled))()`;

const bytes = fc.oneof(
  fc.uint8Array(),
  fc
    .constantFrom('end', 'nil', '_ENV', 'a b', 'a', '', '\r\n', '\n\r', '\x001', ']]', '"\\', 'é')
    .map((text) => Buffer.from(text)),
);
const luaString = bytes.map(
  (codes) => `"${[...codes].map((code) => `\\${String(code).padStart(3, '0')}`).join('')}"`,
);
const luaNumber = fc
  .oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.maxSafeInteger(), fc.nat(4))
  .map(String);
const key = fc.oneof(luaString, luaNumber, fc.constantFrom('true', 'false', '1/0', '-1/0'));
const scalar = fc.oneof(key, fc.constantFrom('0/0', '-0.0'));

describe('any plain data comes back as it was', () => {
  const { open } = luaSandbox();

  test('from save, with cycles and shared tables', () => {
    const table = fc.nat(4).map((index) => `t[${index}]`);
    const field = fc
      .tuple(table, key, fc.oneof(scalar, table))
      .map(([holder, k, v]) => `${holder}[${k}] = ${v}`);
    const property = fc.property(fc.array(field, { maxLength: 30, size: 'max' }), (fields) => {
      const { run } = open();
      run(`${SAME} local t = { [0] = {}, {}, {}, {}, {} } ${fields.join('\n')} data = t[0]`);
      run(write('(serialize.save("data"))'));
      expect(
        run(`${LOAD_BOTH_WAYS} return same(data, direct.data, {}), same(data, compiled.data, {})`),
      ).toEqual([true, true]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('from save_simple', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 4 }, scalar, tie('table')),
      table: fc
        .array(fc.tuple(key, tie('value')), { maxLength: 4 })
        .map((fields) => `{ ${fields.map(([k, v]) => `[${k}] = ${v}`)} }`),
    }));
    const property = fc.property(value, (source) => {
      const { run } = open();
      run(`${SAME} data = ${source} ${write('"data = ", serialize.save_simple(data)')}`);
      expect(run(`${LOAD_BOTH_WAYS} return same(data, direct.data, {})`)).toEqual([true]);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each([
    [600, '(serialize.save("data"))'],
    [99, '"data = ", serialize.save_simple(data)'],
  ])('nested %i deep', (depth, text) => {
    const { run } = open();
    run(`${SAME} data = {} for i = 1, ${depth} do data = { data } end ${write(text)}`, true);
    expect(
      run(`${LOAD_BOTH_WAYS} return same(data, direct.data, {}), same(data, compiled.data, {})`, true),
    ).toEqual([true, true]);
  });
});

test('save writes one assignment a line, and remembers tables between calls', () => {
  const { run } = luaSandbox().open();
  const code = `require "serialize"
    quests = { naga = { kills = 2, ["end"] = "a\\nb" }, [true] = 1.5 }
    local text, seen = serialize.save("quests")
    return text, (serialize.save("me.last", { [quests] = quests.naga }, seen))`;
  expect(run(code)).toEqual([
    'quests = {}\n  quests.naga = {}\n    quests.naga.kills = 2\n    quests.naga["end"] = "a\\\nb"\n  quests[true] = 1.5',
    'me.last = {}\n  me.last[quests] = quests.naga',
  ]);
});

test.each([
  ['save("absent")', "cannot save 'absent': there is no such variable"],
  ['save("t", { a = { print } })', 'cannot save t.a[1]: its value is a function'],
  ['save("t", { [{}] = 1 })', 'cannot save a field of t: its key is a table'],
  [
    'save_simple((function(t) t.t = t return t end)({}))',
    'the table contains itself or is nested too deeply; use serialize.save',
  ],
])('%s is refused', (call, message) => {
  expect(luaSandbox().open().fail(`require("serialize").${call}`).message).toBe(`test:1: ${message}`);
});

test('the host can save a value and load it apart from the globals', () => {
  const { state, value } = luaSandbox().open();
  const { text } = state.serialize('flags', value('{ raw = "\\255" }'));
  state.globals.set('loaded', state.loadData(text, 'saved').values[0]);
  expect(value('flags == nil and loaded.flags.raw == "\\255"')).toBe(true);
  expect(state.serialize('f', value('print')).failure.message).toMatch(/cannot save f/);
  expect(state.loadData(Buffer.from('print(1)'), 'saved').failure.message).toMatch(
    /^saved:1: attempt to call/,
  );
});

describe('a state file', () => {
  test.each([
    ['\ufeff-- Saved\r\n\r\nx = {}\r\n  x.a = "b\\\r\nc"\r\n', 'b\nc'],
    ['x = {} x.a = 1 + 2 -- edited by hand', 3],
    ['x = {}\n--[[\nx.a = 1\n]]', undefined],
    ['x = {} x.a = 0x10', 16],
    ['x = {} x.a = tostring "s"', 's'],
    ['x = {} x.a = math.pi', Math.PI],
    ['x = {} x.a = ("s").len x.a = x.a "four"', 4],
    ['x = {} x.a = true and "yes"', 'yes'],
  ])('is run as Lua: %j', (saved, expected) => {
    expect(luaSandbox().open({ saved }).run(`dofile("${STATE_FILE}") return x.a`)).toEqual([expected]);
  });

  test.each(['x = {}\nx.a.b = 1', 'x = {}\nx.a = "cut', 'x = {}\nx.a ='])(
    'that is damaged fails at its line: %j',
    (saved) => {
      expect(luaSandbox().open({ saved }).fail(`dofile("${STATE_FILE}")`).message).toContain(
        `${STATE_FILE}:2:`,
      );
    },
  );

  test.each([
    ['assignments', 'x = {}\n', (n) => `x[${n}] = {}\n`, ''],
    ['a constructor', 'x = {', (n) => `{ n = ${n}, "abc" },`, '}'],
  ])('of the largest size loads and saves, as %s', (_, start, item, end) => {
    let [saved, count] = [start, 0];
    while (saved.length < DEFAULT_LIMITS.stateFileBytes - 40) saved += item(++count);
    const { run } = luaSandbox().open({ saved: saved + end });
    expect(run(`dofile("${STATE_FILE}") return #x`, true)).toEqual([count]);
    expect(
      run(
        'local n = 0 for _, item in pairs(x) do n = n + #require("serialize").save_simple(item) end return n > 0',
        true,
      ),
    ).toEqual([true]);
  });
});
