import type { RecordKind } from '../../content/areas/schema.ts';
import { Character } from '../../world/character.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Room } from '../../world/room.ts';

/** What can have triggers. */
export type Scripted = Mob | Item | Room;
/** What has methods: those, and players. */
export type Doer = Character | Item | Room;

export function isScripted(doer: Doer): doer is Scripted {
  return doer instanceof Mob || !(doer instanceof Character);
}

export function kindOf(scripted: Scripted): RecordKind {
  if (scripted instanceof Mob) return 'mob';
  return scripted instanceof Item ? 'object' : 'room';
}

export function nameOf(doer: Doer): string {
  return doer instanceof Room ? doer.data.name : doer.name;
}
