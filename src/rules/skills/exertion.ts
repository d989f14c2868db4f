/** What it costs to use a skill or a spell. */
import type { Ability } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { refuse } from '../refusal.ts';
import { requireCooled, startCooldown } from './cooldowns.ts';
import { requireNeeds, spendComponents } from './needs.ts';
import { curriculum, requireKnown, succeeds, trainingOf } from './proficiency.ts';

/** Holds a character's next command back. */
export function lag(character: Character, rounds: number): void {
  if (isImmortal(character)) return;
  const until = character.world.clock.pulse + Math.ceil(rounds * PULSES.round);
  character.busyUntil = Math.max(character.busyUntil, until);
}

function paysCosts(character: Character): boolean {
  return character instanceof Player && !isImmortal(character);
}

/** In some classes a spell is dear when it is new, and cheapens with each level. */
export function manaCost(actor: Character, name: string, { mana }: Ability): number {
  const learntAt = actor instanceof Player ? curriculum(actor).get(name) : undefined;
  if (learntAt === undefined || !actor.world.rulebook.spells.has(name)) return mana;
  const levelsSince = Math.max(0, actor.level - learntAt);
  return Math.max(mana, Math.floor((2 * trainingOf(actor).first_mana) / (2 + levelsSince)));
}

export function requireMeans(actor: Character, name: string, ability: Ability): void {
  const { move, peaceful, needs } = ability;
  const mana = manaCost(actor, name, ability);
  if (peaceful && actor.opponent) refuse('Not in the middle of a fight!');
  requireCooled(actor, name, ability);
  if (!paysCosts(actor)) return;
  if (needs) requireNeeds(actor, name, needs);
  if (actor.mana < mana) refuse(`That takes ${mana} mana, and you have ${actor.mana}.`);
  if (actor.move < move) refuse('You are too tired for that.');
}

/** A failure costs half, and the whole cooldown. */
export function exert(actor: Character, name: string, ability: Ability, success: boolean): void {
  lag(actor, ability.lag);
  startCooldown(actor, name, ability);
  if (!paysCosts(actor)) return;
  const share = success ? 1 : 0.5;
  actor.mana = Math.max(0, actor.mana - Math.ceil(manaCost(actor, name, ability) * share));
  actor.move = Math.max(0, actor.move - Math.ceil(ability.move * share));
  if (success && ability.needs) spendComponents(actor, ability.needs);
}

/** One try at a skill that is built into the engine. Returns whether it worked. */
export function trySkill(actor: Character, name: string, bonus = 0): boolean {
  const skill = actor.world.rulebook.skills.get(name) ?? refuse(`Nobody in this world knows how to ${name}.`);
  requireKnown(actor, name);
  requireMeans(actor, name, skill);
  const success = succeeds(actor, name, bonus);
  exert(actor, name, skill, success);
  return success;
}
