/** Refusals and odd corners of the libraries, each of which must give what lua5.3 gives. */
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { EDGES, reportOf } from '../support/lua-edges.ts';

test.each(EDGES)('lua5.3 agrees on %s', (code, expected) => {
  const input = `io.write(load([==[${reportOf(code)}]==], "=test")())`;
  expect(execFileSync('lua5.3', ['-'], { input, encoding: 'utf8' })).toBe(expected);
});
