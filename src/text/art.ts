import { escapeMarkup, stripMarkup } from './markup.ts';

const STROKES = /[-=_~*#+|/\\^<>\u2500-\u25ff]/g;
const RULE = new RegExp(`${STROKES.source}{4,}`, 'g');
const FEWEST_STROKES_IN_ART = 3;
const WORD_OR_NUMBER = /\p{L}{2}|\p{N}|\p{Ideographic}/u;

/** Takes out the pictures, borders and rules that a screen reader would spell out stroke by stroke. */
export function withoutArt(markup: string): string {
  return markup.replace(/.+\n?/g, (line) => {
    const text = stripMarkup(line);
    if ((text.match(STROKES)?.length ?? 0) < FEWEST_STROKES_IN_ART) return line;
    if (!WORD_OR_NUMBER.test(text)) return '';
    const plain = text.replace(RULE, ' ');
    return plain === text ? line : escapeMarkup(plain);
  });
}
