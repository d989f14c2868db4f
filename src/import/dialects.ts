import type { ColourStyle } from './are/colour.ts';
import type { ProgramDialect } from './programs/program.ts';

/** Descendants of SmaugFUSS may rename the first line, and keep the blocks. */
export const FUSS_SIGN = /^[ \t]*#(?:FUSSAREA|ENDAREADATA)\b/m;

/** Lines that only one dialect writes, the surest first. Headers come last, since games swap them freely. */
const SIGNS: [ProgramDialect, RegExp][] = [
  ['smaug', FUSS_SIGN],
  ['rom', /^-?\d+ +-?\d+(?: +\d+d\d+[+-]+\d+){3}/m],
  ['rom', /~\n[a-z_]+(?: +\S+){2,5} *\n.+\n-?\d+ +-?\d+ +-?\d+ +[A-Z]\b/],
  ['smaug', /^#(?:RANGES|ECONOMY|CLIMATE|REPAIRS)\b|^[\d&-]+ [\d&-]+ -?\d+ C$/m],
  ['rom', /^#(?:MOBOLD|OBJOLD|SOCIALS)\b|^#AREA\s+\S+\.are~/m],
  ['merc', /^#AREA\s+[{[]/m],
  ['smaug', /^#(?:AUTHOR|VERSION|RESETMSG)\b/m],
  ['merc', /^\S+ +\S+ +-?\d+ +S *$|^#OBJECTS\s+#[1-9](?:[^~]*~){4}\s+\d+ \S+ \S+\s/m],
  ['rom', /^#MOBPROGS\s+#|^Credits\s.*~$/m],
];

/** A file of another dialect with this many of SMAUG's colour codes means them as colours. */
const AMPERSANDS_FOR_COLOUR = 3;

interface Style {
  dialect: ProgramDialect;
  colours: ColourStyle;
}

/** How each file of a world is written. One that shows no sign, as a help file does not, follows the rest. */
export function findStyles<Source extends { text: string }>(sources: Source[]): (Source & Style)[] {
  const dialects = sources.map(({ text }) => SIGNS.find(([, sign]) => sign.test(text))?.[0]);
  const files = (dialect: ProgramDialect) => dialects.filter((found) => found === dialect).length;
  const usual = (['merc', 'rom', 'smaug'] as const).reduce((most, next) =>
    files(next) > files(most) ? next : most,
  );
  const worldHasBraces = sources.some(
    ({ text }, index) => dialects[index] !== 'smaug' && text.includes('{x'),
  );

  return sources.map((source, index) => {
    const dialect = dialects[index] ?? usual;
    if (dialect === 'smaug') return { ...source, dialect, colours: 'smaug' };
    // In stock ROM and Merc a brace is only a brace, even in the middle of a name.
    const hasBraces = worldHasBraces && /\{x|(?<![A-Za-z])\{[rgybmcwRGYBMCWD]/.test(source.text);
    if (hasBraces) return { ...source, dialect, colours: 'brace' };
    const ampersands = source.text.match(/(?<![A-Za-z])&[RGYBPCW]/g)?.length ?? 0;
    return { ...source, dialect, colours: ampersands >= AMPERSANDS_FOR_COLOUR ? 'smaug' : 'none' };
  });
}
