import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EDGES, reportOf } from '../support/lua-edges.ts';
import { luaSandbox, memorySource, STATE_FILE } from '../support/lua-sandbox.ts';

const ARGUMENTS = [
  ...'nil true false 0 1 2 -1 255 2.5 -0.0 1e308 1/0 -1/0 0/0 2^31 2^53 -2^53 math.maxinteger math.mininteger'.split(
    ' ',
  ),
  ...String.raw`"" "a" "%" "%1" "[" "\0\255" "12" "*a" "w" "!%c" "%5.2s%q%d%c%a" "i16s1z" "k" "__proto__"`.split(
    ' ',
  ),
  ...[
    '{}',
    '{ 3, "b", {} }',
    '{ year = 1e18, month = 0/0, day = 1 }',
    '_G',
    'print',
    'function() end',
    'io.stdout',
  ],
  ...[
    '"../lua/a.lua"',
    `"${STATE_FILE}"`,
    'io.open("../lua/a.lua")',
    'coroutine.create(print)',
    'coroutine.running()',
  ],
  'setmetatable({}, { __index = error, __len = function() return 2^40 end, __tostring = next })',
];

test.each(EDGES)('as in Lua 5.3: %s', (code, expected) => {
  expect(luaSandbox().open().run(reportOf(code))).toEqual([expected]);
});

test('debug shows no upvalue but the environment, and sets no hook', () => {
  const { run, fail } = luaSandbox().open();
  run('local secret = 1 function peek() return secret end');
  expect(run('return debug.getupvalue(peek, 1)')).toEqual([]);
  expect(run('debug.setupvalue(peek, 1, 2) return peek()')).toEqual([1]);
  expect(fail('debug.sethook(print, "l")').message).toBe('test:1: debug hooks are not available');
  expect(fail('debug.setmetatable(io.stdout, {})').message).toContain('string or function expected');
});

test('searchpath finds only what a script may read', () => {
  const { run } = luaSandbox().open({ source: memorySource({ 'a/b.lua': '' }) });
  expect(run('return package.searchpath("a.b", package.path)')).toEqual(['../lua/a/b.lua']);
  expect(run('return (package.searchpath("package", "../?.json"))')).toEqual([undefined]);
});

test('no arguments make a library function fail other than with a Lua error', () => {
  const { open, hostErrors } = luaSandbox({ limits: { callWork: 50_000 } });
  const source = memorySource({ 'a.lua': 'return 1' });
  const functionsOf = (table: string) =>
    open()
      .value(table)
      .entries()
      .filter(([, member]) => member.type === 'function')
      .map(([name]) => `${table}.${name}`);
  const functions = [
    ...'_G bit coroutine debug io math mt os package string table utf8 require"serialize"'
      .split(' ')
      .flatMap(functionsOf),
    ...'close flush lines read seek setvbuf write'.split(' ').map((method) => `io.stdout.${method}`),
  ];
  expect(functions).toEqual(expect.arrayContaining(['_G.pcall', 'string.gsub', 'table.sort']));
  const calls = fc.sample(
    fc.tuple(fc.constantFrom(...functions), fc.array(fc.constantFrom(...ARGUMENTS), { maxLength: 4 })),
    {
      seed: Number(process.env.SEED ?? 1),
      numRuns: Number(process.env.RUNS ?? 4000),
      unbiased: true,
    },
  );

  const broken = calls.flatMap(([callee, args]) => {
    const code = `${callee}(${args.join(', ')})`;
    const { state } = open({ source });
    const outcome = state.evaluate(code);
    const usable = state.run('return 1').ok;
    const error = hostErrors.splice(0)[0];
    return error || !usable ? [{ code, error: String(error), outcome }] : [];
  });
  expect(broken.slice(0, 5)).toEqual([]);
});
