/** One test for each fault of Fengari 0.1.5 that patches/ or our own libraries put right. */
import { expect, test } from 'vitest';
import { luaSandbox, memorySource } from '../support/lua-sandbox.ts';

const visit = (table: string) => `local s = "" for k in pairs(${table}) do s = s .. k end return s`;

test.each([
  ['pairs visits a list in order', visit('{ "a", "b", "c" }'), ['123']],
  ['pairs visits the list part first', visit('{ x = 1, "a", y = 2, "b" }'), ['12xy']],
  ['table.pack keeps order', visit('table.pack(7, 8)'), ['12n']],
  ['different strings are different keys', 'return ({ ["\\r\\n"] = 1 })["\\xda"]', [undefined]],
  ['strings compare by byte', 'return "a\\n" < "a ", "\\xff" > "z"', [true, true]],
  ['a string is not confused with a constant', 'return 1, "#1", ({ "x" })["1"]', [1, '#1', undefined]],
  ['a pattern can succeed at offset 0', 'return ("ab"):match("^a*%f[a]")', ['']],
  ['sums do not wrap', 'local n = 2000000000 return n + n, -n - n, n * 4000000', [4e9, -4e9, 8e15]],
  ['folded sums do not wrap', 'return 2000000000 + 2000000000, 0xFFFFFFFF', [4e9, 2 ** 32 - 1]],
  [
    'a result beyond 2^53 becomes a float',
    'local n = math.maxinteger return math.type(n), math.type(n + 1), n * n',
    ['integer', 'float', (2 ** 53 - 1) ** 2],
  ],
  [
    'an integer is never minus zero',
    'local z = 0 return tostring(z * -1), tostring(-z), tostring(-4 % 2)',
    ['0', '0', '0'],
  ],
  ['loops pass 2^31', 'local n = 0 for i = 2147483646, 2147483649 do n = i end return n', [2147483649]],
  ['large keys work', 'local t = { [3e9] = 1 } return t[3000000000], math.type((next(t)))', [1, 'integer']],
  [
    'bit operators have 64 bits',
    'local n = 1 return n << 40, (n << 40 | 5) & ~4, -n >> 60',
    [2 ** 40, 2 ** 40 + 1, 15],
  ],
  ['string.pack has 64 bits', 'return string.unpack("j", string.pack("j", -3e9))', [-3e9, 9]],
  [
    '%d takes large and fractional numbers',
    'return ("%d %i %d"):format(3e9, 2.5, 2^53)',
    ['3000000000 2 9007199254740992'],
  ],
  ['an integer argument may have a fraction', 'return ("-"):rep(5 / 2), select(2.5, "a", "b")', ['--', 'b']],
  [
    'whole numbers print without .0',
    'return "killed " .. 10 / 2, tostring(2^53)',
    ['killed 5', '9007199254740992'],
  ],
  [
    'floats print as in C',
    'return table.concat({ 0.1 + 0.2, 1e-5, 1e100, 1 / 0, -1 / 0 }, " ")',
    ['0.3 1e-05 1e+100 inf -inf'],
  ],
  [
    'formats are as in C',
    'return ("%e %g %5.1f %.0f %g"):format(1, 1e-5, 0.25, 2.5, 1 / 0)',
    ['1.000000e+00 1e-05   0.2 2 inf'],
  ],
  ['%q of infinity reads back', 'return load("return " .. ("%q"):format(-1 / 0))()', [-Infinity]],
  [
    'dates work after 2038',
    'return os.date("!%F %T", 4102444800), os.time({ year = 2100, month = 6, day = 1 }) > 4e9',
    ['2100-01-01 00:00:00', true],
  ],
  [
    'time follows the clock of the game',
    'return os.time(), os.date("!%H:%M, day %j")',
    [1893553445, '03:04, day 002'],
  ],
  ['an unknown escape is the character itself', 'return "a\\.b"', ['a.b']],
  [
    'strings are numbers in arithmetic',
    'return " 0x10 " + 1, "1e2" * 1, (pcall(function() return "1 2" + 1 end))',
    [17, 100, false],
  ],
  [
    'keys can be removed during a walk',
    'local t, n = {}, 0 for i = 1, 20 do t["k" .. i], t[{}] = i, i end for k in pairs(t) do t[k], n = nil, n + 1 end return n, next(t)',
    [40, undefined],
  ],
  [
    'runaway recursion is an error',
    'local function f() return 1 + f() end return pcall(f)',
    [false, 'test:1: stack overflow'],
  ],
  [
    'collectgarbage counts',
    'local before = collectgarbage("count") kept = ("x"):rep(102400) return (collectgarbage("count") - before) // 10',
    [10],
  ],
  [
    'weak values go',
    'local kept = {} local t = setmetatable({ kept, {}, "text" }, { __mode = "v" }) collectgarbage() return t[1] == kept, t[2], t[3]',
    [true, undefined, 'text'],
  ],
  [
    'weak keys go, even when their values refer to them',
    `local t, kept = setmetatable({}, { __mode = "k" }), {};
    (function() local lost, chained = {}, {} t[lost] = { lost } t[chained] = 1 t[kept] = chained end)()
    collectgarbage()
    local n = 0 for _ in pairs(t) do n = n + 1 end return n, t[t[kept]]`,
    [2, 1],
  ],
  [
    'a slot that is used again is no upvalue of an earlier closure, and starts as nil',
    `local function keep(n) local a, b = n, n + 1 return function() return a + b end, select(2, b) end
    local function blank(x, y) local z return x == nil and y == nil and z == nil end
    local first, second = keep(1), keep(10)
    return blank(), first(), second()`,
    [true, 3, 21],
  ],
  [
    'what a finished call last held can be collected',
    `local weak = setmetatable({}, { __mode = "v" })
    local function fill() local _, _, _, _, _, _, _, _, deep = 1; deep = {} weak[1] = deep end
    fill() collectgarbage() return weak[1]`,
    [undefined],
  ],
])('%s', (_, code, expected) => {
  expect(luaSandbox().open().run(code)).toEqual(expected);
});

