/** Parameters that name something in the world. A plain one may find nothing; a `required` one raises instead. */
import { parseDirection } from '../../commands/targets.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import { type Direction, DIRECTIONS, MAX_VNUM } from '../../world/vocabulary.ts';
import { CHARACTERS } from './character-handle.ts';
import { type Arguments, type Parameter, raise } from './declare.ts';
import { asNumber, integer, optional, refine } from './parameters.ts';

export function checkVnum(value: number, noun = 'Vnum'): number {
  return value >= 1 && value <= MAX_VNUM ? value : raise(`${noun} ${value} is out of range 1 to ${MAX_VNUM}`);
}

export const vnum = refine(integer, (value) => checkVnum(value));
export const roomVnum = refine(integer, (value) => checkVnum(value, 'Room vnum'));

export const mobPrototype = refine(vnum, (value, { call }) => call.world.mobPrototypes.get(value));
export const objectPrototype = refine(vnum, (value, { call }) => call.world.objectPrototypes.get(value));

/** The current character's, if left out. */
export const room: Parameter<Room | undefined> = refine(optional(roomVnum), (value, { call }) => {
  if (value !== undefined) return call.world.rooms.get(value);
  return call.here === call.world.nowhere ? undefined : call.here;
});

export const requiredRoom: Parameter<Room> = refine(optional(roomVnum), (value, { call }) => {
  if (value !== undefined) return call.world.rooms.get(value) ?? raise(`Room ${value} does not exist`);
  return call.here === call.world.nowhere ? raise(`${call.me.name} is in no room yet`) : call.here;
});

export const direction: Parameter<Direction> = {
  type: 'string|integer',
  read(args) {
    const value = args.take();
    const number = asNumber(value);
    if (number === undefined && typeof value !== 'string') return args.expected('direction');
    const found = number === undefined ? parseDirection(String(value)) : DIRECTIONS[number];
    return found ?? args.reject('no such direction');
  },
};

/** Whom a script means, and how to speak of them if they are not found. */
interface Sought {
  found: Character | undefined;
  description: string;
}

/** Where to look for a mob. */
type Scope = Room | 'world' | undefined;

/** Takes a following `true` or room vnum, if there is one. */
function readScope(args: Arguments, takesRoom: boolean): Scope {
  const next = args.peek();
  if (typeof next === 'boolean') args.take();
  if (next === true) return 'world';
  if (takesRoom && typeof next === 'number') return room.read(args);
  return args.call.script.activity.character?.room ?? 'world';
}

function findMob({ call }: Arguments, mobVnum: number, scope: Scope): Character | undefined {
  const alive = call.world.mobPrototypes.get(mobVnum)?.alive;
  if (scope === 'world') return alive?.values().next().value;
  call.lua.charge(scope?.characters.length ?? 0);
  return scope?.characters.find((character) => character instanceof Mob && character.vnum === mobVnum);
}

/** `spare` is how many arguments must follow a room vnum for it to say where to look. */
function seek(args: Arguments, spare: number): Sought {
  const value = args.take();
  const handled = CHARACTERS.unwrap(value);
  const number = asNumber(value);
  if (handled instanceof Mob || number !== undefined) {
    const wanted = handled ?? checkVnum(Math.trunc(number ?? 0));
    const within = (scope: Scope) => {
      if (typeof wanted === 'number') return findMob(args, wanted, scope);
      return !wanted.gone && (scope === 'world' || wanted.room === scope) ? wanted : undefined;
    };
    const next = args.peek();
    const namesItsRoom = typeof next === 'number' && within(args.call.world.rooms.get(next)) !== undefined;
    const found = within(readScope(args, namesItsRoom || args.remaining > spare));
    return { found, description: handled?.name ?? `mob ${wanted}` };
  }
  if (!handled && value !== undefined && typeof value !== 'string')
    return args.expected('player name, mob vnum or character');
  readScope(args, handled !== undefined && args.remaining > spare);
  if (handled) return { found: handled.gone ? undefined : handled, description: handled.name };
  if (typeof value !== 'string' || value.toLowerCase() === 'self')
    return { found: args.call.me, description: '' };
  return { found: args.call.world.findPlayer(value), description: `player '${value.slice(0, 40)}'` };
}

const orRaise = ({ found, description }: Sought) => found ?? raise(`Cannot find ${description}`);

export const who: Parameter<Character | undefined> = {
  type: 'mud.Who',
  optional: true,
  read: (args) => seek(args, 0).found,
};

export const requiredWho: Parameter<Character> = { ...who, read: (args) => orRaise(seek(args, 0)) };

/** For a function with another parameter after it, which a lone number is taken for unless it is the mob's room. */
export const leadingWho: Parameter<Character> = { type: 'mud.Who', read: (args) => orRaise(seek(args, 1)) };
