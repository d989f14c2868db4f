import type { World } from '../world/world.ts';
import { rememberRooms } from './chart.ts';
import { rotCorpses } from './combat/death.ts';
import { fleeWhenWimpy } from './combat/flee.ts';
import { holdGrudges } from './combat/grudges.ts';
import { runCombatRounds } from './combat/rounds.ts';
import { runSpecials } from './combat/specials.ts';
import { recountExperience } from './experience.ts';
import { releaseFollowers, tellOfStragglers } from './groups/following.ts';
import { keepPets } from './groups/pets.ts';
import { rememberWaysOut } from './instances/crossing.ts';
import { tendInstances } from './instances/lifecycle.ts';
import { burnLights } from './items/equipment.ts';
import { sweepLitter } from './items/floors.ts';
import { keepKindsApart } from './items/kinds.ts';
import { runAppetite } from './items/nourishment.ts';
import { runItemTimers } from './items/timers.ts';
import { ageAffects } from './magic/affects.ts';
import { digestMeals } from './magic/devices.ts';
import { spreadPoison } from './magic/poison.ts';
import { animateMobs } from './mob-behaviour.ts';
import { runRoomHazards, springTraps } from './movement/hazards.ts';
import { lightTheWayBack } from './movement/moonlight.ts';
import { runRegeneration } from './regeneration.ts';
import { guardClosedAreas } from './remodel.ts';
import { enforceFreezes } from './sanctions.ts';
import { useKnacks } from './skills/knacks.ts';
import { outfitNewcomers } from './skills/outfit.ts';
import { runSky } from './sky.ts';
import { sendStraysHome } from './strays.ts';

/** The rules that run by themselves, on the clock or on one another's events. */
const STANDING_RULES: ((world: World) => void)[] = [
  recountExperience,
  rememberWaysOut,
  rememberRooms,
  animateMobs,
  sendStraysHome,
  runCombatRounds,
  fleeWhenWimpy,
  holdGrudges,
  runSpecials,
  rotCorpses,
  lightTheWayBack,
  sweepLitter,
  keepKindsApart,
  keepPets,
  releaseFollowers,
  tellOfStragglers,
  ageAffects,
  spreadPoison,
  digestMeals,
  outfitNewcomers,
  useKnacks,
  runRegeneration,
  runAppetite,
  burnLights,
  runItemTimers,
  runRoomHazards,
  springTraps,
  runSky,
  guardClosedAreas,
  tendInstances,
  enforceFreezes,
];

export function startRules(world: World): void {
  for (const start of STANDING_RULES) start(world);
}
