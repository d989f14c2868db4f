import type { AreaData } from '../content/areas/schema.ts';
import { applyReset, outfit } from '../rules/resets.ts';
import type { Area } from '../world/area.ts';
import type { Item } from '../world/item.ts';
import type { World } from '../world/world.ts';
import type { Zone } from '../world/zone.ts';

/** Lets each reset that is new or changed take effect: in the shared area, and in the copy where its builder stands. */
export function loadNewResets(world: World, area: Area, before: AreaData, here: Zone): void {
  if (before.resets === area.data.resets) return;
  const old = new Set(before.resets);
  const furnished = new Set(
    area.data.resets.flatMap((reset) =>
      old.has(reset) || !('object' in reset) ? [] : `${reset.object} ${reset.room}`,
    ),
  );
  // Lines that lay the same object in one room must count it together.
  const due = area.data.resets.filter(
    (reset) => !old.has(reset) || ('object' in reset && furnished.has(`${reset.object} ${reset.room}`)),
  );
  for (const zone of area.zones.filter((zone) => zone === area.shared || zone === here)) {
    const counted = new Set<Item>();
    for (const reset of due) {
      applyReset(world, zone, reset, counted);
      if ('mob' in reset) for (const mob of zone.spawns.get(reset) ?? []) outfit(mob, reset);
    }
  }
}
