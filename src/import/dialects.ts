import type { ColourStyle } from './are/colour.ts';
import type { Dialect } from './are/dialect.ts';
import { FUSS } from './fuss/dialect.ts';
import { MERC } from './merc/dialect.ts';
import { ROM } from './rom/dialect.ts';
import { SMAUG } from './smaug/dialect.ts';

/** Of two that a world has equally many files of, the earlier is taken for its usual one. */
export const DIALECTS: readonly Dialect[] = [MERC, ROM, SMAUG, FUSS];

/** A file of another dialect with this many of SMAUG's colour codes means them as colours. */
const AMPERSANDS_FOR_COLOUR = 3;

interface Style {
  dialect: Dialect;
  colours: ColourStyle;
}

function coloursShownBy(text: string, worldHasBraces: boolean): ColourStyle {
  // In stock ROM and Merc a brace is only a brace, even in the middle of a name.
  if (worldHasBraces && /\{x|(?<![A-Za-z])\{[rgybmcwRGYBMCWD]/.test(text)) return 'brace';
  const ampersands = text.match(/(?<![A-Za-z])&[RGYBPCW]/g)?.length ?? 0;
  return ampersands >= AMPERSANDS_FOR_COLOUR ? 'smaug' : 'none';
}

/** How each file of a world is written. One that shows no sign, as a help file does not, follows the rest. */
export function findStyles<Source extends { text: string }>(
  sources: Source[],
  dialects: readonly Dialect[],
): (Source & Style)[] {
  const signs = dialects
    .flatMap((dialect) => dialect.signs.map((sign) => ({ ...sign, dialect })))
    .sort((a, b) => b.certainty - a.certainty);
  const shown = sources.map(({ text }) => signs.find(({ pattern }) => pattern.test(text))?.dialect);
  const files = (dialect: Dialect) => shown.filter((found) => (found?.unsigned ?? found) === dialect).length;
  const usual = dialects.reduce((most, next) => (files(next) > files(most) ? next : most));
  const worldHasBraces = sources.some(({ text }, index) => !shown[index]?.colours && text.includes('{x'));

  return sources.map((source, index) => {
    const dialect = shown[index] ?? usual;
    return { ...source, dialect, colours: dialect.colours ?? coloursShownBy(source.text, worldHasBraces) };
  });
}
