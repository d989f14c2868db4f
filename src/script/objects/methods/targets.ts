/** Whom and where a method means. Someone who is not there is no error: the method does nothing. */
import { pick } from '../../../commands/names.ts';
import { Character } from '../../../world/character.ts';
import type { Holder } from '../../../world/item.ts';
import { Player } from '../../../world/player.ts';
import type { Room } from '../../../world/room.ts';
import type { Parameter } from '../../door/declare.ts';
import { asNumber } from '../../door/parameters.ts';
import { thingOf } from '../handles.ts';
import type { MethodCall } from './declare.ts';

const WORK_PER_CANDIDATE = 5;

export type Someone = Holder | string | undefined;
export type Place = Someone | number;

export const someone: Parameter<Someone> = {
  type: 'mud.Character|string|nil',
  read(args) {
    const value = args.take();
    if (value === undefined || typeof value === 'string') return value;
    return thingOf(value) ?? args.expected('character or name');
  },
};

export const place: Parameter<Place> = {
  type: 'integer|string|mud.Thing|nil',
  expects: () => ({ vnum: 'room', brings: true }),
  read(args) {
    const number = asNumber(args.peek());
    if (number === undefined) return someone.read(args);
    args.take();
    return number;
  },
};

/** Everyone else in the room, but for staff who are invisible. */
export function company({ lua, room, self }: MethodCall): Character[] {
  lua.charge(room.characters.length * WORK_PER_CANDIDATE);
  return room.characters.filter(
    (other) => other !== self && !(other instanceof Player && other.profile.wizinvis > 0),
  );
}

function named(call: MethodCall, name: string): Character | undefined {
  const self = call.self instanceof Character ? [call.self] : [];
  if (/^(self|me)$/i.test(name)) return self[0];
  if (!name.startsWith('0.')) return pick([...company(call), ...self], name);
  return pick(
    company(call).filter((other) => other instanceof Player),
    name.slice(2),
  );
}

/** Those meant who are in the room. */
export function present(call: MethodCall, who: Someone): Character[] {
  if (typeof who !== 'string') return who instanceof Character && who.room === call.room ? [who] : [];
  if (who.toLowerCase() === 'all') return company(call);
  const found = named(call, who);
  return found ? [found] : [];
}

function namedFarOff(call: MethodCall, name: string): Character | undefined {
  const { lua, world } = call;
  const player = call.findPlayer(name.replace(/^0\./, ''));
  if (player) return player;
  for (const { mobs } of world.zonesSeenFrom(call.zone)) {
    lua.charge(mobs.size * WORK_PER_CANDIDATE);
    const mob = pick([...mobs], name);
    if (mob) return mob;
  }
  return undefined;
}

/** Those meant: in the room if there are any, else wherever they are. */
export function anywhere(call: MethodCall, who: Someone): Character[] {
  if (typeof who !== 'string') return who instanceof Character && !who.gone ? [who] : [];
  const near = present(call, who);
  const far = near.length === 0 && who.toLowerCase() !== 'all' && namedFarOff(call, who);
  return far ? [far] : near;
}

export function roomAt(call: MethodCall, where: Place): Room | undefined {
  if (typeof where === 'number') return call.findRoom(where) ?? call.missing(`room ${where}`);
  const found = typeof where === 'string' ? anywhere(call, where)[0] : where;
  return found && call.services.bodies.roomOf(found);
}
