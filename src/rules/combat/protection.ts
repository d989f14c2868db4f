/** Who may not be harmed, and by whom. */
import type { Character } from '../../world/character.ts';
import type { GameEvents } from '../../world/events.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { areAllies, controllerOf } from '../groups/membership.ts';
import { refuse } from '../refusal.ts';

function servesThePublic(mob: Mob): boolean {
  const { shop, repairs } = mob.data;
  return Boolean(shop ?? repairs) || mob.is('practice') || mob.is('train') || mob.is('healer');
}

const areFighting = (one: Character, other: Character) => one.opponent === other || other.opponent === one;

/** The two players who answer for these, if they are two players on different sides, and what scripts rule. */
function challenge(one: Character, other: Character): GameEvents['challenging'] | undefined {
  const [attacker, victim] = [controllerOf(one), controllerOf(other)];
  if (!(attacker instanceof Player && victim instanceof Player) || areAllies(attacker, victim))
    return undefined;
  const question = { attacker, victim };
  attacker.world.events.emit('challenging', question);
  return question;
}

/** Whether a script has set two players' sides against each other, whatever they have chosen. */
export function isFairGame(victim: Character, attacker: Character): boolean {
  return challenge(attacker, victim)?.verdict === true;
}

/** Why one player's side may not start on another's, if that is what these are and there is a reason. */
export function pvpObjection(one: Character, other: Character): string | undefined {
  const ruling = areFighting(one, other) ? undefined : challenge(one, other);
  if (!ruling) return undefined;
  const { attacker, victim, verdict } = ruling;
  if (verdict === false) return `You may not attack ${other.name}.`;
  if (typeof verdict === 'string') return verdict;
  if (verdict || (attacker.profile.pvp && victim.profile.pvp)) return undefined;
  return 'You may not attack another player, or their pet, unless you have both chosen "config pvp".';
}

/** Why the attacker may not start on this victim, if there is a reason. */
export function protectionOf(victim: Character, attacker: Character): string | undefined {
  if (attacker === victim) return 'You think better of it.';
  if (areFighting(attacker, victim)) return undefined;
  if (attacker.room.is('safe') || victim.room.is('safe')) return 'No fighting is allowed here.';
  if (areAllies(attacker, victim)) return `${victim.name} is on your side.`;
  if (victim instanceof Mob) {
    if (victim.is('pacifist') || (controllerOf(attacker) instanceof Player && servesThePublic(victim)))
      return `${victim.name} will not be drawn into a fight.`;
  }
  return pvpObjection(attacker, victim);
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
