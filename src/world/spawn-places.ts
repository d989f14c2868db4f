import type { ResetData, Stock } from '../content/areas/schema.ts';

export interface SpawnPlace {
  kind: 'mob' | 'object';
  vnum: number;
  room: number;
}

function placesOfStock({ object, contains }: Stock, room: number): SpawnPlace[] {
  return [{ kind: 'object', vnum: object, room }, ...contains.flatMap((inner) => placesOfStock(inner, room))];
}

/** All that a reset puts in the world: on the floor, in containers and on its mob. */
export function spawnPlaces(reset: ResetData): SpawnPlace[] {
  const { room } = reset;
  if ('object' in reset) return placesOfStock(reset, room);
  if (!('mob' in reset)) return [];
  const stock = [...Object.values(reset.wears), ...reset.carries];
  return [{ kind: 'mob', vnum: reset.mob, room }, ...stock.flatMap((each) => placesOfStock(each, room))];
}
