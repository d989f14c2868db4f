import { MARKUP_CODE } from '../../text/markup.ts';
import { MARK } from '../../text/marks.ts';
import { wrapLine } from '../../text/wrap.ts';
import { ansiFor, RESET, type ColourDepth } from './colour.ts';

/** Every control character but tab and LF. */
const CONTROL = /[^\t\n -~\xa0-\uffff]/;
const MARKS_AND_CONTROLS = new RegExp(`${MARK.source}|${CONTROL.source}`, 'g');
const CODE_HERE = new RegExp(MARKUP_CODE.source, 'y');

/** Markup as ANSI text with CR LF line ends, wrapped if `width` is given. Colour ends with the message. */
export function render(markup: string, depth: ColourDepth, width = 0): string {
  const text = colourise(CONTROL.test(markup) ? markup.replace(MARKS_AND_CONTROLS, '') : markup, depth);
  let rendered = '';
  let from = 0;
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
    rendered += `${wrapLine(text.slice(from, end), width)}\r\n`;
    from = end + 1;
  }
  return rendered + wrapLine(text.slice(from), width);
}

/** A GMCP message's `text` field is markup, like any other text. */
export function renderGmcp(data: unknown, depth: ColourDepth): unknown {
  const hasText = typeof data === 'object' && data !== null && 'text' in data;
  return hasText && typeof data.text === 'string' ? { ...data, text: render(data.text, depth) } : data;
}

/** A loop, since `replace` with a function takes three times as long. */
function colourise(markup: string, depth: ColourDepth): string {
  let text = '';
  let from = 0;
  let lastSequence = RESET;
  for (let at = markup.indexOf('&'); at >= 0; at = markup.indexOf('&', Math.max(from, at + 1))) {
    CODE_HERE.lastIndex = at;
    if (!CODE_HERE.test(markup)) continue;
    const code = markup.slice(at + 1, CODE_HERE.lastIndex);
    text += markup.slice(from, at) + (code === '&' ? '&' : (lastSequence = ansiFor(code, depth)));
    from = CODE_HERE.lastIndex;
  }
  const rest = markup.slice(from);
  if (depth === 0 || lastSequence === RESET) return text + rest;
  return rest.endsWith('\n') ? `${text}${rest.slice(0, -1)}${RESET}\n` : text + rest + RESET;
}

/** Remembers the latest text, because a broadcast asks for it once for each listener. */
export class RenderCache {
  private markup = '';
  /** Made for the second listener, since most text has only one. */
  private byStyle: Map<number, string> | undefined;

  render(markup: string, depth: ColourDepth, width = 0): string {
    if (markup !== this.markup) {
      this.markup = markup;
      this.byStyle = undefined;
      return render(markup, depth, width);
    }
    const style = width * 32 + depth;
    let text = (this.byStyle ??= new Map<number, string>()).get(style);
    if (text === undefined) this.byStyle.set(style, (text = render(markup, depth, width)));
    return text;
  }
}
