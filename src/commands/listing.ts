import { columns } from '../text/layout.ts';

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
