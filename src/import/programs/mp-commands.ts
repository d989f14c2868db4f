/** The commands that only programs have, as Lua calls. Those that hold another command are in commands.ts. */
import { DIRECTIONS, MOB_FLAGS, OBJECT_FLAGS, SHORT_DIRECTION } from '../../content/vocabulary.ts';
import { completeWord, splitWord, splitWords } from '../../text/words.ts';
import { call, comment, numeral, quote } from './lua-text.ts';
import type { CommandWriter, MpCommand, Translation } from './translation.ts';
import { amount, message, place, text, who } from './variables.ts';

type Reader = (translation: Translation, word: string) => string | number | undefined;

export const optional =
  (read: Reader): Reader =>
  (translation, word) =>
    word ? read(translation, word) : undefined;

const direction: Reader = (translation, word) =>
  quote(
    DIRECTIONS[numeral(word) ?? -1] ??
      DIRECTIONS.find((name) => SHORT_DIRECTION[name] === word.toLowerCase()) ??
      completeWord(word, DIRECTIONS) ??
      translation.malformed(`"${word}" is not a direction`),
  );

/** Each reader takes one word, but `message` takes the rest of the line. */
function readArguments({ translation, rest }: MpCommand, readers: Reader[]) {
  let left = rest;
  return readers.map((read) => {
    if (read === message) return message(translation, left);
    const [word, remainder] = splitWord(left);
    left = remainder;
    return read(translation, word);
  });
}

export const method =
  (name: string, ...readers: Reader[]): CommandWriter =>
  (command) =>
    call(`${command.performer}:${name}`, ...readArguments(command, readers));
/** A function of lua/lib/prog.lua. */
export const helper =
  (name: string, ...readers: Reader[]): CommandWriter =>
  (command) =>
    call(`prog.${name}`, command.performer, ...readArguments(command, readers));

export function cast({ translation, performer, rest }: MpCommand): string {
  const [spell, victim] = splitWord(rest);
  translation.need('spell', spell.toLowerCase());
  return call(`${performer}:cast`, quote(spell), optional(who)(translation, splitWord(victim)[0]));
}

/** SMAUG hands a bribe to the mob as a heap of coins, which its programs then destroy. */
const junk: CommandWriter = (command) =>
  command.translation.program.trigger === 'bribe' && /^(all\.)?coins$/i.test(command.rest)
    ? `self.gold = self.gold - ${command.translation.role('gold')}`
    : method('junk', who)(command);

const purge: CommandWriter = (command) =>
  command.rest ? method('purge', who)(command) : `${command.performer}:purge_room()`;

const goTo: CommandWriter = (command) =>
  command.performer === 'self' && command.translation.program.owner !== 'mob'
    ? undefined
    : method('go_to', place)(command);

const SETTABLE = new Map(
  Object.entries({ full: 'fed', thirst: 'watered', gold: 'gold', align: 'alignment', practice: 'practices' }),
);

const mset: CommandWriter = ({ translation, performer, rest }) => {
  const [word = '', name = '', ...values] = splitWords(rest);
  const victim = call(`${performer}:find`, who(translation, word));
  const property = SETTABLE.get(name.toLowerCase());
  if (property) return call('prog.set', victim, quote(property), amount(translation, values[0] ?? ''));
  const flags = values.map((value) => MOB_FLAGS.find((flag) => flag === value.toLowerCase()));
  if (name.toLowerCase() !== 'flags' || flags.includes(undefined)) return undefined;
  return call('prog.toggle', victim, ...flags.map((flag) => quote(flag ?? '')));
};

const oset: CommandWriter = ({ translation, performer, rest }) => {
  const [word = '', name = '', ...values] = splitWords(rest);
  const spellings = values.map((value) => value.toLowerCase().replace(/^invis$/, 'invisible'));
  const flags = spellings.flatMap((value) => OBJECT_FLAGS.filter((flag) => flag.replace('_', '') === value));
  if (name.toLowerCase() !== 'flags' || flags.length < values.length) return undefined;
  return call('prog.toggle_item', performer, who(translation, word), ...flags.map(quote));
};

const pkset: CommandWriter = ({ translation, performer, rest }) => {
  const [word = '', answer = ''] = splitWords(rest);
  return call(
    `${performer}:force`,
    who(translation, word),
    quote(`config pvp ${/^y/i.test(answer) ? 'on' : 'off'}`),
  );
};

/** `mptag [noexpire | timer SECONDS] WHO NAME VALUE`. A flag is a tag named `NAME:NUMBER`. */
function tagging(kind: 'tag' | 'flag', sets: boolean): CommandWriter {
  return ({ translation, performer, rest }) => {
    const [taken = '', seconds] = /^(?:noexpire|timer\s+(\d{1,9}))\s+/i.exec(rest) ?? [];
    const [word = '', name = '', ...words] = splitWords(rest.slice(taken.length));
    const [key, value] = kind === 'flag' ? [`${name}:${words[0] ?? ''}`, 'yes'] : [name, words.join(' ')];
    const victim = call(`${performer}:find`, who(translation, word));
    return call('prog.tag', victim, quote(key), sets ? text(translation, value) : undefined, seconds);
  };
}

export const SHARED_MP_COMMANDS: [string, CommandWriter][] = [
  ['echo', method('echo', message)],
  ['echoat', method('echo_at', who, message)],
  ['echoaround', method('echo_around', who, message)],
  ['asound', method('echo_nearby', message)],
  ['kill', method('attack', who)],
  ['junk', junk],
  ['mload', method('load_mob', amount)],
  ['purge', purge],
  ['goto', goTo],
];

export const MP_COMMANDS = new Map<string, CommandWriter>([
  ...SHARED_MP_COMMANDS,
  ['echozone', method('echo_area', message)],
  ['oload', method('load_object', amount, optional(amount))],
  ['transfer', method('transfer', who, optional(place), () => 'true')],
  ['damage', method('damage', who, amount)],
  ['restore', method('heal', who, amount)],
  ['slay', method('slay', who)],
  ['advance', method('advance', who)],
  ['peace', method('pacify', who)],
  [
    'invis',
    (command) =>
      command.rest
        ? comment(`Only staff see it while it is invisible: mpinvis ${command.rest}`)
        : helper('toggle', () => '"mobinvis"')(command),
  ],
  ['openpassage', helper('open_passage', amount, amount, direction)],
  ['closepassage', helper('close_passage', amount, direction)],
  ['fillin', helper('fill_in', direction)],
  ['scatter', helper('scatter', who, amount, amount)],
  ['dream', helper('dream', who, message)],
  ['deposit', helper('spend', amount)],
  ['withdraw', helper('earn', amount)],
  ['mset', mset],
  ['oset', oset],
  ['pkset', pkset],
  ['hate', method('hate', who)],
  ['hunt', method('hate', who)],
  ['delay', method('hold', who, amount)],
  ['practice', method('teach', who, text, amount)],
  ['tag', tagging('tag', true)],
  ['rmtag', tagging('tag', false)],
  ['flag', tagging('flag', true)],
  ['rmflag', tagging('flag', false)],
  ['log', ({ translation, rest }) => call('print', text(translation, rest))],
  ['nothing', () => comment('Nothing, on purpose.')],
]);
