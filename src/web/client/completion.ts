import { stripMarkup } from '../../text/markup.ts';
import type { ScrollbackEntry } from './scrollback.ts';

const ENTRIES_SEARCHED = 60;

/** What a word of a form such as `CLAN hall VNUM|none` can be. Capitals stand for anything. */
const alternatives = (word = '') => word.replace(/[[\],]/g, '').split('|');
const isLiteral = (word: string) => /^[^A-Z]*[a-z][^A-Z]*$/.test(word);

/** The words that the game's commands allow after `before`, of which each may be cut short. */
function wordsAfter(before: string[], forms: string[]): string[] {
  const split = forms.map((form) => form.split(' '));
  if (before.length === 0 || before.join() === 'help') return split.map(([name = '']) => name);
  const [verb = ''] = before;
  const isWhole = split.some(([name]) => name === verb);
  const fits = (typed: string, word?: string) =>
    alternatives(word).some((one) => !isLiteral(one) || one.startsWith(typed));
  return split
    .filter(
      (words) => (!isWhole || words[0] === verb) && before.every((typed, index) => fits(typed, words[index])),
    )
    .flatMap((words) => alternatives(words[before.length]).filter(isLiteral));
}

function wordsOn(screen: ScrollbackEntry[]): string[] {
  return screen
    .slice(-ENTRIES_SEARCHED)
    .reverse()
    .filter(({ kind }) => kind === 'output')
    .flatMap(
      ({ markup }) =>
        stripMarkup(markup)
          .toLowerCase()
          .match(/[\p{L}\d_-]+/gu) ?? [],
    );
}

export interface Vocabulary {
  /** As in `Page.Commands`. */
  forms: string[];
  /** Oldest first. */
  history: string[];
  screen: ScrollbackEntry[];
}

/** The lines that `typed` becomes with its last word finished: as part of a command first, and then from the screen. */
export function completions(typed: string, { forms, history, screen }: Vocabulary): string[] {
  const start = typed.lastIndexOf(' ') + 1;
  const stem = typed.slice(start).toLowerCase();
  const before: string[] = typed.slice(0, start).toLowerCase().match(/\S+/g) ?? [];
  const known = wordsAfter(before, forms);
  let words = known;
  if (before.length === 0) {
    // Only what was a whole command, or a slip such as "qui" would hide "quit".
    const used = history.map((line) => line.split(' ')[0] ?? '').filter((word) => known.includes(word));
    words = stem === '' ? [] : [...used.reverse(), ...known];
  } else if (stem !== '') {
    words = [...known, ...wordsOn(screen)];
  }
  const matches = new Set(words.filter((word) => word.startsWith(stem) && word !== stem));
  return [...matches].map((word) => typed.slice(0, start) + word);
}
