import type { AreaData } from '../content/areas/schema.ts';
import { type SpawnPlace, spawnPlaces } from './spawn-places.ts';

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
