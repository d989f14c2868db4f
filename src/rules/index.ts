import type { World } from '../world/world.ts';
import { runCombatRounds } from './combat/attack.ts';
import { animateMobs } from './mob-behaviour.ts';
import { runRegeneration } from './regeneration.ts';

/** The rules that run by themselves, on the clock or on one another's events. */
const STANDING_RULES: ((world: World) => void)[] = [animateMobs, runCombatRounds, runRegeneration];

export function startRules(world: World): void {
  for (const start of STANDING_RULES) start(world);
}
