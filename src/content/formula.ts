/** Arithmetic with dice, such as `3d8+level-6` or `min(level/2, 40)`. All of it is in whole numbers. */
import * as z from 'zod';
import { clamp } from '../base/clamp.ts';
import { ATTRIBUTES } from './vocabulary.ts';

const MEASURES = ['level', 'hit', 'mana', 'move', 'alignment', ...ATTRIBUTES] as const;
export type Measure = (typeof MEASURES)[number];

export interface FormulaScope {
  measure(measure: Measure, ofTarget: boolean): number;
  roll(count: number, sides: number): number;
}

type Term = (scope: FormulaScope) => number;
type Operation = (left: number, right: number, scope: FormulaScope) => number;

const LONGEST = 300;
const LARGEST = 999_999_999;
const MOST_DICE = 99_999;

const roll: Operation = (count, sides, scope) => scope.roll(clamp(count, 0, MOST_DICE), Math.max(0, sides));
/** From the loosest to the tightest. A sign binds more loosely than dice: `-2d6` is below zero. */
const OPERATORS: Map<string, Operation>[] = [
  new Map<string, Operation>([
    ['+', (a, b) => a + b],
    ['-', (a, b) => a - b],
  ]),
  new Map<string, Operation>([
    ['*', (a, b) => a * b],
    ['/', (a, b) => (b === 0 ? 0 : Math.trunc(a / b))],
    ['%', (a, b) => (b === 0 ? 0 : a % b)],
  ]),
  new Map([['d', roll]]),
];
const FUNCTIONS = new Map<string, Operation>([
  ['min', (a, b) => Math.min(a, b)],
  ['max', (a, b) => Math.max(a, b)],
  ['between', (low, high, scope) => (high <= low ? low : low - 1 + roll(1, high - low + 1, scope))],
]);

class FormulaError extends Error {}

function combine(operation: Operation, left: Term, right: Term): Term {
  return (scope) => clamp(operation(left(scope), right(scope), scope), -LARGEST, LARGEST);
}

function parse(formula: string): Term {
  if (formula.length > LONGEST) throw new FormulaError(`it is longer than ${LONGEST} characters`);
  const tokens = formula.toLowerCase().match(/\d+|[a-z_]+|\S/g) ?? [];
  let next = 0;
  const stray = (token = tokens[next]) =>
    new FormulaError(token === undefined ? 'it ends too soon' : `"${token}" does not belong there`);

  function enclosed(after: string): Term {
    const term = expression(0);
    if (tokens[next] !== after) throw stray();
    next++;
    return term;
  }

  function operand(): Term {
    const token = tokens[next] ?? '';
    const call = tokens[next + 1] === '(' ? FUNCTIONS.get(token) : undefined;
    const measure = MEASURES.find((name) => token === name || token === `target_${name}`);
    if (!call && !measure && !/^[\d(-]/.test(token)) throw stray();
    next += call ? 2 : 1;
    if (call) return combine(call, enclosed(','), enclosed(')'));
    if (measure) return (scope) => scope.measure(measure, token !== measure);
    if (token === '(') return enclosed(')');
    if (token !== '-') return () => Math.min(Number(token), LARGEST);
    const negated = expression(OPERATORS.length - 1);
    return (scope) => 0 - negated(scope);
  }

  function expression(depth: number): Term {
    const operators = OPERATORS[depth];
    if (!operators) return operand();
    let term = expression(depth + 1);
    for (let operation; (operation = operators.get(tokens[next] ?? ''));) {
      next++;
      term = combine(operation, term, expression(depth + 1));
    }
    return term;
  }

  const whole = expression(0);
  if (next < tokens.length) throw stray();
  return whole;
}

export function evaluate(formula: string | number, scope: FormulaScope): number {
  return typeof formula === 'number' ? formula : parse(formula)(scope);
}

const NOT_A_FORMULA = 'should be dice, such as 2d6, or a formula, such as 1d8+level/3';

function check(formula: string | number, context: z.RefinementCtx): void {
  try {
    if (typeof formula === 'string') parse(formula);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    context.addIssue(`${NOT_A_FORMULA}: ${error.message}`);
  }
}

export const formulaSchema = z.union([z.int(), z.string()], NOT_A_FORMULA).superRefine(check);
export type Formula = z.output<typeof formulaSchema>;
