import type { AreFile, ResetLine } from './are-file.ts';
import { Row } from './row.ts';

/** The stock columns after the letter of a reset. The first, once a condition, means nothing. */
export const RESET_COLUMNS = new Map(
  Object.entries({
    M: 'condition mob limit room room_limit',
    O: 'condition object limit room',
    P: 'condition object limit container count',
    G: 'condition object limit',
    E: 'condition object limit slot',
    D: 'condition room direction state',
    R: 'condition room directions',
  }).map(([letter, columns]) => [letter, columns.split(' ')]),
);
const WIDEST = 5;

/** A reset line, with its numbers in the stock order. */
export function inStockOrder(file: AreFile, line: ResetLine): ResetLine {
  const { letter, numbers } = line;
  const own = file.dialect.fork?.resets.get(letter);
  const stock = RESET_COLUMNS.get(letter);
  if (numbers.words.length > (own?.length ?? WIDEST))
    file.warn(numbers.line, 'passed over unknown columns at the end of a reset');
  if (!own || !stock) return line;
  const wordOf = (name: string) => numbers.words[own.indexOf(name)];
  const written = stock.slice(0, stock.findLastIndex(wordOf) + 1);
  const chance = Number(wordOf('chance'));
  return {
    ...line,
    numbers: new Row(
      numbers.line,
      written.map((name) => wordOf(name) ?? '0'),
    ),
    chance: chance < 100 ? Math.max(0, chance) : undefined,
  };
}
