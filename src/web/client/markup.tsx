import { MARKUP_CODE } from '../../text/markup.ts';

type Style = Partial<Record<'color' | 'background' | 'fontWeight' | 'fontStyle' | 'textDecoration', string>>;

/** Lighter than a terminal's, so that each can be read on the night sky. */
const COLOURS: Record<string, string> = {
  x: '#6b7394',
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

/** A line end that only wraps a paragraph for an 80-column screen: it follows a long line of prose. */
const WRAPPED_LINE_END = /(?<=^ *(?:[^ \n]| (?! {2})){58,80})\n(?=[\p{L}"'])/mu;

/** Game text as text nodes and styled spans. Nothing in it is ever read as HTML. */
export function Markup({ text }: { text: string }) {
  let style: Style = {};
  // Splitting on a pattern with one group gives text and codes in turn.
  const spans = text.split(MARKUP_CODE).map((part, index) => {
    if (index % 2 === 0 || part === '&') return part && <span style={style}>{unwrap(part)}</span>;
    style = restyle(style, part);
    return null;
  });
  return <>{spans}</>;
}

function restyle(style: Style, code: string): Style {
  if (code === 'D' || code === 'd') return {};
  if (code in ATTRIBUTES) return { ...style, ...ATTRIBUTES[code] };
  const colour = code.replace(/^\[(on )?|\]$/g, '');
  if (!code.startsWith('[on '))
    return { ...style, color: COLOURS[colour] ?? colour, fontWeight: code === 'W' ? 'bold' : undefined };
  const named = COLOURS[colour];
  return { ...style, background: named ? `color-mix(in srgb, ${named} 40%, black)` : colour };
}

/** Marks the line ends that a narrow screen shows as spaces. */
function unwrap(text: string) {
  return text
    .split(WRAPPED_LINE_END)
    .flatMap((line, index) => (index ? [<span class="wrap">{'\n'}</span>, line] : [line]));
}
