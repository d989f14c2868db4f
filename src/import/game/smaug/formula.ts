/** SMAUG's dice formulas, in our notation. */
import { formulaSchema } from '../../../content/formula.ts';

const LONGEST = 100;
const LETTERS = new Map(
  Object.entries({
    l: 'level',
    h: 'hit',
    m: 'mana',
    v: 'move',
    s: 'str',
    i: 'int',
    w: 'wis',
    x: 'dex',
    c: 'con',
    a: 'cha',
    u: 'lck',
  }),
);

/** The last of these operators outside brackets. */
function lastOf(operators: string, text: string): number {
  let depth = 0;
  for (let place = text.length - 1; place >= 0; place--) {
    const letter = text.charAt(place);
    depth += Number(letter === ')') - Number(letter === '(');
    if (depth === 0 && operators.includes(letter)) return place;
  }
  return -1;
}

const bracketed = (term: string) =>
  /^(\w+|m(in|ax)\([^()]*\))$/.test(term) && !/\dd\d/.test(term) ? term : `(${term})`;

/** There, dice bind no more tightly than a product, and `{` and `}` take the less and the greater. */
function convert(text: string): string {
  const sum = lastOf('+-', text);
  const place = sum >= 0 ? sum : lastOf('*/%d{}', text);
  if (place < 0) return /^\(.*\)$/.test(text) ? convert(text.slice(1, -1)) : (LETTERS.get(text) ?? text);
  const [left, operator, right] = [
    convert(text.slice(0, place)),
    text.charAt(place),
    convert(text.slice(place + 1)),
  ];
  if (operator === '{' || operator === '}') return `${operator === '{' ? 'min' : 'max'}(${left}, ${right})`;
  if (operator === 'd')
    return [left, right].map((term) => (/^\d+$/.test(term) ? term : `(${term})`)).join('d');
  if (operator === '+') return left ? `${left}+${right}` : right;
  return `${operator === '-' ? left : bracketed(left)}${operator}${bracketed(right)}`;
}

/** Nothing, for one that is faulty or that uses age, powers or comparisons. */
export function convertFormula(old: string): string | number | undefined {
  if (old.length > LONGEST) return undefined;
  const formula = convert(old.toLowerCase().replace(/\s/g, '')) || '0';
  if (/^-?\d{1,9}$/.test(formula)) return Number(formula);
  return formulaSchema.safeParse(formula).data;
}
