import { objectLoadsOf } from '../../content/areas/object-loads.ts';
import type { MobData, ObjectData, ObjectLoad } from '../../content/areas/schema.ts';
import { type ItemType, LEVEL } from '../../content/vocabulary.ts';
import type { AreFile } from './are-file.ts';

const LEVELLED: ItemType[] = ['weapon', 'armor', 'wand', 'staff'];

/**
 * Merc and SMAUG give an object the level of the mob that it is loaded on, less two, and derive its strength
 * from that. Here an object has one level, so it takes the lowest. Goods and loose objects suit their area.
 */
export function inferObjectLevels(files: AreFile[], findMob: (vnum: number) => MobData | undefined): void {
  const levels = new Map<number, number>();
  const note = ({ object, contains }: ObjectLoad, level: number) => {
    levels.set(object, Math.min(level, levels.get(object) ?? LEVEL.avatar));
    for (const inner of contains) note(inner, level);
  };
  for (const { data } of files) {
    for (const reset of data.resets) {
      const mob = 'mob' in reset ? findMob(reset.mob) : undefined;
      const level = mob && !mob.shop ? Math.max(0, mob.level - 2) : (data.levels?.[0] ?? 0);
      for (const load of 'object' in reset ? [reset] : objectLoadsOf(reset)) note(load, level);
    }
  }
  for (const { data } of files.filter(({ dialect }) => dialect.quirks.levelsFromResets)) {
    for (const [vnum, object] of Object.entries(data.objects)) {
      if (lacksLevel(object)) object.level = levels.get(Number(vnum)) ?? 0;
    }
  }
}

function lacksLevel({ level, type }: ObjectData): boolean {
  return level === 0 && LEVELLED.includes(type);
}
