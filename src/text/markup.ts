import { withoutMarks } from './marks.ts';

/**
 * Game text is markup until net/ renders it for one client.
 *
 *   &x &r &g &O &b &p &c &w   dark colours       &D &d        reset
 *   &z &R &G &Y &B &P &C &W   bright colours     &i &u &v &s  italic, underline, reverse, strike
 *   &[#ff8800]                any colour         &[blink]
 *   &[on r] &[on #003366]     background         &&           a plain ampersand
 *
 * An ampersand that starts none of these is plain text too.
 */
export const MARKUP_CODE =
  /&(&|[xrgObpcwzRGYBPCWDdiuvs]|\[(?:blink|#[\da-fA-F]{6}|on (?:[xrgObpcwzRGYBPCW]|#[\da-fA-F]{6}))\])/g;

/** Makes markup that shows `text` exactly. "Salt & pepper" needs no change, so scripts see it as typed. */
export function escapeMarkup(text: string): string {
  return text.includes('&') ? text.replace(/&(?! )/g, '&&') : text;
}

/** Recovers what was typed, for the few commands that take code or deliberate colour. */
export function unescapeMarkup(markup: string): string {
  return markup.replaceAll('&&', '&');
}

/** The text that a client without colour shows. */
export function stripMarkup(markup: string): string {
  return withoutMarks(markup).replace(MARKUP_CODE, (_match, code) => (code === '&' ? '&' : ''));
}

/** Makes a last ampersand plain, or it would join the code that is put after the text. */
export function sealed(markup: string): string {
  return markup.endsWith('&') && markup.replaceAll('&&', '').endsWith('&') ? `${markup}&` : markup;
}

/** What was typed, with its colour codes obeyed. */
export function withColours(text: string): string {
  return sealed(unescapeMarkup(text));
}
