const WORST_ROWS = 15;

export type Target = { atMost: number } | { atLeast: number };

/** Three significant digits, or every digit before the point. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

function judge(value: number, target: Target): string {
  const [bound, met] =
    'atMost' in target
      ? [`at most ${figure(target.atMost)}`, value <= target.atMost]
      : [`at least ${figure(target.atLeast)}`, value >= target.atLeast];
  return `${met ? 'met' : 'MISSED'}: ${bound}`;
}

export function report(label: string, value: number, unit: string, target?: Target): void {
  const line = `  ${label.padEnd(62)}${figure(value).padStart(9)} ${unit.padEnd(14)}`;
  console.log(target ? line + judge(value, target) : line.trimEnd());
}

export function heading(text: string): void {
  console.log(`\n${text}`);
}

/** Lists the rows with the largest figures in their last column. */
export function tabulateWorst(columns: string[], rows: [label: string, ...figures: number[]][]): void {
  const line = (label: string, cells: string[]) =>
    console.log(`  ${label.padEnd(44)}${cells.map((cell) => cell.padStart(18)).join('')}`);
  const worstFirst = rows.toSorted((one, other) => Number(other.at(-1)) - Number(one.at(-1)));
  line('', columns);
  for (const [label, ...figures] of worstFirst.slice(0, process.env.EVERY_ROW ? Infinity : WORST_ROWS)) {
    line(label, figures.map(figure));
  }
}