test('states that share code share no closure', () => {
  const { open } = luaSandbox();
  const source = memorySource({ 'startup.lua': 'function make() return function() return 1 end end' });
  const [first, second] = [open({ source }), open({ source })].map(({ state, value }) => {
    state.runFile('../lua/startup.lua');
    return value('make()').raw.value;
  });
  expect([first === second, first.p === second.p]).toEqual([false, true]);
});

test('each state has its own random numbers, which follow from the seed of the runtime', () => {
  const draw = 'math.random(1e9) .. " " .. mt.rand()';
  const [one, two] = [luaSandbox(), luaSandbox()];
  const [disturbed, neighbour] = [one.open(), one.open()];
  neighbour.run('math.randomseed(5) mt.srand({ 1, 2 }) math.random() mt.rand()');
  const first = disturbed.value(draw);
  expect(two.open().value(draw)).toBe(first);
  expect(two.open().value(draw)).not.toBe(first);
});

test('seeded random numbers do not cycle, and nearby seeds differ', () => {
  const { run } = luaSandbox({ limits: { callWork: 1e8 } }).open();
  const code = `local seen, distinct, faces = {}, 0, {}
    math.randomseed(1)
    for _ = 1, 30000 do local r = math.random() if not seen[r] then seen[r], distinct = true, distinct + 1 end end
    for seed = 1, 60 do math.randomseed(1.7e9 + seed) faces[math.random(6)] = true end
    return distinct, #faces`;
  expect(run(code)).toEqual([30_000, 6]);
});

test('mt is the Mersenne Twister', () => {
  expect(luaSandbox().open().run('mt.srand(5489) return mt.rand() * 2^32')).toEqual([3499211612]);
});
