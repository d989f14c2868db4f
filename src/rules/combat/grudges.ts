import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { narrate } from '../narration.ts';
import { canSee } from '../sight.ts';
import { attack } from './attack.ts';
import { protectionOf } from './protection.ts';

const GRUDGE_PULSES = 5 * PULSES.tick;

interface Grudge {
  enemy: Player;
  /** The enemy's count of deaths at the time: one more settles the matter. */
  deaths: number;
  until: number;
}

function takeRevenge(mob: Mob, { enemy }: Grudge): void {
  if (enemy.room !== mob.room || !enemy.link || mob.opponent || mob.master || mob.position !== 'standing')
    return;
  if (!canSee(mob, enemy) || protectionOf(enemy, mob)) return;
  narrate({ actor: mob, victim: enemy }, { victim: '$n has not forgotten you!', room: '$n turns on $N!' });
  attack(mob, enemy);
}

/** For a while, a mob attacks the last player to wound it on sight. */
export function holdGrudges(world: World): void {
  const grudges = new WeakMap<Character, Grudge>();
  function resent(mob: Mob, enemy: Player): void {
    if (isImmortal(enemy)) return;
    grudges.set(mob, { enemy, deaths: enemy.profile.deaths, until: world.clock.pulse + GRUDGE_PULSES });
  }
  world.events.on('provoked', ({ mob, enemy }) => resent(mob, enemy));
  world.events.on('soothed', ({ character }) => void grudges.delete(character));
  world.events.on('wounded', ({ victim, attacker }) => {
    if (victim instanceof Mob && attacker instanceof Player && !victim.is('wimpy')) resent(victim, attacker);
  });
  world.events.on('mob_turn', ({ mob }) => {
    const grudge = grudges.get(mob);
    if (!grudge || mob.gone) return;
    if (world.clock.pulse > grudge.until || grudge.enemy.profile.deaths > grudge.deaths) grudges.delete(mob);
    else takeRevenge(mob, grudge);
  });
}
