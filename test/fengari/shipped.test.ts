import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { luaSandbox } from '../support/lua-sandbox.ts';
import { type ExpectedFailures, IN_THE_SANDBOX, WITH_THE_PATCHES } from './expected-failures.ts';
import { loadShippedTests, type ShippedTest } from './shipped-tests.ts';

const tests = loadShippedTests();

/** An expected failure must happen, and at the place that its explanation is about. */
function check(
  chosen: ShippedTest[],
  expected: ExpectedFailures,
  run: (test: ShippedTest) => string | undefined,
) {
  const places = new Map(Object.values(expected).flatMap((failures) => Object.entries(failures)));

  test('each expected failure is that of a test', () => {
    expect([...places.keys()].filter((name) => !chosen.some((test) => test.name === name))).toEqual([]);
  });

  for (const shipped of chosen) {
    const place = places.get(shipped.name);
    if (place)
      test(`${shipped.name} fails as expected`, () => expect(run(shipped) ?? 'It passed.').toContain(place));
    else test(`${shipped.name} passes`, () => expect(run(shipped)).toBeUndefined());
  }
}

describe('Fengari with the patches', () => {
  test('still ships its tests', () => expect(tests.length).toBeGreaterThan(500));
  check(tests, WITH_THE_PATCHES, (shipped) => shipped.run());
});

describe("the Lua suite on Moonkeep's own patterns, strings and sort", () => {
  const chosen = tests.filter(({ name }) => /^(pm|strings|sort):/.test(name));
  check(chosen, IN_THE_SANDBOX, (shipped) => {
    if (!shipped.code) shipped.run();
    const { state } = luaSandbox({ limits: { callWork: 2e8, memoryBytes: 1e9 } }).open();
    state.globals.set('source', Buffer.from(shipped.code, 'latin1'));
    const outcome = state.run('assert(load(source, "=suite"))()');
    if (outcome.ok) return undefined;
    const { message, traceback } = outcome.failure;
    return `${message}\n${shipped.withLine(/suite(:\d+:) in main/.exec(traceback)?.[1] ?? '')}`;
  });
});

test('each patch begins with its reason, which patch-package drops when it rewrites one', () => {
  const hasNoReason = (name) => !readFileSync(packageFile(`patches/${name}`), 'utf8').startsWith('# ');
  expect(readdirSync(packageFile('patches')).filter(hasNoReason)).toEqual([]);
});
