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

/** The numbers of a fork's reset line, in the stock order. */
export function inStockOrder(file: AreFile, { letter, numbers }: ResetLine): Row {
  const own = file.dialect.fork?.resets.get(letter);
  const stock = RESET_COLUMNS.get(letter);
  if (!own || !stock) return numbers;
  const wordOf = (name: string) => numbers.words[own.indexOf(name)];
  if (Number(wordOf('chance')) < 100) file.omit(numbers.line, 'parts of resets', 'chances');
  return new Row(
    numbers.line,
    stock.map((name) => wordOf(name) ?? '0'),
  );
}
