import { splitWord, splitWords } from '../../text/words.ts';
import { call, numeral } from '../programs/lua-text.ts';
import { cast, SHARED_MP_COMMANDS, helper, method, optional } from '../programs/mp-commands.ts';
import type { CommandWriter, ProgramLanguage } from '../programs/translation.ts';
import { amount, message, place, text, who } from '../programs/variables.ts';
import { ROM_TABLES } from './tables.ts';

/** `mob oload VNUM [LEVEL] [room | wear]` */
const romLoad: CommandWriter = (command) => {
  const [, level = '', where = level] = splitWords(command.rest);
  const read = [amount, () => numeral(level) || undefined];
  if (/^w/i.test(where)) return helper('load_and_wear', ...read)(command);
  return method(
    /^r/i.test(where) || command.translation.program.owner !== 'mob' ? 'place_object' : 'load_object',
    ...read,
  )(command);
};

const COMMANDS = new Map<string, CommandWriter>([
  ...SHARED_MP_COMMANDS,
  ['zecho', method('echo_area', message)],
  ['gecho', ({ translation, rest }) => call('mud.msg_game', text(translation, rest))],
  ['assist', helper('assist', who)],
  ['oload', romLoad],
  ['transfer', method('transfer', who, optional(place))],
  ['gtransfer', helper('gtransfer', who, optional(place))],
  ['cast', cast],
  [
    'damage',
    helper(
      'wound',
      who,
      amount,
      amount,
      optional(() => 'true'),
    ),
  ],
  ['remember', helper('remember', who)],
  ['forget', helper('remember')],
  ['delay', helper('delay', amount)],
  ['cancel', helper('delay')],
  ['flee', ({ performer }) => `${performer}:run("flee")`],
  ['remove', helper('strip', who, place)],
  ['call', helper('call', amount, optional(who))],
  ['otransfer', method('send_object', who, place)],
]);

/** That of the numbered programs of #MOBPROGS and its kin. */
export const ROM_LANGUAGE: ProgramLanguage = {
  name: 'rom',
  tables: ROM_TABLES,
  commands: COMMANDS,
  commandPrefix: 'mob ',
  splitCommand: (word, rest) => (['mob', 'obj', 'room'].includes(word) ? splitWord(rest) : undefined),
  quirks: {
    bareChecks: true,
    missingIsFalse: true,
    nameIsKeyword: true,
    randIsInverted: true,
    phrasesOnly: true,
    playersOnly: true,
    firstAnswerOnly: true,
  },
};
