import { clamp } from '../base/clamp.ts';
import { PULSES } from '../world/clock.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import type { Checkpoints } from './checkpoints.ts';

/** Under a minute, with room for late pulses, the checkpoint and a slow disk. */
const LONGEST_MS = 50_000;
const USUAL_PULSES = 50 * PULSES.second;

/** Hit points, place and the like are never noted. So note each player once a minute, an equal share on each pulse. */
export function startAutosave(world: World, checkpoints: Checkpoints, pulseMs: number): void {
  const { clock, events } = world;
  const period = clamp(Math.floor(LONGEST_MS / pulseMs), 1, USUAL_PULSES);
  let arrivals = 0;

  function schedule(player: Player): void {
    // Counting down, so that a lone player is not saved again straight after logging in.
    const first = period - (arrivals++ % period);
    const timer = clock.every(period, () => (player.gone ? timer.cancel() : autosave(player)), first);
  }

  function autosave(player: Player): void {
    world.journal.note(player);
    checkpoints.refreshTrust(player);
  }

  events.on('player_opened', ({ player }) => schedule(player));
}
