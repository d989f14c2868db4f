import stringWidth from 'string-width';

/* eslint-disable no-control-regex -- this file steps over ANSI sequences */
const ANSI = /\x1b\[[\d;]*m/g;
const ANSI_OR_TEXT = /\x1b\[[\d;]*m|[^\x1b]+/g;
const NARROW = /^[\x1b -~]*$/;
/* eslint-enable no-control-regex */

const graphemes = new Intl.Segmenter();

const visible = (text: string) => (text.includes('\x1b') ? text.replace(ANSI, '') : text);
const widthOf = (text: string) => (NARROW.test(text) ? visible(text).length : stringWidth(text));

/** Breaks one line of ANSI text at spaces. Mappers expect the exits on one line, so that one is left whole. */
export function wrapLine(line: string, width: number): string {
  if (line.length * 2 <= width || widthOf(line) <= width || /^\[?Exits:/.test(visible(line))) return line;
  let wrapped = '';
  let column = 0;
  for (const [, gap = '', word = ''] of line.matchAll(/( *)([^ ]+|$)/g)) {
    const wordWidth = widthOf(word);
    if (column + gap.length + wordWidth <= width) {
      wrapped += gap + word;
      column += gap.length + wordWidth;
      continue;
    }
    if (column > 0 && wordWidth > 0) {
      wrapped += '\r\n';
      column = 0;
    }
    for (const piece of wordWidth > width ? characters(word) : [word]) {
      const pieceWidth = piece === word ? wordWidth : widthOf(piece);
      if (column + pieceWidth > width) {
        wrapped += '\r\n';
        column = 0;
      }
      wrapped += piece;
      column += pieceWidth;
    }
  }
  return wrapped;
}

/** The pieces between which a word too long for any line may break, as in Chinese text. */
function* characters(word: string): Iterable<string> {
  for (const [run] of word.matchAll(ANSI_OR_TEXT)) {
    if (run.startsWith('\x1b')) yield run;
    else if (NARROW.test(run)) yield* run;
    else for (const { segment } of graphemes.segment(run)) yield segment;
  }
}
