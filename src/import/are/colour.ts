/** How a file writes colour: SMAUG's `&Y`, the `{Y` of ROM's descendants, not at all, or in a fork's own way. */
export type ColourStyle = StockStyle | { codes: RegExp; markup: ReadonlyMap<string, string> };
type StockStyle = 'smaug' | 'brace' | 'none';

const ANSI = String.raw`\x1b\[[\d;]{0,40}[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f]`;
const CODES: Record<StockStyle, RegExp> = {
  smaug: new RegExp(
    String.raw`&\[\w{1,20}\]|&[&xrgObpcwzRGYBPCWDdZiuvsIUVS]|&(?! )|\^\^|\}\}|[\^}][xrgObpcwzRGYBPCW]|${ANSI}`,
    'g',
  ),
  brace: new RegExp(
    String.raw`&(?! )|\{[{xXrgybmcwdDRGYBMCW*/!@#$%^&-]|\{[0-8](?![\d ]{0,5}\})|${ANSI}`,
    'g',
  ),
  none: new RegExp(String.raw`&(?! )|${ANSI}`, 'g'),
};

const BRACES: Record<string, string> = {
  ...{ 0: '&D', x: '&D', X: '&D', y: '&O', m: '&p', M: '&P', d: '&x', D: '&z' },
  ...{ '{': '{', '*': '', '/': '\n', '-': '~' },
};
/** Later games number the colours, with the shifted keys for the bright ones. */
const BRACE_KEYS = ' 12345678!@#$%^&';
const DARK = 'xrgObpcw';
const BRIGHT = 'zRGYBPCW';

/** Turns a file's text into markup. Raw ANSI colours become markup too, and other control bytes go. */
export function toMarkup(text: string, style: ColourStyle): string {
  if (typeof style === 'string') return text && text.replace(CODES[style], convertCode);
  return text.replace(style.codes, (code) => style.markup.get(code) ?? convertCode(code));
}

/** From the markup for each of a fork's codes. */
export function ownStyle(written: Record<string, string>): ColourStyle {
  const longestFirst = Object.keys(written).sort((a, b) => b.length - a.length);
  const patterns = longestFirst.map((code) => code.replace(/\W/g, '\\$&'));
  return {
    codes: new RegExp([...patterns, CODES.none.source].join('|'), 'g'),
    markup: new Map(Object.entries(written)),
  };
}

function convertCode(code: string): string {
  const letter = code.charAt(1);
  switch (code.charAt(0)) {
    case '&':
      if (letter === '') return '&&';
      if (letter === '[' || letter === 'Z') return '&D';
      return 'IUVS'.includes(letter) ? code.toLowerCase() : code;
    case '^':
      return letter === '^' ? '^' : `&[on ${letter}]`;
    case '}':
      return letter === '}' ? '}' : `&[blink]&${letter}`;
    case '{':
      return BRACES[letter] ?? `&${(DARK + BRIGHT)[BRACE_KEYS.indexOf(letter)] ?? letter}`;
    default:
      return code.endsWith('m') ? convertAnsi(code.slice(2, -1).split(';').map(Number)) : '';
  }
}

function convertAnsi(parameters: number[]): string {
  const colours = parameters.includes(1) ? BRIGHT : DARK;
  const convert = (parameter: number) => {
    if (parameter >= 30 && parameter <= 37) return `&${colours.charAt(parameter - 30)}`;
    if (parameter >= 40 && parameter <= 47) return `&[on ${DARK.charAt(parameter - 40)}]`;
    return parameter === 0 ? '&D' : '';
  };
  return parameters.map(convert).join('');
}
