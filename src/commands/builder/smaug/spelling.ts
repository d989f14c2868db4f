/** SMAUG's builders type other fields and values than the area schema has. These turn their words into ours. */
import { refuse } from '../../../rules/refusal.ts';
import { splitWord, splitWords } from '../../../text/words.ts';
import { parseDice } from '../../../content/dice-notation.ts';

/** Given what was typed after the field and the record as it is, gives the same edit in the schema's words. */
export type Respelling<Data> = (value: string, data: Data) => string;
export type Spellings<Data> = Readonly<Record<string, Respelling<Data>>>;

/** What has no other spelling is left as it is. */
export function respell<Data>(spellings: Spellings<Data>, text: string, data: Data): string {
  const [word, value] = splitWord(text);
  const field = word.toLowerCase();
  const respelling = Object.hasOwn(spellings, field) ? spellings[field] : undefined;
  return respelling ? respelling(value, data).trim() : text;
}

export const renamed = (field: string) => (value: string) => `${field} ${value}`;

/** All of the words are keywords, unless they are quoted, when the text may follow them. */
export const ed = (value: string) => (/^['"]|^$/.test(value) ? `extras ${value}` : `extras "${value}"`);
export const rmed = (value: string) => `${ed(value || refuse('Give its keywords.'))} none`;

/** A field whose values have other names, or numbers. One whose name is "" means nothing here, and is dropped. */
export function withWords(field: string, names: Readonly<Record<string, string>> | readonly string[]) {
  const ours = new Map(Object.entries(names));
  return (value: string) =>
    [field, ...splitWords(value).map((word) => ours.get(word.toLowerCase()) ?? word)].join(' ');
}

/** SMAUG sets the three numbers of a roll one by one. */
export function dicePart(field: 'hit' | 'damage', part: 'count' | 'sides' | 'bonus') {
  return (value: string, data: { [Key in typeof field]?: string }) => {
    if (!/^-?\d+$/.test(value)) return `${field} ${value}`;
    const dice = parseDice(data[field] ?? '1d1');
    dice[part] = Number(value);
    const { count, sides, bonus } = dice;
    return `${field} ${count}d${sides}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  };
}
