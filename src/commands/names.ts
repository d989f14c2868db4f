/** How words name things: `sword`, `long sword`, `'long sword'`, `2.sword`, `all.sword`, and two names in a row. */
import { stripMarkup } from '../text/markup.ts';
import { splitWord } from '../text/words.ts';

export interface Named {
  keywords: string;
  /** As it appears in a sentence. Its words may be used beside a keyword. */
  name?: string;
  id?: number;
}

/** More than this are not tried as a name, so that a long line does not multiply the work. */
const MOST_WORDS = 12;
const ARTICLES = new Set(['a', 'an', 'the', 'some', 'my']);
const PREPOSITION = /^(from|in|into|inside|on|onto|to|with|at|for|against|and|out)$/i;

const wordsIn = (markup: string): string[] =>
  stripMarkup(markup)
    .toLowerCase()
    .match(/[\p{L}\p{N}'-]+/gu) ?? [];

/** 3 if every word is a keyword, 2 if each begins one, 1 if some only begin a word of its name, else 0. */
function matchQuality({ keywords, name = '' }: Named, words: readonly string[]): number {
  const padded = ` ${keywords.toLowerCase()} `;
  const others = words.filter((word) => !padded.includes(` ${word}`));
  if (others.length === 0) return words.every((word) => padded.includes(` ${word} `)) ? 3 : 2;
  if (others.length === words.length) return 0;
  const shown = ` ${stripMarkup(name).toLowerCase()}`;
  return others.every((word) => shown.includes(` ${word}`)) ? 1 : 0;
}

function wordsOfName(name: string): string[] {
  const words = name.toLowerCase().split(' ').filter(Boolean);
  if (words.length < 2) return words;
  const telling = words.filter((word) => !ARTICLES.has(word));
  return [...new Set(telling.length > 0 ? telling : words)];
}

/** Whole keywords are preferred, so `ring` is never the ringmail while there is a ring. `cap#123` goes by the id. */
export function matching<Thing extends Named>(things: readonly Thing[], name: string): Thing[] {
  const [, word = name, id] = /^([^\s#]+)#(\d+)$/.exec(name) ?? [];
  if (id && things[0]?.id !== undefined) return things.filter((thing) => thing.id === Number(id));
  const words = wordsOfName(word);
  if (words.length === 0) return [];
  // Each word and each kind of thing is tried once, so that neither a long line nor a heap multiplies the work.
  const known = new Map<string, number>();
  let best = 1;
  const qualities = things.map((thing) => {
    const kind = words.length > 1 ? `${thing.keywords}\n${thing.name}` : thing.keywords;
    const quality = known.get(kind) ?? matchQuality(thing, words);
    known.set(kind, quality);
    best = Math.max(best, quality);
    return quality;
  });
  return things.filter((_thing, index) => qualities[index] === best);
}

/** A word that means this thing and no other. Clicks use it. */
export function exactName({ keywords, name = '', id }: Named & { id: number }): string {
  const own = wordsIn(keywords).filter((word) => /^[\p{L}\p{N}]/u.test(word));
  return `${wordsIn(name).findLast((word) => own.includes(word)) ?? own[0] ?? 'it'}#${id}`;
}

export function meansAll(name: string): boolean {
  return /^all(\.|\s|$)/i.test(name);
}

/** Parts `2.` or `all.` from the name, and takes off quotes, whichever of them come first. */
function readName(text: string): { which: number | 'all'; name: string } {
  const [, all, ordinal = '1', name = ''] =
    /^['"]?(?:(all)(?:[. ]|['"]?$)|(\d+)\.)?['"]?(.*?)['"]?$/is.exec(text) ?? [];
  return { which: all ? 'all' : Number(ordinal), name };
}

/** `caps` and `torches`, where the singular is a whole keyword. */
function matchingPlural<Thing extends Named>(things: readonly Thing[], name: string): Thing[] {
  const [, stem, e = ''] = /^(.{2,}?)(e?)s$/i.exec(name) ?? [];
  if (!stem) return [];
  return [...new Set([stem + e, stem])].flatMap((singular) =>
    matching(things, singular).filter((thing) => matchQuality(thing, wordsOfName(singular).slice(-1)) === 3),
  );
}

/** What all of the text names. */
export function namedBy<Thing extends Named>(things: readonly Thing[], text: string): Thing[] {
  const { which, name } = readName(text);
  if (which === 'all' && name === '') return [...things];
  const exactly = matching(things, name);
  const named = exactly.length > 0 ? exactly : matchingPlural(things, name);
  if (which === 'all') return named;
  return which > 0 ? named.slice(which - 1, which) : [];
}

/** The places at which the text can be cut between words, first to last. Nothing in quotes is cut. */
function cutsOf(text: string): [before: string, after: string][] {
  const cuts: [string, string][] = [];
  for (const { 0: word, index } of text.matchAll(/(?:\w+\.)?(?:'[^']*'?|"[^"]*"?)|\S+/g)) {
    const end = index + word.length;
    if (cuts.push([text.slice(0, end), text.slice(end).trimStart()]) === MOST_WORDS) break;
  }
  return cuts;
}

/** Whether the phrase ends in the word for what the thing is: "wolf" of "the white wolf", "loaf" of "a loaf of bread". */
function endsInNoun({ keywords, name = keywords }: Named, phrase: string): boolean {
  const last = wordsIn(phrase).at(-1) ?? '';
  const [head = ''] = name.split(/,| (?:of|the|with|in) /i);
  const shown = wordsIn(name);
  return (
    [wordsIn(head).at(-1), shown.at(-1)].includes(last) ||
    (!shown.includes(last) && wordsIn(keywords).includes(last))
  );
}

/** The name that surely begins the text, and the rest. In `white wolf`, `white` is not surely the white rabbit. */
export function leadingName(
  things: readonly Named[],
  text: string,
): [name: string, rest: string] | undefined {
  return cutsOf(text).findLast(([phrase]) => {
    const [thing] = namedBy(things, phrase);
    const words = wordsIn(phrase);
    return (
      thing &&
      new Set(words).size === words.length &&
      (/['"]$|#\d+$/.test(phrase) || endsInNoun(thing, phrase))
    );
  });
}

/** Words may follow the name, as in `wear cap on head`, and are then passed over. */
export function select<Thing extends Named>(things: readonly Thing[], text: string): Thing[] {
  const named = namedBy(things, text);
  if (named.length > 0 || !text.includes(' ')) return named;
  const [name] =
    cutsOf(text).find(([, after]) => PREPOSITION.test(splitWord(after)[0])) ??
    leadingName(things, text) ??
    [];
  return name === undefined ? [] : namedBy(things, name);
}

/** Like `select`, for one thing. */
export function pick<Thing extends Named>(things: readonly Thing[], text: string): Thing | undefined {
  if (!meansAll(text)) return select(things, text)[0];
  return matching(things, text)[0];
}

export interface TwoNames {
  /** What the second name may mean. */
  seconds: readonly Named[];
  /** What the first may mean, given the second or none. */
  firsts(second: string | undefined): readonly Named[];
}

/** Reads `felt cap from old bag` or `felt cap old bag` in whichever way names the most that is there. */
export function splitNames(text: string, { firsts, seconds }: TwoNames): [first: string, second?: string] {
  const isFirst = (name: string, second?: string) =>
    /^all$/i.test(name) || namedBy(firsts(second), name).length > 0;
  const cuts = cutsOf(text).filter(([, after]) => after !== '');
  if (cuts.length === 0) return [text];
  // In "empty leather bag", the bag is not emptied into itself.
  const [whole] = meansAll(text) || /^(\S+) \1$/.test(text) ? [] : namedBy(firsts(undefined), text);
  const isOneName = (second: string) => whole && seconds.includes(whole) && firsts(second).includes(whole);
  const marked = cuts.flatMap(([first, after]): [string, string][] => {
    const [word, second] = splitWord(after.replace(/^out of /i, 'from '));
    return PREPOSITION.test(word) && second !== '' ? [[first, second]] : [];
  });
  const readings = marked.length > 0 ? marked : cuts;
  const withSecond = readings.filter(([, second]) => namedBy(seconds, second.replace(/^0\./, '')).length > 0);
  return (
    withSecond.find(([first, second]) => isFirst(first, second) && !isOneName(second)) ??
    (isFirst(text) ? [text] : undefined) ??
    withSecond[0] ??
    marked[0] ??
    leadingName(firsts(undefined), text) ?? [text]
  );
}
