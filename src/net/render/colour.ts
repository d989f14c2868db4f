/** Bits of colour that a client can show. */
export type ColourDepth = 0 | 4 | 8 | 24;

export const RESET = '\x1b[0m';

type Rgb = readonly [number, number, number];

/** Markup letters in ANSI order, dark then bright. */
const LETTERS = 'xrgObpcwzRGYBPCW';
const ATTRIBUTES = new Map([
  ['i', 3],
  ['u', 4],
  ['[blink]', 5],
  ['v', 7],
  ['s', 9],
]);

const channels = (index: number, off: number, on: number): Rgb => [
  index & 1 ? on : off,
  index & 2 ? on : off,
  index & 4 ? on : off,
];
const PALETTE_16 = Array.from({ length: 16 }, (_, index) =>
  index < 8 ? channels(index, 0, 170) : channels(index, 85, 255),
);
const cubeLevel = (step: number) => (step % 6 === 0 ? 0 : 55 + 40 * (step % 6));
/** Colours 16 to 255: a cube of six levels, then a ramp of greys. */
const PALETTE_256 = Array.from({ length: 240 }, (_, index): Rgb => {
  if (index < 216)
    return [cubeLevel(Math.floor(index / 36)), cubeLevel(Math.floor(index / 6)), cubeLevel(index)];
  const grey = 8 + 10 * (index - 216);
  return [grey, grey, grey];
});

const sequence = (parameters: string | number) => `\x1b[${parameters}m`;

/** Those that are the same at any depth. */
const SEQUENCES = new Map([
  ['D', RESET],
  ['d', RESET],
  ...[...ATTRIBUTES].map(([code, parameter]) => [code, sequence(parameter)] as const),
  ...[...LETTERS].map((letter, index) => [letter, sequence(foreground(index))] as const),
]);

/** The escape sequence for a markup code, given without its ampersand. */
export function ansiFor(code: string, depth: ColourDepth): string {
  return depth === 0 ? '' : (SEQUENCES.get(code) ?? sequence(colourParameters(code, depth)));
}

function colourParameters(code: string, depth: ColourDepth): string {
  const isBackground = code.startsWith('[on ');
  const colour = code.slice(isBackground ? '[on '.length : 1, -1);
  if (colour.length === 1) return background(LETTERS.indexOf(colour), depth);

  const value = parseInt(colour.slice(1), 16);
  const rgb: Rgb = [value >> 16, (value >> 8) & 255, value & 255];
  if (depth === 4) {
    const index = nearest(rgb, PALETTE_16);
    // A dark colour rounded to black would vanish on a black screen.
    return isBackground ? background(index, depth) : foreground(index === 0 && value > 0 ? 8 : index);
  }
  const exact = depth === 24 ? `2;${rgb.join(';')}` : `5;${16 + nearest(rgb, PALETTE_256)}`;
  return isBackground ? `48;${exact}` : `22;38;${exact}`;
}

/** MUD clients take bold to mean bright, and the older ones know no other way. */
function foreground(index: number): string {
  return index < 8 ? `22;3${index}` : `1;3${index - 8}`;
}

function background(index: number, depth: ColourDepth): string {
  return index < 8 || depth === 4 ? `4${index % 8}` : `48;5;${index}`;
}

function nearest([red, green, blue]: Rgb, palette: readonly Rgb[]): number {
  const distances = palette.map(([r, g, b]) => (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2);
  return distances.indexOf(Math.min(...distances));
}
