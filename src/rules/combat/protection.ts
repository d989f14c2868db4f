/** Who may not be harmed, and by whom. */
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { areAllies, controllerOf } from '../groups/membership.ts';
import { refuse } from '../refusal.ts';

function servesThePublic(mob: Mob): boolean {
  const { shop, repairs } = mob.data;
  return Boolean(shop ?? repairs) || mob.is('practice') || mob.is('train') || mob.is('healer');
}

/** Why the attacker may not start on this victim, if there is a reason. */
export function protectionOf(victim: Character, attacker: Character): string | undefined {
  if (attacker === victim) return 'You think better of it.';
  if (victim.opponent === attacker || attacker.opponent === victim) return undefined;
  if (attacker.room.is('safe') || victim.room.is('safe')) return 'No fighting is allowed here.';
  if (areAllies(attacker, victim)) return `${victim.name} is on your side.`;
  const [aggressor, defender] = [controllerOf(attacker), controllerOf(victim)];
  if (victim instanceof Mob) {
    if (victim.is('pacifist') || (aggressor instanceof Player && servesThePublic(victim)))
      return `${victim.name} will not be drawn into a fight.`;
  }
  if (!(aggressor instanceof Player && defender instanceof Player)) return undefined;
  if (aggressor.profile.pvp && defender.profile.pvp) return undefined;
  return 'You may not attack another player, or their pet, unless you have both chosen "config pvp".';
}

export function requireAttackable(attacker: Character, victim: Character): void {
  const reason = protectionOf(victim, attacker);
  if (reason) refuse(reason);
}

/** Asks scripts too, unless the two are already fighting. Returns whether the attack can go ahead. */
export function mayOpenHostilities(attacker: Character, victim: Character): boolean {
  requireAttackable(attacker, victim);
  if (attacker.opponent === victim) return true;
  const allowed = attacker.world.events.allows('attacking', { attacker, victim });
  return allowed && !attacker.gone && attacker.room === victim.room;
}
