import { eastAsianWidth } from 'get-east-asian-width';

/* eslint-disable no-control-regex -- these step over ANSI sequences */
const ANSI = /\x1b\[[\d;]*m/g;
/** One column to a character. */
const NARROW = /^[ -~\xa0-\u02ff]*$/;
const NARROW_IN_COLOUR = /^[\x1b -~\xa0-\u02ff]*$/;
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
  return NARROW_IN_COLOUR.test(text)
    ? visible(text).length
    : piecesOf(text).reduce((sum, piece) => sum + widthOfPiece(piece), 0);
}

/** A quick test that most short lines pass. No code, of ANSI or of markup, makes a line wider than it is long. */
export function surelyFits(line: string, width: number): boolean {
  return width === 0 || line.length * 2 <= width || (line.length <= width && NARROW_IN_COLOUR.test(line));
}

/**
 * Breaks one line of ANSI text at spaces, unless `width` is 0. Mappers expect the exits on one line, so that one is
 * left whole.
 */
export function wrapLine(line: string, width: number): string {
  if (surelyFits(line, width)) return line;
  const isNarrow = NARROW.test(line);
  if ((!isNarrow && widthOf(line) <= width) || /^\[?Exits:/.test(visible(line))) return line;
  let wrapped = '';
  let column = 0;
  /** The line up to here is in `wrapped`. */
  let copied = 0;

  function add(text: string, textWidth: number): void {
    if (column + textWidth > width) {
      wrapped += '\r\n';
      column = 0;
    }
    wrapped += text;
    column += textWidth;
  }

  for (let gap = 0, end = 0; gap < line.length; gap = end) {
    let start = gap;
    while (line[start] === ' ') start++;
    end = line.indexOf(' ', start);
    if (end < 0) end = line.length;
    const wordWidth = isNarrow ? end - start : widthOf(line.slice(start, end));
    if (column + start - gap + wordWidth <= width) {
      column += start - gap + wordWidth;
      continue;
    }
    // The row ends here, and the gap is dropped.
    wrapped += line.slice(copied, gap);
    copied = end;
    if (column > 0) column = width;
    const word = line.slice(start, end);
    if (wordWidth <= width) add(word, wordWidth);
    else for (const piece of piecesOf(word)) add(piece, widthOfPiece(piece));
  }
  return wrapped + line.slice(copied);
}
