/** Whom and where a method means. Someone who is not there is no error: the method does nothing. */
import { pick } from '../../../commands/targets.ts';
import { Character } from '../../../world/character.ts';
import { Player } from '../../../world/player.ts';
import type { Room } from '../../../world/room.ts';
import { type Parameter, raise } from '../../door/declare.ts';
import { asNumber } from '../../door/parameters.ts';
import type { LuaFunction } from '../../../vm/index.ts';
import { doerOf, handleOf } from '../handles.ts';
import type { Doer } from '../../areas/scripted.ts';
import type { Deed } from './declare.ts';

const WORK_PER_CANDIDATE = 5;

export type Target = Doer | string | undefined;
export type Place = Target | number;

export const target: Parameter<Target> = {
  type: 'mud.Character|string|nil',
  read(args) {
    const value = args.take();
    if (value === undefined || typeof value === 'string') return value;
    return doerOf(value) ?? args.expected('character or name');
  },
};

export const place: Parameter<Place> = {
  type: 'integer|string|mud.Thing|nil',
  read(args) {
    const number = asNumber(args.peek());
    if (number === undefined) return target.read(args);
    args.take();
    return number;
  },
};

/** Everyone else in the room, but for staff who are invisible. */
export function company({ lua, room, self }: Deed): Character[] {
  lua.charge(room.characters.length * WORK_PER_CANDIDATE);
  return room.characters.filter(
    (other) => other !== self && !(other instanceof Player && other.profile.wizinvis > 0),
  );
}

function named(deed: Deed, name: string): Character | undefined {
  const self = deed.self instanceof Character ? [deed.self] : [];
  if (/^(self|me)$/i.test(name)) return self[0];
  if (!name.startsWith('0.')) return pick([...company(deed), ...self], name);
  return pick(
    company(deed).filter((other) => other instanceof Player),
    name.slice(2),
  );
}

/** Those meant who are in the room. */
export function present(deed: Deed, who: Target): Character[] {
  if (typeof who !== 'string') return who instanceof Character && who.room === deed.room ? [who] : [];
  if (who.toLowerCase() === 'all') return company(deed);
  const found = named(deed, who);
  return found ? [found] : [];
}

function namedFarOff({ lua, world, room }: Deed, name: string): Character | undefined {
  const player = world.findPlayer(name.replace(/^0\./, ''));
  if (player) return player;
  for (const { mobs } of new Set([room.area, ...world.areas.values()])) {
    lua.charge(mobs.size * WORK_PER_CANDIDATE);
    const mob = pick([...mobs], name);
    if (mob) return mob;
  }
  return undefined;
}

/** Those meant: in the room if there are any, else wherever they are. */
export function anywhere(deed: Deed, who: Target): Character[] {
  if (typeof who !== 'string') return who instanceof Character && !who.gone ? [who] : [];
  const near = present(deed, who);
  const far = near.length === 0 && who.toLowerCase() !== 'all' && namedFarOff(deed, who);
  return far ? [far] : near;
}

export function roomAt(deed: Deed, where: Place): Room | undefined {
  if (typeof where === 'number') return deed.world.rooms.get(where) ?? deed.missing(`room ${where}`);
  const found = typeof where === 'string' ? anywhere(deed, where)[0] : where;
  return found && deed.host.stage.roomOf(found);
}

/** Calls a function with `doer` as its one argument, and passes its error on. */
export function callWith({ script }: Deed, callback: LuaFunction, doer: Doer): void {
  const outcome = script.state.call(callback, [handleOf(doer)]);
  if (!outcome.ok) raise(outcome.failure.message);
}
