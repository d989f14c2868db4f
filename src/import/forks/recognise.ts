import type { Dialect } from '../are/dialect.ts';

/** A fork is certain when its signs outnumber those against it this many times. */
const CERTAIN = 4;

const count = (patterns: RegExp[], texts: string[]) =>
  patterns.reduce(
    (sum, pattern) => texts.reduce((more, text) => more + (text.match(pattern)?.length ?? 0), sum),
    0,
  );

/** The fork of `stock` that these files, all of that dialect, are sure to come from. */
export function recogniseFork(stock: Dialect, texts: string[], forks: Dialect[]): Dialect | undefined {
  const shown = forks.flatMap((dialect) => {
    if (dialect.fork?.stock !== stock) return [];
    const signs = count(dialect.fork.signs, texts);
    return signs > 0 && signs >= CERTAIN * count(dialect.fork.signsAgainst, texts)
      ? { dialect, signs, generation: dialect.fork.generation }
      : [];
  });
  // A fork shows its parent's signs too.
  return shown.sort((a, b) => b.generation - a.generation || b.signs - a.signs)[0]?.dialect;
}
