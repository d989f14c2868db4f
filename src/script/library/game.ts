import { posix } from 'node:path';
import { diceSchema, NOT_DICE, NOTATION } from '../../content/dice-notation.ts';
import { SYSTEM_INFO } from '../../lua-files/system-info.ts';
import { clickable } from '../../rules/clickable.ts';
import { escapeMarkup, stripMarkup, unescapeMarkup } from '../../text/markup.ts';
import type { Call } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { integer, number, optional, refine, text, within } from '../door/parameters.ts';

const LARGEST_RANDOM = 2 ** 48;
const WORK_PER_LISTING = 2000;
const WORK_PER_NAME = 400;
const WORK_PER_ROLL = 500;

const bound = within(-LARGEST_RANDOM, LARGEST_RANDOM, integer);
const dice = refine(
  expecting(text, { pattern: { source: NOTATION.source, complaint: NOT_DICE } }),
  (given, args) => (diceSchema.safeParse(given).success ? given : args.reject('dice such as 2d6+1 expected')),
);
const folder = refine(text, (given, args) => {
  const path = posix.normalize(given).replace(/^\.$|\/$/, '');
  return /^\/|\.\.|[\\\0]/.test(path) ? args.reject('a folder inside lua/ expected') : path;
});

function textFunction(name: string, doc: string, convert: (text: string) => string) {
  return declare({
    name,
    params: { text },
    returns: 'string',
    doc,
    run({ lua }, { text }) {
      lua.charge(text.length * 2);
      return convert(text);
    },
  });
}

/** A click runs with all the trust of whoever clicks, so only the operator may offer one. */
function offerClick(
  { authority, script: { player }, lua }: Call,
  text: string,
  command: string,
  button?: true,
) {
  lua.charge(text.length + command.length);
  if (!authority.isFull || !player?.link?.markKey) return undefined;
  return clickable(player, { command: unescapeMarkup(command), button }, text);
}

export const game: Topic = {
  title: 'The game',
  functions: [
    declare({
      name: 'system_info',
      returns: 'table<string, string|integer>',
      doc: `Paths and constants, which are also in the global \`systeminfo\`: ${Object.keys(SYSTEM_INFO).join(', ')}.`,
      run: () => SYSTEM_INFO,
    }),
    declare({
      name: 'sysdata',
      returns: 'table',
      doc: 'Settings of the game: `mud_name`, `port`, `start_room` and `pulse_ms`.',
      run: ({ services: { settings }, world }) => ({
        mud_name: settings.name,
        port: settings.port,
        start_room: world.startRoom.vnum,
        pulse_ms: settings.pulse_ms,
      }),
    }),
    declare({
      name: 'script_files',
      params: { folder: optional(folder) },
      returns: 'string[]',
      doc: 'The names in a folder of lua/, such as `"tasks"`, in order. The name of a folder ends in `/`.',
      run({ script, lua }, { folder = '' }) {
        const names = script.source.list(folder);
        lua.charge(WORK_PER_LISTING + names.length * WORK_PER_NAME);
        return names;
      },
    }),
    declare({
      name: 'random',
      params: { low: bound, high: bound },
      returns: 'integer',
      doc: "A whole number from `low` to `high`, from the game's own dice, which the `seed` setting replays.",
      run: ({ world }, { low, high }) => world.dice.between(low, high),
    }),
    declare({
      name: 'chance',
      params: { percent: number },
      returns: 'boolean',
      doc: 'True that many times in a hundred.',
      run: ({ world }, { percent }) => world.dice.chance(percent),
    }),
    declare({
      name: 'roll',
      params: { dice },
      returns: 'integer',
      doc: 'Rolls dice written as `"2d6+1"`.',
      run({ world, lua }, { dice }) {
        lua.charge(WORK_PER_ROLL);
        return world.dice.roll(dice);
      },
    }),
    textFunction(
      'escape',
      'Makes text show exactly, with no colour codes. What players type arrives so already.',
      escapeMarkup,
    ),
    textFunction('unescape', 'Recovers what a player typed, colour codes and all.', unescapeMarkup),
    declare({
      name: 'link',
      params: { text, command: text },
      returns: 'string',
      doc: "Text to send to this state's character, which in the browser gives the command when it is clicked. For other clients, and from scripts outside lua/, it is the text unchanged.",
      run: (call, { text, command }) => offerClick(call, text, command) ?? text,
    }),
    declare({
      name: 'button',
      params: { label: text, command: text },
      returns: 'string',
      doc: 'Like `mud.link`, but shown as a button, and `""` where it could not be clicked.',
      run: (call, { label, command }) => offerClick(call, label, command, true) ?? '',
    }),
    textFunction('strip_colour', 'The text as a client without colour shows it.', stripMarkup),
  ],
};
