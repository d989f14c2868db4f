/** Runs seeded, generated programs here and on the reference interpreters, which must be installed. */
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { luaSandbox } from '../support/lua-sandbox.ts';
import { FOR_5_1, FOR_5_3, FOR_BOTH } from './programs.ts';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 1000);
// A zone with summer time and a half-hour offset, for both sides.
process.env.TZ = 'Australia/Adelaide';

/** Prints a line for each program. Errors are compared by whether they happen, not by their wording. */
const HARNESS = String.raw`
  local function show(value)
    if type(value) == "number" then return value ~= value and "nan" or ("%.17g"):format(value + 0.0) end
    if type(value) ~= "string" then return tostring(value) end
    return "'" .. value:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. "'"
  end
  local function report(ok, ...)
    local shown = {}
    for i = 1, select("#", ...) do shown[i] = show((select(i, ...))) end
    print(ok and "=" .. table.concat(shown, ", ") or "error")
  end
  local function try(source) report(pcall(assert((loadstring or load)(source)))) end`;

function expectAgreement(interpreter: string, generator: fc.Arbitrary<string>) {
  const programs = fc.sample(generator, { seed, numRuns });
  const script = [HARNESS, ...programs.map((program) => `try [==[${program} ]==]`)].join('\n');
  const reference = execFileSync(interpreter, ['-'], {
    input: script,
    encoding: 'latin1',
    maxBuffer: 2 ** 28,
  });
  const expected = reference.trimEnd().split('\n');

  const { run, log } = luaSandbox({ limits: { callWork: 1e10, outputLength: 1e9, memoryBytes: 1e9 } }).open();
  run(script);

  const differences = programs
    .map((program, index) => ({ program, expected: expected[index], actual: log[index] }))
    .filter(({ expected, actual }) => expected !== actual)
    .sort((a, b) => a.program.length - b.program.length);
  expect(differences.slice(0, 3)).toEqual([]);
  expect(expected.filter((line) => line !== 'error').length).toBeGreaterThan(numRuns / 4);
}

describe.each([
  ['lua5.3', { ...FOR_BOTH, ...FOR_5_3 }],
  ['lua5.1', { ...FOR_BOTH, ...FOR_5_1 }],
])('agrees with %s', (interpreter, generators) => {
  test.each(Object.entries(generators))('on %s', (_, generator) => expectAgreement(interpreter, generator));
});
