import { eastAsianWidth } from 'get-east-asian-width';

/* eslint-disable no-control-regex -- these step over ANSI sequences */
const ANSI = /\x1b\[[\d;]*m/g;
const NARROW = /^[\x1b -~\xa0-\u02ff]*$/;
/** An ANSI sequence, or a character with all that modifies it. Intl.Segmenter is too slow for every listener's copy. */
const PIECE = /\x1b\[[\d;]*m|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu;
const INVISIBLE_PIECE = /^[\x1b\p{M}\p{Cf}]/u;
/* eslint-enable no-control-regex */
const EMOJI_SELECTOR = '\ufe0f';

const visible = (text: string) => (text.includes('\x1b') ? text.replace(ANSI, '') : text);
const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];

function widthOfPiece(piece: string): number {
  if (INVISIBLE_PIECE.test(piece)) return 0;
  return piece.includes(EMOJI_SELECTOR) ? 2 : eastAsianWidth(piece.codePointAt(0) ?? 0);
}

function widthOf(text: string): number {
  return NARROW.test(text)
    ? visible(text).length
    : piecesOf(text).reduce((sum, piece) => sum + widthOfPiece(piece), 0);
}

/** Breaks one line of ANSI text at spaces. Mappers expect the exits on one line, so that one is left whole. */
export function wrapLine(line: string, width: number): string {
  if (line.length * 2 <= width || widthOf(line) <= width || /^\[?Exits:/.test(visible(line))) return line;
  let wrapped = '';
  let column = 0;

  function add(text: string, textWidth: number): void {
    if (column + textWidth > width) {
      wrapped += '\r\n';
      column = 0;
    }
    wrapped += text;
    column += textWidth;
  }

  for (const [, gap = '', word = ''] of line.matchAll(/( *)([^ ]+|$)/g)) {
    const wordWidth = widthOf(word);
    if (column + gap.length + wordWidth <= width) {
      add(gap + word, gap.length + wordWidth);
      continue;
    }
    // The line ends here, and the gap is dropped.
    if (column > 0) column = width;
    if (wordWidth <= width) add(word, wordWidth);
    else for (const piece of piecesOf(word)) add(piece, widthOfPiece(piece));
  }
  return wrapped;
}
