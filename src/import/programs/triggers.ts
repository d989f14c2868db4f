/** The triggers of SMAUG, Merc and ROM, as this game's. */
import type { RecordKind } from '../../content/areas/schema.ts';
import { DIRECTIONS } from '../../content/vocabulary.ts';
import { toMarkup } from '../are/colour.ts';
import { actPatternOf } from './act-phrases.ts';
import { numeral } from './lua-text.ts';
import { ROUTINE, type Translation } from './translation.ts';

type Filter = Record<string, string | number | boolean | undefined>;

export interface Binding {
  trigger: string;
  filter: Filter;
  /** Its function's parameters after `self`. */
  params: string[];
  /** Of several such programs on one owner, only the first that fits is run. */
  exclusive?: boolean;
  /** It takes the place of the action that set it off. */
  refuses?: boolean;
}

type Binder = (translation: Translation) => Binding | undefined;

const number = ({ program }: Translation) => Number(/^\d{1,9}/.exec(program.argument) ?? 0);
const chance = (translation: Translation) => (number(translation) < 100 ? number(translation) : undefined);
const markup = ({ program }: Translation) => toMarkup(program.argument, program.colours).slice(0, 500);

/** `p` marks a phrase, and without it any one word will do. */
function wording(translation: Translation): { phrase?: string; words?: string } {
  const text = markup(translation);
  if (translation.language.quirks.phrasesOnly) return { phrase: text };
  return /^p\s/i.test(text) ? { phrase: text.slice(2).trim() } : { words: text };
}

const byChance =
  (trigger: string, filter: Filter = {}, params = ['actor']): Binder =>
  (translation) => ({
    trigger,
    filter: { chance: chance(translation), ...filter },
    params,
    exclusive: true,
  });

const anyone = ({ language }: Translation) => !language.quirks.playersOnly || undefined;

const greeting =
  (unseen?: true): Binder =>
  (translation) => ({
    trigger: translation.program.owner === 'mob' ? 'greet' : 'enter',
    filter: {
      chance: chance(translation),
      anyone: anyone(translation),
      unseen: translation.program.owner === 'mob' ? unseen : undefined,
    },
    params: ['actor'],
    exclusive: translation.language.quirks.firstAnswerOnly,
  });

const hearing =
  (trigger: string): Binder =>
  (translation) => ({
    trigger,
    filter: { ...wording(translation), anyone: anyone(translation) },
    params: ['actor'],
    exclusive: translation.language.quirks.firstAnswerOnly,
  });

const act: Binder = (translation) => {
  const { phrase, words = '' } = wording(translation);
  const single = phrase ?? (words.includes(' ') ? undefined : words);
  const heard = single === undefined ? undefined : actPatternOf(single);
  if (heard && 'social' in heard) {
    translation.need('social', heard.social);
    const filter = { name: heard.social, aimed: heard.aimed, anyone: true };
    return { trigger: 'social', filter, params: ['actor', '_', 'victim'] };
  }
  if (heard && 'unheard' in heard) translation.need('feature', heard.unheard);
  const filter = heard && 'phrase' in heard ? heard : wording(translation);
  return {
    trigger: 'act',
    filter: { ...filter, anyone: true },
    params: ['actor', '_', 'item', 'victim', 'other_item'],
  };
};

const receiving =
  (trigger: string): Binder =>
  (translation) => {
    const text = markup(translation);
    const object = /^(all|0)?$/i.test(text) ? undefined : (numeral(text) ?? text);
    return { trigger, filter: { object }, params: ['actor', 'item'], exclusive: true };
  };

const exit =
  (unseen?: true): Binder =>
  (translation) => ({
    trigger: 'leave',
    filter: { direction: DIRECTIONS[number(translation)] ?? 'somewhere', unseen },
    params: ['actor'],
    refuses: true,
  });

const wounded: Binder = (translation) => ({
  trigger: 'fight',
  filter: { below: number(translation) },
  params: ['actor'],
  exclusive: true,
});

const atHour =
  (trigger: string): Binder =>
  (translation) => ({
    trigger,
    filter: { hour: translation.program.argument ? number(translation) : undefined },
    params: [],
  });

const typed: Binder = (translation) => ({
  trigger: 'command',
  filter: { name: markup(translation).replace(/^p\s+/i, '') },
  params: ['actor'],
  refuses: true,
});

const ANY_OWNER: Record<string, Binder> = {
  act,
  [ROUTINE]: () => ({ trigger: ROUTINE, filter: {}, params: ['actor'] }),
  speech: hearing('speech'),
  speechiw: hearing('speech'),
  greet: greeting(),
  all_greet: greeting(true),
  grall: greeting(true),
  fight: byChance('fight'),
  leave: byChance('leave', { anyone: true, unseen: true }),
  exit: exit(),
  exall: exit(true),
  login: byChance('login'),
  time: atHour('time'),
  hour: atHour('random'),
  script: atHour('random'),
  cmd: typed,
  command: typed,
  rand: byChance('random'),
  random: byChance('random'),
  randiw: byChance('random'),
};

const BINDERS: Record<RecordKind, Record<string, Binder>> = {
  mob: {
    ...ANY_OWNER,
    give: receiving('give'),
    sell: receiving('sell'),
    rand: byChance('random', {}, []),
    random: byChance('random', {}, []),
    entry: byChance('arrive', {}, []),
    load: byChance('spawn', {}, []),
    delay: () => ({ trigger: 'delay', filter: {}, params: [] }),
    tell: hearing('tell'),
    death: byChance('death'),
    kill: byChance('attacked'),
    hitprcnt: wounded,
    hpcnt: wounded,
    bribe: (translation) => ({
      trigger: 'bribe',
      filter: { gold: number(translation) },
      params: ['actor', 'gold'],
      exclusive: true,
    }),
  },
  object: {
    ...ANY_OWNER,
    ...Object.fromEntries(
      ['get', 'drop', 'wear', 'remove', 'use', 'push', 'pull', 'damage', 'repair'].map((name) => [
        name,
        byChance(name),
      ]),
    ),
    exa: byChance('examine'),
    look: byChance('examine'),
    zap: byChance('recoil'),
    sac: byChance('sacrifice'),
  },
  room: {
    ...ANY_OWNER,
    entry: byChance('enter', { anyone: true }),
    enter: byChance('enter', { anyone: true }),
    rgreet: byChance('enter', { anyone: true }),
    rfight: byChance('fight'),
    death: byChance('death'),
    rdeath: byChance('death'),
    look: byChance('look'),
    sleep: byChance('act', { phrase: 'lies down and sleeps' }),
    rest: byChance('act', { phrase: 'settles down to rest' }),
  },
};

/** Nothing if this game has no such trigger. */
export function bind(translation: Translation): Binding | undefined {
  const { owner, trigger } = translation.program;
  return Object.hasOwn(BINDERS[owner], trigger) ? BINDERS[owner][trigger]?.(translation) : undefined;
}
