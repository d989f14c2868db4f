import { MARKUP_CODE } from '../../text/markup.ts';
import { MARK } from '../../text/marks.ts';
import { wrapLine } from '../../text/wrap.ts';
import { ansiFor, RESET, type ColourDepth } from './colour.ts';

/** Marks, and every control character but tab and LF. */
const CONTROLS = new RegExp(`${MARK.source}|[^\\t\\n -~\\xa0-\\uffff]`, 'g');

/** Markup as ANSI text with CR LF line ends, wrapped if `width` is given. Colour ends with the message. */
export function render(markup: string, depth: ColourDepth, width = 0): string {
  const text = colourise(markup.replace(CONTROLS, ''), depth);
  if (width === 0) return text.replaceAll('\n', '\r\n');
  return text
    .split('\n')
    .map((line) => wrapLine(line, width))
    .join('\r\n');
}

/** A GMCP message's `text` field is markup, like any other text. */
export function renderGmcp(data: unknown, depth: ColourDepth): unknown {
  const hasText = typeof data === 'object' && data !== null && 'text' in data;
  return hasText && typeof data.text === 'string' ? { ...data, text: render(data.text, depth) } : data;
}

function colourise(markup: string, depth: ColourDepth): string {
  if (!markup.includes('&')) return markup;
  let lastSequence = RESET;
  const text = markup.replace(MARKUP_CODE, (_match, code: string) =>
    code === '&' ? '&' : (lastSequence = ansiFor(code, depth)),
  );
  if (depth === 0 || lastSequence === RESET) return text;
  return text.endsWith('\n') ? `${text.slice(0, -1)}${RESET}\n` : text + RESET;
}

const CACHED_TEXTS = 256;
const LONGEST_CACHED = 16_384;

/** Remembers recent results, because a broadcast asks for the same text once for each listener. */
export class RenderCache {
  private byMarkup = new Map<string, Map<number, string>>();

  render(markup: string, depth: ColourDepth, width = 0): string {
    if (markup.length > LONGEST_CACHED) return render(markup, depth, width);
    let byStyle = this.byMarkup.get(markup);
    if (!byStyle) {
      if (this.byMarkup.size >= CACHED_TEXTS) this.byMarkup = new Map();
      this.byMarkup.set(markup, (byStyle = new Map()));
    }
    const style = width * 32 + depth;
    let text = byStyle.get(style);
    if (text === undefined) byStyle.set(style, (text = render(markup, depth, width)));
    return text;
  }
}
