import type { ResetData, ObjectLoad } from '../content/areas/schema.ts';

export interface SpawnPlace {
  kind: 'mob' | 'object';
  vnum: number;
  room: number;
}

function placesOfLoad({ object, contains }: ObjectLoad, room: number): SpawnPlace[] {
  return [{ kind: 'object', vnum: object, room }, ...contains.flatMap((inner) => placesOfLoad(inner, room))];
}

/** All that a reset puts in the world: on the floor, in containers and on its mob. */
export function spawnPlaces(reset: ResetData): SpawnPlace[] {
  const { room } = reset;
  if ('object' in reset) return placesOfLoad(reset, room);
  if (!('mob' in reset)) return [];
  const loads = [...Object.values(reset.wears), ...reset.carries];
  return [{ kind: 'mob', vnum: reset.mob, room }, ...loads.flatMap((each) => placesOfLoad(each, room))];
}
