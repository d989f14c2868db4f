const FIRST_WORD = /^\s*(?:'([^']*)'?|"([^"]*)"?|(\S*))\s*/;

/** The first word and the rest. Quotes make several words one. */
export function splitWord(text: string): [word: string, rest: string] {
  const [taken = '', singleQuoted, doubleQuoted, bare] = FIRST_WORD.exec(text) ?? [];
  return [singleQuoted ?? doubleQuoted ?? bare ?? '', text.slice(taken.length)];
}

export function splitWords(text: string): string[] {
  const words: string[] = [];
  for (let rest = text.trim(); rest !== '';) {
    const [word, remainder] = splitWord(rest);
    words.push(word);
    rest = remainder;
  }
  return words;
}

/** The choice that `word` is or, failing that, the first that it abbreviates. */
export function completeWord<Choice extends string>(
  word: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = word.toLowerCase();
  if (typed === '') return undefined;
  return choices.find((choice) => choice === typed) ?? choices.find((choice) => choice.startsWith(typed));
}

export function parseCount(word: string): number | undefined {
  return /^\d{1,15}$/.test(word) ? Number(word) : undefined;
}

/** Capitalises the first letter of markup, passing over leading colour codes. */
export function capitalise(markup: string): string {
  const first = markup.charAt(0);
  if (first !== '&' && first < '\x80') return first.toUpperCase() + markup.slice(1);
  return markup.replace(
    /^((?:&[A-Za-z]|&\[[^\]]*\])*)(\p{Ll})/u,
    (_match, codes: string, letter: string) => codes + letter.toUpperCase(),
  );
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

/** Such as `a, b and 3 more`. */
export function firstFew(names: readonly string[], most: number): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}
