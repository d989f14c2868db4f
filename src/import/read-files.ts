/** Reads each file of a world in its dialect, or in the fork of it that the world comes from. */
import { AreFile } from './are/are-file.ts';
import type { Dialect } from './are/dialect.ts';
import { Omissions } from './are/omissions.ts';
import { inStockOrder } from './are/reset-columns.ts';
import { nestResets } from './are/resets.ts';
import { DIALECTS, findStyles } from './dialects.ts';
import { shippedForks } from './forks/fork-file.ts';
import { recogniseFork } from './forks/recognise.ts';

interface Source {
  name: string;
  text: string;
}

/** `named` is the dialect or fork that the operator has named. */
export function readFiles(sources: Source[], omissions: Omissions, named?: Dialect): AreFile[] {
  const styled = findStyles(sources, DIALECTS);
  const forks = new Map(
    [...new Set(styled.map(({ dialect }) => dialect))].map((stock) => {
      const texts = styled.filter(({ dialect }) => dialect === stock).map(({ text }) => text);
      return [stock, named ?? recogniseFork(stock, texts, shippedForks())];
    }),
  );
  return styled.map(({ name, text, dialect: stock, colours }) => {
    const read = (dialect: Dialect, notes: Omissions) => {
      const file = new AreFile(name, text, dialect, dialect.colours ?? colours, notes);
      dialect.read(file);
      return file;
    };
    const misfitsAs = (dialect: Dialect) => read(dialect, new Omissions()).evidence.misfits.length;
    const fork = forks.get(stock);
    const isNamedForIt = named !== undefined && (named.fork?.stock ?? named) === stock;
    // A world may have taken in a file as another game wrote it.
    const isOfFork = fork?.read === stock.read && (isNamedForIt || misfitsAs(fork) <= misfitsAs(stock));
    const file = read(isOfFork ? fork : stock, omissions);
    for (const line of file.resetLines) Object.assign(line, inStockOrder(file, line));
    nestResets(file);
    return file;
  });
}
