/** What scripts can do to instances, and to what a room is called. */

import { closeInstance, openInstance, resetInstance, sizeOf } from '../../rules/instances/lifecycle.ts';
import { setTag } from '../../rules/tags.ts';
import type { Area } from '../../world/area.ts';
import type { Instance, InstanceTerms } from '../../world/instance.ts';
import type { Alterations, Room } from '../../world/room.ts';
import type { TagValue } from '../../world/tags.ts';
import type { Call } from './call.ts';
import { action, ruleAction } from './door.ts';

const WORK_PER_THING = 120;
/** A call can always pay for one copy, even of the largest area. */
const MOST_WORK = 400_000;

const chargeFor = ({ lua }: Call, area: Area) =>
  lua.charge(Math.min(MOST_WORK, sizeOf(area) * WORK_PER_THING));

/** Power over an instance is power over its area. */
function onInstance<Args extends unknown[]>(change: (call: Call, instance: Instance, ...args: Args) => void) {
  const guarded = action({ work: 200 }, (call, _area: Area, instance: Instance, ...args: Args) =>
    change(call, instance, ...args),
  );
  return (call: Call, instance: Instance, ...args: Args) => guarded(call, instance.area, instance, ...args);
}

export const openCopy = action({ work: 1000 }, (call, area: Area, terms: InstanceTerms) => {
  chargeFor(call, area);
  return openInstance(call.world, area, terms);
});

export const closeCopy = onInstance((call, instance) => {
  chargeFor(call, instance.area);
  closeInstance(call.world, instance);
});

export const resetCopy = onInstance((call, instance) => {
  chargeFor(call, instance.area);
  resetInstance(call.world, instance);
});

export const tagCopy = onInstance(({ world, lua }, instance, name: string, value?: TagValue) =>
  lua.charge(setTag(world, instance, name, value) >> 2),
);

export const alterRoom = ruleAction({ work: 300 }, (room: Room, changes: Alterations) => room.alter(changes));
