/** Markup, read into lines of styled text. */
import { MARK, type Mark } from '../../text/marks.ts';
import { MARKUP_CODE } from '../../text/markup.ts';

export type Style = Partial<
  Record<'color' | 'background' | 'fontWeight' | 'fontStyle' | 'textDecoration', string>
>;

export interface Run {
  text: string;
  style: Style;
  /** The same object for all the runs of one mark. */
  mark?: Mark;
}

/** Lighter than a terminal's, so that each can be read on the night sky. */
const COLOURS: Record<string, string> = {
  x: '#7d86a8',
  r: '#e57373',
  g: '#7fc98a',
  O: '#d9a55b',
  b: '#7b96ee',
  p: '#bd8ae0',
  c: '#6cc7d1',
  w: '#c9d0e6',
  z: '#8b94b3',
  R: '#ff8f8f',
  G: '#a0f0a0',
  Y: '#ffd980',
  B: '#9db8ff',
  P: '#efa8ff',
  C: '#93f0f5',
  W: '#ffffff',
};
const ATTRIBUTES: Record<string, Style> = {
  i: { fontStyle: 'italic' },
  u: { textDecoration: 'underline' },
  s: { textDecoration: 'line-through' },
  v: { color: 'var(--night)', background: 'var(--text)' },
  '[blink]': { textDecoration: 'underline dotted' },
};

function restyle(style: Style, code: string): Style {
  if (code === 'D' || code === 'd') return {};
  if (code in ATTRIBUTES) return { ...style, ...ATTRIBUTES[code] };
  const colour = code.replace(/^\[(on )?|\]$/g, '');
  if (!code.startsWith('[on '))
    return { ...style, color: COLOURS[colour] ?? colour, fontWeight: code === 'W' ? 'bold' : undefined };
  const named = COLOURS[colour];
  return { ...style, background: named ? `color-mix(in srgb, ${named} 40%, black)` : colour };
}

/** Only in the game's own output have the marks been verified, so others are not read. */
export function readLines(markup: string, withMarks: boolean): Run[][] {
  let style: Style = {};
  return markup.split('\n').map((line) => {
    const runs: Run[] = [];
    let mark: Mark | undefined;
    // Splitting on a pattern with one group gives text and that group in turn.
    line.split(MARK).forEach((stretch: string | undefined, index) => {
      if (index % 2 === 1) mark = stretch && withMarks ? JSON.parse(stretch) : undefined;
      else
        stretch?.split(MARKUP_CODE).forEach((part, index) => {
          if (index % 2 === 1 && part !== '&') style = restyle(style, part);
          else if (part !== '') runs.push({ text: part, style, mark });
        });
    });
    return runs;
  });
}

/** The runs before a column, and those from it on. */
export function cutAt(runs: Run[], column: number): [Run[], Run[]] {
  const halves: [Run[], Run[]] = [[], []];
  let left = column;
  for (const run of runs) {
    if (left > 0) halves[0].push({ ...run, text: run.text.slice(0, left) });
    if (left < run.text.length) halves[1].push({ ...run, text: run.text.slice(Math.max(0, left)) });
    left -= run.text.length;
  }
  return halves;
}
