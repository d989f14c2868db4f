/** A mob that is out of place, however it got there, goes home. */
import { PULSES } from '../world/clock.ts';
import type { GameEvents } from '../world/events.ts';
import { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { stopFollowing } from './groups/following.ts';
import { isPet } from './groups/pets.ts';
import { removeCharacter } from './mobs.ts';
import { relocate } from './movement/relocate.ts';

/** How long a stray stays once it is left in peace. That gives time to chase one that fled, or to fetch a follower. */
const PATIENCE = { freedFromCharm: 0, alone: PULSES.tick, leftByMaster: 5 * PULSES.tick };

type Cause = GameEvents['entered_room']['cause'];

/** A pet belongs wherever it is taken, as does a harmless mob that a script made to be led, such as an escort. */
function isCompanion(mob: Mob): boolean {
  return isPet(mob) || !(mob.fromReset || mob.is('aggressive') || mob.affectedBy('charm'));
}

/** What a move does to a mob's place in the world. */
function judge(mob: Mob, cause: Cause): 'settled' | 'astray' | 'roaming' {
  const { master } = mob;
  if (mob.room === mob.home) return 'settled';
  if (master instanceof Player || (master instanceof Mob && master.astray))
    return isCompanion(mob) ? 'settled' : 'astray';
  if (cause === undefined) return 'settled';
  if (cause === 'forced' || mob.astray) return 'astray';
  // One that never wanders has been told to walk, by a script or by staff.
  return mob.wanders ? 'roaming' : 'settled';
}

/** Only a mob that its area is short of is taken from a master. */
function isOccupied({ opponent, link, master, room, fromReset }: Mob): boolean {
  return Boolean(opponent ?? link) || (master !== undefined && (master.room === room || !fromReset));
}

function goHome(mob: Mob): void {
  if (mob.master instanceof Player) stopFollowing(mob);
  const home = mob.world.findRoom(mob.home.vnum, mob.home.zone);
  if (!home) return removeCharacter(mob, 'purged');
  mob.position = mob.data.position;
  relocate(mob, home, { departure: '$n sets off for home.', arrival: '$n comes home.' });
}

export function sendStraysHome({ events, clock }: World): void {
  const strays = new Map<Mob, { since: number; charmed: boolean }>();

  events.on('entered_room', ({ character: mob, cause }) => {
    if (!(mob instanceof Mob) || mob.gone) return;
    const verdict = judge(mob, cause);
    mob.astray = verdict === 'astray';
    if (verdict === 'settled') mob.home = mob.room;
    if (mob.astray && !strays.has(mob))
      strays.set(mob, { since: clock.pulse, charmed: mob.affectedBy('charm') });
    if (!mob.astray) strays.delete(mob);
  });

  clock.every(PULSES.second, () => {
    for (const [mob, stray] of strays) {
      stray.charmed ||= mob.affectedBy('charm');
      const patience = PATIENCE[mob.master ? 'leftByMaster' : stray.charmed ? 'freedFromCharm' : 'alone'];
      if (mob.gone) strays.delete(mob);
      else if (isOccupied(mob)) stray.since = clock.pulse;
      else if (clock.pulse - stray.since >= patience) goHome(mob);
    }
  });

  // Mobs stand still in an area that holds no player, so those that roam into one would otherwise gather there.
  events.on('area_reset', ({ zone }) => {
    for (const mob of [...zone.mobs]) {
      if (!mob.fromReset || mob.home.zone === zone || mob.astray || mob.master || isOccupied(mob)) continue;
      if (!mob.gone && !mob.room.characters.some((other) => other instanceof Player)) goHome(mob);
    }
  });
}
