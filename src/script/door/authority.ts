/** Builders may change their own area and nothing else, so the script of an area that has builders is held to the same. */
import type { RecordKind } from '../../content/areas/schema.ts';
import type { Area } from '../../world/area.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item, outermostHolder } from '../../world/item.ts';
import { isImmortal } from '../../world/player.ts';
import type { Script } from '../states/script.ts';
import { raise } from './declare.ts';

function confinedTo({ subject }: Script): Area | undefined {
  return subject.kind === 'area' && subject.area.data.builders.length > 0 ? subject.area : undefined;
}

/** Once an area is open, its mobs wander and its objects are carried off, so its triggers act where they fire. */
export function requireReach(script: Script, target: Holder): void {
  const area = confinedTo(script);
  const place = area && (target instanceof Item ? outermostHolder(target) : target);
  if (!area || !place) return;
  const room = place instanceof Character ? place.room : place;
  if (room.area === area || room === script.host.world.nowhere) return;
  const actor = script.activity.character;
  const isOtherStaff = place instanceof Character && place !== actor && isImmortal(place);
  if (!area.data.closed && room === actor?.room && !isOtherStaff) return;
  raise(`the script of ${area.file}, which has builders, cannot act in room ${room.vnum}, outside that area`);
}

/** A trigger changes what a mob, object or room does, so it belongs to the area that has the record. */
export function requireOwnRecord(
  script: Script,
  kind: RecordKind,
  vnum: number,
  owner: Area | undefined,
): void {
  const area = confinedTo(script);
  if (area && owner !== area)
    raise(
      `the script of ${area.file}, which has builders, cannot give a trigger to ${kind} ${vnum}, outside that area`,
    );
}
