const ANY_TEXT = /^/;

/**
 * For text that will be kept. V8 holds what has been joined as a tree of its pieces, which can be several times as
 * large, until something such as a search reads it.
 */
export function flatten(text: string): void {
  ANY_TEXT.test(text);
}
