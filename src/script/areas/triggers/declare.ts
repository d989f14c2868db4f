import type { RecordKind } from '../../../content/areas/schema.ts';
import type { Character } from '../../../world/character.ts';
import type { Item } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import type { Room } from '../../../world/room.ts';
import type { World } from '../../../world/world.ts';
import type { FilterName, Occasion } from '../../events/filters.ts';
import type { Scripted } from '../scripted.ts';

export type Detail = Character | Item | string | number | undefined;

/** What a trigger's wiring is given. */
export interface Wiring {
  world: World;
  /** Those that have this trigger, out of a room, its mobs and what lies in it, and what `carrier` has. */
  within(room: Room, carrier?: Character): Scripted[];
  /** The rooms and mobs that have it, and the objects that have it and are with or beside a player. */
  everywhere(): Scripted[];
  /** Whether it is a command that no area may get in the way of. */
  isReserved(actor: Character, command: string): boolean;
  /** `details` are the function's arguments after `self`. Returns false if a function did. */
  fire(self: Scripted | Character, occasion: Occasion, ...details: Detail[]): boolean;
}

/** Everything about a trigger. Its wiring, `mud.on_mob` and the rest, `luahelp` and the reference all read this. */
export interface Trigger {
  name: string;
  on: readonly RecordKind[];
  /** The names of its function's arguments after `self`. */
  params: readonly string[];
  /** Besides `chance` and `hour`, which every trigger takes. */
  filters?: readonly FilterName[];
  /** It does not fire again for the same mob, object or room while its function is waiting. */
  oneAtATime?: boolean;
  doc: string;
  /** Called when a script first uses it, so that an unused trigger costs nothing. */
  wire(wiring: Wiring): void;
}

export const ANYTHING: readonly RecordKind[] = ['mob', 'object', 'room'];

/** A sleeping mob notices nothing, and no mob takes notice of itself or its own sort. */
export function notices(self: Scripted, actor: Character): boolean {
  if (!(self instanceof Mob)) return true;
  return self.awake && !(actor instanceof Mob && actor.prototype === self.prototype);
}
