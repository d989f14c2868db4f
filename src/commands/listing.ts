const MOST_LINES = 500;

/** Keeps a list that grows with the game to what a client can take in. */
export function abridged(lines: string[]): string[] {
  const excess = lines.length - MOST_LINES;
  return excess > 0 ? [...lines.slice(0, MOST_LINES), `...and ${excess} more.`] : lines;
}
