/** What the resets of a world make of its objects, once all its files have been read. */
import { clamp } from '../../base/clamp.ts';
import { appendTo } from '../../base/grouping.ts';
import { type MobData, type ObjectData, type ObjectLoad, objectLoadsOf } from '../../content/areas/schema.ts';
import { type ItemType, LEVEL } from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';

type Levels = [lowest: number, highest: number];

/** What SMAUG adds to the two ends of an area's range, for goods and loose objects. */
const SMAUG_SPREAD: Partial<Record<ItemType, Levels>> = {
  weapon: [4, 1],
  armor: [4, 1],
  wand: [4, 1],
  staff: [9, 5],
};
/** Those whose level matters: it gives their strength, or says who may wear them. */
const isLevelled = ({ type, wear }: ObjectData) =>
  type in SMAUG_SPREAD || type === 'light' || wear.some((place) => place !== 'hold');

/** Of an object that no mob but a shopkeeper carries. */
function ownLevels(object: ObjectData, { data, dialect }: AreFile): Levels {
  const [low, high] = data.levels ?? [0, LEVEL.maximum];
  const spread = SMAUG_SPREAD[object.type];
  if (object.level > 0 || !spread) return [object.level, object.level];
  if (!dialect.quirks.spreadsLevels) return [low, low];
  const least = Math.max(1, low);
  const lowest = Math.min(LEVEL.avatar, least + spread[0]);
  return [lowest, clamp(Math.min(high, least + 15) + spread[1], lowest, LEVEL.avatar)];
}

/**
 * Merc and SMAUG give an object the level of the mob that it is loaded on, less two, whatever level is written. An
 * object that has none takes the lowest of its loads, and each load that differs says so.
 */
export function settleLoads(files: AreFile[], findMob: (vnum: number) => MobData | undefined): void {
  const objects = new Map(files.toReversed().flatMap(({ data }) => Object.entries(data.objects)));
  const loadsOf = new Map<ObjectData, [ObjectLoad, Levels][]>();
  function note(load: ObjectLoad, file: AreFile, carried?: number, least = 0): void {
    const object = objects.get(String(load.object));
    if (object?.cost === load.cost) load.cost = undefined;
    const [low, high] =
      carried === undefined && object ? ownLevels(object, file) : [carried ?? 0, carried ?? 0];
    const levels: Levels = [Math.max(least, low), Math.max(least, high)];
    if (object && file.dialect.quirks.levelsFromResets && isLevelled(object))
      appendTo(loadsOf, object, [load, levels]);
    for (const inner of load.contains) note(inner, file, undefined, levels[0]);
  }
  for (const file of files) {
    for (const reset of file.data.resets) {
      const mob = 'mob' in reset ? findMob(reset.mob) : undefined;
      const carried = mob && !mob.shop ? clamp(mob.level - 2, 0, LEVEL.avatar) : undefined;
      for (const load of 'object' in reset ? [reset] : objectLoadsOf(reset)) {
        if (mob?.shop) load.limit = undefined;
        note(load, file, carried);
      }
    }
  }
  armWithAnything(files, objects);
  for (const [object, loads] of loadsOf) {
    object.level ||= loads.reduce((least, [, [lowest]]) => Math.min(least, lowest), Infinity);
    for (const [load, [low, high]] of loads) {
      if (low < high) load.level = [low, high];
      else if (low !== object.level) load.level = low;
    }
  }
}

function armWithAnything(files: AreFile[], objects: Map<string, ObjectData>): void {
  const arming = files.filter(({ dialect }) => dialect.quirks.wieldsAnything);
  for (const reset of arming.flatMap(({ data }) => data.resets)) {
    const vnum = ('mob' in reset && reset.wears.wield?.object) || 0;
    const object = objects.get(String(vnum));
    if (object && object.type !== 'weapon')
      object.damage = arming.find(({ blows }) => blows.has(vnum))?.blows.get(vnum);
  }
}
