import { LuaFunction, LuaTable, type LuaValue } from '../../vm/index.ts';
import type { Character } from '../../world/character.ts';
import type { Room } from '../../world/room.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { type ApiFunction, declare, type Parameter, type Topic } from '../door/declare.ts';
import { anything, asNumber, optional, repeated, text } from '../door/parameters.ts';
import { toJson } from '../library/gmcp-json.ts';
import { COLOURS } from './numbers.ts';
import { roomByVnum, target } from './targets.ts';

const WORK_PER_WRITE = 100;
const WORK_PER_LIBRARY_CALL = 60;
const GMCP_PACKAGE = /^[A-Za-z_][\w.-]{0,99}$/;

/** One of `at`, by number or name. Gives its markup. */
const colour: Parameter<string> = {
  type: 'integer|string',
  expects: () => ({ words: COLOURS.map(([name]) => name), noun: 'colour', range: [0, COLOURS.length - 1] }),
  read(args) {
    const value = args.take();
    const found = COLOURS[asNumber(value) ?? -1] ?? COLOURS.find(([name]) => name === value);
    return found?.[1] ?? args.reject('a colour from the table `at` expected');
  },
};

/** Scripts end their lines with LF CR, CR LF or LF. */
const withPlainLineEnds = (markup: string) => markup.replaceAll('\r', '');

function write(call: Call, markup: string): void {
  const { me, lua } = call;
  lua.charge(WORK_PER_WRITE);
  lua.chargeOutput(markup.length);
  act.write(call, me, withPlainLineEnds(markup));
}

/** Sends a line, and returns how many were there to get it. */
function broadcast(
  call: Call,
  audience: Iterable<Character>,
  markup: string,
  tint: string | undefined,
): number {
  const line = withPlainLineEnds(tint ? `${tint}${markup}&D\n` : `${markup}\n`);
  call.lua.chargeOutput(line.length);
  return [...audience].filter((one) => one.link && act.write(call, one, line)).length;
}

/** Calls one of the state's own library functions, and passes its error on as the caller's. */
function callLibrary({ script, lua }: Call, name: string, callee: LuaValue, args: LuaValue[]): string {
  if (!(callee instanceof LuaFunction)) raise(`${name} needs the Lua library, which a script has changed`);
  lua.charge(WORK_PER_LIBRARY_CALL);
  const outcome = script.state.call(callee, args);
  return String(script.resultsOf(outcome, (message) => message.replace("to '?'", `to '${name}'`))[0]);
}

function joined(call: Call, pieces: LuaValue[]): string {
  const { state } = call.script;
  const show = (piece: LuaValue) => {
    if (typeof piece === 'string') return piece;
    return typeof piece === 'object'
      ? callLibrary(call, 'send', state.globals.get('tostring'), [piece])
      : state.inspect(piece);
  };
  const shown = pieces.map(show);
  // Paid for first, since many long pieces would make a string too long to hold.
  call.lua.charge(shown.reduce((length, piece) => length + piece.length, 0) / 8);
  return shown.join('');
}

function formatted(call: Call, args: LuaValue[]): string {
  const library = call.script.state.globals.get('string');
  return callLibrary(call, 'fsend', library instanceof LuaTable && library.get('format'), args);
}

const message = { text, colour: optional(colour) };

const messageAround = (name: string, place: string, audience: (room: Room) => Iterable<Character>) =>
  declare({
    name,
    params: { room: { ...roomByVnum, optional: false }, ...message },
    returns: 'integer',
    doc: `Sends a line to everyone in ${place}, and returns how many they were.`,
    run: (call, { room, text, colour }) => broadcast(call, room ? audience(room) : [], text, colour),
  });

const globals: ApiFunction[] = [
  declare({
    name: 'send',
    global: true,
    params: { rest: repeated(anything) },
    doc: 'Sends its arguments to the character as one line, with nothing between them.',
    run: (call, { rest }) => write(call, `${joined(call, rest)}\n`),
  }),
  declare({
    name: 'send_nocr',
    global: true,
    params: { rest: repeated(anything) },
    doc: 'Like `send`, without the line end.',
    run: (call, { rest }) => write(call, joined(call, rest)),
  }),
  declare({
    name: 'fsend',
    global: true,
    params: { format: text, rest: repeated(anything) },
    doc: 'Sends a line made by `string.format`. Never pass what a player typed as the format.',
    run: (call, { format, rest }) => write(call, `${formatted(call, [format, ...rest])}\n`),
  }),
];

export const output: Topic = {
  title: 'Output',
  functions: [
    ...globals,
    declare({
      name: 'send_to_char',
      params: { text },
      doc: 'Sends text with colour codes to the character, and adds no line end.',
      run: (call, { text }) => write(call, text),
    }),
    declare({
      name: 'set_char_color',
      params: { colour: optional(colour) },
      doc: 'Colours what is sent next, or with no argument ends the colour.',
      run: (call, { colour }) => write(call, colour ?? '&D'),
    }),
    declare({
      name: 'msg_char',
      params: { who: target, ...message },
      returns: 'integer',
      doc: 'Sends a line to someone. Returns 1, or 0 if they are not there to get it.',
      run: (call, { who, text, colour }) => broadcast(call, who ? [who] : [], text, colour),
    }),
    messageAround('msg_room', 'a room', (room) => room.characters),
    messageAround('msg_area', "a room's area", (room) => room.zone.players),
    declare({
      name: 'msg_game',
      params: message,
      returns: 'integer',
      doc: 'Sends a line to everyone in the game, and returns how many they were.',
      run: (call, { text, colour }) => broadcast(call, call.world.players.values(), text, colour),
    }),
    declare({
      name: 'send_gmcp',
      params: { package: text, data: optional(anything) },
      returns: 'boolean',
      doc: 'Sends a GMCP message, and returns whether the client takes them. A table with the keys 1 to n, or none, becomes a JSON array.',
      run(call, { package: name, data }) {
        if (!GMCP_PACKAGE.test(name)) raise(`'${name.slice(0, 100)}' is not the name of a GMCP package`);
        return act.sendData(call, call.me, name, toJson(data, call.lua)) ?? false;
      },
    }),
  ],
};
