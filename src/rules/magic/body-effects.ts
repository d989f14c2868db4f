/** The effects that fall on a character. */
import type { EffectOf } from '../../content/abilities.ts';
import type { Formula } from '../../content/formula.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { type DamageKind, outlook, SEXES } from '../../content/vocabulary.ts';
import { inflict } from '../combat/attack.ts';
import { leaveFight } from '../combat/fighting.ts';
import { vulnerability } from '../combat/resistance.ts';
import { saves } from '../combat/saving.ts';
import { follows } from '../groups/following.ts';
import { areAllies } from '../groups/membership.ts';
import { enthral } from '../groups/pets.ts';
import { narrate } from '../narration.ts';
import { replenish } from '../regeneration.ts';
import { edge } from '../skills/attributes.ts';
import { addAffect, endAffects, removeAffects } from './affects.ts';
import { hasRoomForThrall, TOO_MANY_THRALLS } from './servants.ts';
import { type AbilityUse, reckon, reckonEach, reckonTicks } from './targeting.ts';
import { tellLines } from './voice-effects.ts';

const RESTORED = {
  hit: { actor: 'Your wounds close.', room: "$n's wounds close." },
  mana: { actor: 'Your mind clears.', room: '$n looks more alert.' },
  move: { actor: 'Your weariness lifts.', room: '$n looks less weary.' },
};

function amountOf({ dice, per_level }: { dice: Formula; per_level: number }, use: AbilityUse): number {
  return Math.max(1, reckon(dice, use) + Math.floor(per_level * use.level));
}

function kindsOf(kind: DamageKind | undefined, { magical }: AbilityUse): DamageKind[] {
  const nature = magical ? 'magic' : 'nonmagic';
  return kind ? [kind, nature] : [nature];
}

function tellOfResistance({ actor, victim, name }: AbilityUse): void {
  if (actor === victim) actor.send('You feel no different.');
  else
    narrate(
      { actor, victim, text: name },
      { actor: '$N shrugs off your $t.', victim: "You shrug off $n's $t." },
    );
}

/** Returns whether the target is spared. */
export function resists({ save, kind, says }: EffectOf<'resist'>, use: AbilityUse): boolean {
  const { victim, level } = use;
  if (vulnerability(victim, kindsOf(kind, use)) > 0 && !(save && saves(victim, level))) return false;
  if (says) tellLines(says, use);
  else tellOfResistance(use);
  return true;
}

function isSpared(victim: Character, only: EffectOf<'damage'>['only']): boolean {
  if (only === 'grounded') return victim.affectedBy('flying');
  return only !== undefined && only !== outlook(victim.alignment);
}

export function damage(effect: EffectOf<'damage'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  if (isSpared(victim, effect.only)) return tellOfResistance(use);
  const amount = amountOf(effect, use) * (effect.save && saves(victim, level) ? effect.saved / 100 : 1);
  const done = inflict(actor, victim, {
    amount,
    noun: effect.noun ?? name,
    kinds: kindsOf(effect.kind, use),
  });
  if (effect.leech && actor !== victim) replenish(actor, 'hit', Math.floor(done / 2));
}

export function restorePool(effect: EffectOf<'restore'>, use: AbilityUse): void {
  replenish(use.victim, effect.pool, amountOf(effect, use));
  if (!effect.quietly) narrate({ actor: use.victim }, RESTORED[effect.pool]);
}

/** It is not a wound, and never kills. */
export function sap(effect: EffectOf<'sap'>, use: AbilityUse): void {
  const { victim } = use;
  const least = Math.min(victim[effect.pool], effect.pool === 'hit' ? 1 : 0);
  victim[effect.pool] = Math.max(least, victim[effect.pool] - amountOf(effect, use));
}

/** Ends the target's fight and its grudge, unless it is too mighty to be soothed. */
export function calm({ victim, level }: AbilityUse): void {
  if (victim.level > 2 * level) return;
  victim.world.events.emit('soothed', { character: victim });
  if (!victim.opponent) return;
  leaveFight(victim);
  narrate({ actor: victim }, { actor: 'Your anger drains away.', room: '$n loses the will to fight.' });
}

export function afflict(effect: EffectOf<'affect'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  const { affects, kind } = effect;
  const immune = kind && vulnerability(victim, kindsOf(kind, use)) === 0;
  // Otherwise one player could hide a shopkeeper or a task giver from all the rest.
  const unwilling = affects.includes('invisible') && actor instanceof Player && !areAllies(actor, victim);
  if (immune || (unwilling && victim instanceof Mob) || (effect.save && saves(victim, level)))
    return tellOfResistance(use);
  const ticks = reckonTicks(effect.ticks, use) + Math.floor(effect.ticks_per_level * level);
  const modifiers = reckonEach(effect.modifiers, use);
  narrate({ actor: victim }, { actor: effect.begins, room: effect.seen });
  addAffect(victim, { source: name, level, ticks, modifiers, affects });
  if (affects.includes('sleep')) {
    leaveFight(victim);
    victim.position = 'sleeping';
  }
}

/** Curing a curse also frees whatever cursed things the target carries. */
export function cure({ affects, spells, quietly }: EffectOf<'cure'>, use: AbilityUse): void {
  const { actor, victim } = use;
  const cursed = affects.includes('curse')
    ? victim.items.filter((item) => item.is('nodrop') || item.is('noremove'))
    : [];
  for (const item of cursed) {
    item.setFlag('nodrop', false);
    item.setFlag('noremove', false);
    narrate({ actor: victim, item }, { actor: '$p loosens its hold on you.' });
  }
  const stripped = removeAffects(victim, ({ source }) => spells.includes(source));
  const changed = endAffects(victim, affects) || stripped || cursed.length > 0;
  if (!quietly) narrate({ actor, victim }, { actor: outcome(use, changed) });
}

function outcome({ actor, victim }: AbilityUse, changed: boolean): string | undefined {
  if (actor === victim) return changed ? undefined : 'You feel no different.';
  return changed ? 'The spell takes hold of $N.' : '$N seems no different.';
}

/** Only spells are dispelled: not skills, and not what a mob is by nature. */
export function dispel({ save }: EffectOf<'dispel'>, use: AbilityUse): void {
  const { actor, victim, level } = use;
  const { spells } = actor.world.rulebook;
  const broken = victim.affects.filter(({ source }) => spells.has(source) && !(save && saves(victim, level)));
  const changed = removeAffects(victim, (affect) => broken.includes(affect));
  narrate({ actor, victim }, { actor: outcome(use, changed) });
}

/** Only a mob can be charmed, and only by its equal or better. */
export function charm({ ticks }: EffectOf<'charm'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  const charisma = edge(actor, 'cha');
  if (!hasRoomForThrall(actor)) return actor.send(TOO_MANY_THRALLS);
  const open = victim instanceof Mob && !victim.master && victim !== actor && !follows(actor, victim);
  if (
    !open ||
    victim.level > level ||
    vulnerability(victim, ['charm', 'magic']) === 0 ||
    saves(victim, level + charisma)
  )
    return tellOfResistance(use);
  enthral(victim, actor, { source: name, level, ticks: reckonTicks(ticks, use) });
  narrate({ actor, victim }, { actor: '$N gazes at you, ready to obey.', room: '$N gazes adoringly at $n.' });
}

export function changeSex({ victim }: AbilityUse): void {
  victim.sex = victim.world.dice.pick(SEXES.filter((sex) => sex !== victim.sex)) ?? victim.sex;
  narrate({ actor: victim }, { actor: 'Your body reshapes itself.', room: "$n's body reshapes itself." });
}
