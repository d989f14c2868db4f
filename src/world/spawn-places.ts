import type { AreaData, ObjectLoad, ResetData } from '../content/areas/schema.ts';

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

type Rooms = Record<SpawnPlace['kind'], Map<number, number[]>>;

/** Where resets put things. An area is indexed when it is first asked about, and again once it has been edited. */
export class SpawnIndex {
  private readonly areas = new WeakMap<AreaData['resets'], Rooms>();

  rooms({ resets }: AreaData, kind: SpawnPlace['kind'], vnum: number): readonly number[] {
    return (this.areas.get(resets) ?? this.index(resets))[kind].get(vnum) ?? [];
  }

  private index(resets: AreaData['resets']): Rooms {
    const index: Rooms = { mob: new Map(), object: new Map() };
    for (const { kind, vnum, room } of resets.flatMap(spawnPlaces)) {
      const rooms = index[kind].get(vnum);
      if (rooms) rooms.push(room);
      else index[kind].set(vnum, [room]);
    }
    this.areas.set(resets, index);
    return index;
  }
}
