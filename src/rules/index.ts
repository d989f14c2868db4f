import type { World } from '../world/world.ts';
import { runCombatRounds } from './combat/attack.ts';
import { burnLights } from './items/lights.ts';
import { runAppetite } from './items/nourishment.ts';
import { animateMobs } from './mob-behaviour.ts';
import { runRoomHazards } from './movement/hazards.ts';
import { runRegeneration } from './regeneration.ts';
import { guardClosedAreas } from './remodel.ts';
import { runSky } from './sky.ts';

/** The rules that run by themselves, on the clock or on one another's events. */
const STANDING_RULES: ((world: World) => void)[] = [
  animateMobs,
  runCombatRounds,
  runRegeneration,
  runAppetite,
  burnLights,
  runRoomHazards,
  runSky,
  guardClosedAreas,
];

export function startRules(world: World): void {
  for (const start of STANDING_RULES) start(world);
}
