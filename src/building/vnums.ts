/** Which vnums are an area's to use. */
import { UserError } from '../base/problem.ts';
import { type AreaData, RECORD_KEYS, type RecordKind } from '../content/areas/schema.ts';
import { MAX_VNUM } from '../content/vocabulary.ts';
import type { Area } from '../world/area.ts';
import type { World } from '../world/world.ts';

export function inRange({ vnums }: Pick<AreaData, 'vnums'>, vnum: number): boolean {
  return vnums !== undefined && vnum >= vnums[0] && vnum <= vnums[1];
}

export function ownerOf(world: World, kind: RecordKind, vnum: number): Area | undefined {
  return { room: world.rooms, mob: world.mobPrototypes, object: world.objectPrototypes }[kind].get(vnum)
    ?.area;
}

/** The area whose stated range holds the vnum. */
export function reserverOf(world: World, vnum: number): Area | undefined {
  return [...world.areas.values()].find(({ data }) => inRange(data, vnum));
}

/** An area that states no range has from its first room to the end of its last room's hundred, or to the next area. */
export function rangeOf(world: World, area: Area): [number, number] {
  if (area.data.vnums) return area.data.vnums;
  const own = Object.keys(area.data[RECORD_KEYS.room]).map(Number);
  const [low = 1] = own;
  const starts = [...world.areas.values()]
    .filter((other) => other !== area)
    .map(({ data }) => data.vnums?.[0] ?? Number(Object.keys(data.rooms).find((vnum) => Number(vnum) > low)));
  const hundredsEnd = Math.floor((own.at(-1) ?? low) / 100) * 100 + 99;
  return [low, Math.min(hundredsEnd, ...starts.filter((start) => start > low).map((start) => start - 1))];
}

/** The lowest of the area's range. An area that states none counts on past it, which only an administrator may use. */
export function freeVnum(world: World, area: Area, kind: RecordKind): number {
  const [low, high] = area.data.vnums ?? [rangeOf(world, area)[0], MAX_VNUM];
  for (let vnum = low; vnum <= high; vnum++) {
    if (!ownerOf(world, kind, vnum) && (area.data.vnums || !reserverOf(world, vnum))) return vnum;
  }
  throw new UserError(`${area.file} has used all of its vnums.`);
}

/** Where a new record belongs: in the area whose range holds it, or else in `fallback`. */
export function areaFor(world: World, vnum: number, fallback: Area): Area {
  return inRange(fallback.data, vnum) ? fallback : (reserverOf(world, vnum) ?? fallback);
}
