import { unescapeMarkup } from '../text/markup.ts';

/** Makes a last ampersand plain, or it would join the code that is put after the text. */
export function sealed(markup: string): string {
  return markup.endsWith('&') && markup.replaceAll('&&', '').endsWith('&') ? `${markup}&` : markup;
}

/** What was typed, with its colour codes obeyed. */
export function withColours(text: string): string {
  return sealed(unescapeMarkup(text));
}
