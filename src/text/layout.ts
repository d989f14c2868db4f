import { stripMarkup } from './markup.ts';
import { counted } from './words.ts';

const widthOf = (markup: string) => stripMarkup(markup).length;

/** Lines of markup in which the cells of each column start under one another. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, widthOf(cell))));
  }
  const pad = (cell: string, column: number) => cell + ' '.repeat((widths[column] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** Words in indented lines that fit 80 columns, for clients that report no width. */
export function wordList(words: readonly string[]): string {
  return words
    .join(' ')
    .replace(/(.{1,76})(?: |$)/g, '  $1\n')
    .trimEnd();
}

export function formatDate(milliseconds: number): string {
  return `${new Date(milliseconds).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function formatDuration(milliseconds: number): string {
  const minutes = Math.floor(Math.max(0, milliseconds) / 60_000);
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${counted(hours, 'hour')} and ` : ''}${counted(minutes % 60, 'minute')}`;
}

/** Exact for as long as someone might count. */
export function formatSeconds(seconds: number): string {
  return seconds < 120 ? counted(seconds, 'second') : formatDuration(Math.ceil(seconds / 60) * 60_000);
}

const MOST_LINES = 500;

/** Keeps a list that grows with the game to what a client can take in. Only the part that is shown is written out. */
export function abridged<Entry>(entries: readonly Entry[], write: (shown: Entry[]) => string[]): string[] {
  const excess = entries.length - MOST_LINES;
  const lines = write(entries.slice(0, MOST_LINES));
  return excess > 0 ? [...lines, `...and ${excess} more.`] : lines;
}

export function abridgedTable<Entry>(
  entries: readonly Entry[],
  cellsOf: (entry: Entry) => string[],
): string[] {
  return abridged(entries, (shown) => columns(shown.map(cellsOf)));
}
