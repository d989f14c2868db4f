/** What is wrong in a script, as far as reading it tells. `moonkeep check` and the editor in the browser both run this. */
import { checkArguments } from './arguments.ts';
import { checkGlobals } from './globals.ts';
import { checkMembers } from './members.ts';
import type { Reading } from './reading.ts';
import { argumentsOf, type TextProblem, isCall, rangeOf } from './syntax.ts';

/** Where a failure is expected, and caught. */
function guardedRanges({ tree }: Reading): [number, number][] {
  return tree.nodes
    .filter(isCall)
    .filter(({ base }) => /^x?pcall$/.test(tree.pathOf(base) ?? ''))
    .flatMap((call) => argumentsOf(call).slice(0, 1).map(rangeOf));
}

export function lint(reading: Reading): TextProblem[] {
  const guarded = guardedRanges(reading);
  return [...checkArguments(reading), ...checkMembers(reading), ...checkGlobals(reading)]
    .map((problem): TextProblem => {
      const isGuarded = guarded.some(([from, to]) => from < problem.from && problem.to < to);
      return isGuarded ? { ...problem, severity: 'warning' } : problem;
    })
    .sort((one, other) => one.from - other.from);
}
