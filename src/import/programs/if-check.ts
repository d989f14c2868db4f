import { call, numeral, quote } from './lua-text.ts';
import type { Translation } from './translation.ts';
import { amount, text } from './variables.ts';

const ORDERINGS: Record<string, (left: number, right: number) => boolean> = {
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '>': (left, right) => left > right,
  '<=': (left, right) => left <= right,
  '>=': (left, right) => left >= right,
};

/** One if-check, such as `level($n) > 5`, and the ways to write its comparison in Lua. */
export class IfCheck {
  constructor(
    readonly translation: Translation,
    readonly name: string,
    /** What stands in the brackets: the name of a variable, if it was a `$` code. */
    readonly subject: string,
    readonly operator: string,
    readonly value: string,
  ) {}

  get negated(): boolean {
    return this.operator.startsWith('!');
  }

  /** With no operator, it asks whether there are any. */
  number(expression: string): string {
    if (this.operator === '' && this.value === '') return `${expression} > 0`;
    const operator = this.operator || '==';
    const right = amount(this.translation, this.value);
    if (operator === '&' || operator === '|')
      return `${call(operator === '&' ? 'bit.band' : 'bit.bor', expression, right)} ~= 0`;
    if (!ORDERINGS[operator]) this.badOperator();
    return `${expression} ${operator.replace('!', '~')} ${right}`;
  }

  /** In any case. `/` asks whether it contains the value. */
  words(expression: string): string {
    if (!['', '==', '!=', '/', '!/'].includes(this.operator)) this.badOperator();
    const callee = this.operator.endsWith('/') ? 'prog.contains' : 'prog.same';
    return this.unlessNegated(call(callee, expression, text(this.translation, this.value)));
  }

  /** For an expression that is in lower case already. */
  word(expression: string, value = this.value.toLowerCase()): string {
    if (!['', '==', '!='].includes(this.operator)) return this.words(expression);
    return `${expression} ${this.negated ? '~=' : '=='} ${quote(value)}`;
  }

  /** A test that needs no comparison, though programs may add `== 0` or `!= 1`. */
  truth(expression: string): string {
    const denies = numeral(this.value) === 0;
    if (denies === this.negated) return expression;
    return /^[\w.:]+$/.test(expression) ? `not ${expression}` : `not (${expression})`;
  }

  unlessNegated(expression: string): string {
    return this.negated ? `not ${expression}` : expression;
  }

  /** For a thing that nobody in this game has, such as a deity: the answer is known already. */
  none(): string {
    const right = numeral(this.value);
    const answer =
      right === undefined ? this.negated : (ORDERINGS[this.operator || '==']?.(0, right) ?? false);
    return `${answer} --[[ ${this.name}: nobody has any here ]]`;
  }

  private badOperator(): never {
    return this.translation.malformed(`"${this.operator}" is no way to compare in ${this.name}`);
  }
}
