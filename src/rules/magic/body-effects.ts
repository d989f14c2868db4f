/** The effects that fall on a character. */
import type { EffectOf } from '../../content/abilities.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import { type DamageKind, outlook, SEXES } from '../../content/vocabulary.ts';
import { inflict } from '../combat/attack.ts';
import { leaveFight } from '../combat/fighting.ts';
import { saves, vulnerability } from '../combat/resistance.ts';
import { follows } from '../groups/following.ts';
import { areAllies } from '../groups/membership.ts';
import { enthral, isPet } from '../groups/pets.ts';
import { narrate } from '../narration.ts';
import { replenish } from '../regeneration.ts';
import { edge } from '../skills/attributes.ts';
import { addAffect, endAffects, removeAffects } from './affects.ts';
import type { AbilityUse } from './targeting.ts';

const RESTORED = {
  hit: { actor: 'Your wounds close.', room: "$n's wounds close." },
  mana: { actor: 'Your mind clears.', room: '$n looks more alert.' },
  move: { actor: 'Your weariness lifts.', room: '$n looks less weary.' },
};

function amountOf(
  { dice, per_level }: { dice: string; per_level: number },
  { actor, level }: AbilityUse,
): number {
  return Math.max(1, actor.world.dice.roll(dice) + Math.floor(per_level * level));
}

function kindsOf(kind: DamageKind, { magical }: AbilityUse): DamageKind[] {
  return [kind, magical ? 'magic' : 'nonmagic'];
}

function tellOfResistance({ actor, victim, name }: AbilityUse): void {
  if (actor === victim) actor.send('You feel no different.');
  else
    narrate(
      { actor, victim, text: name },
      { actor: '$N shrugs off your $t.', victim: "You shrug off $n's $t." },
    );
}

export function damage(effect: EffectOf<'damage'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  if (effect.only && effect.only !== outlook(victim.alignment)) return tellOfResistance(use);
  const amount = amountOf(effect, use) * (effect.save && saves(victim, level) ? 0.5 : 1);
  const done = inflict(actor, victim, {
    amount,
    noun: effect.noun ?? name,
    kinds: kindsOf(effect.kind, use),
  });
  if (effect.leech && actor !== victim) replenish(actor, 'hit', Math.floor(done / 2));
}

export function restorePool(effect: EffectOf<'restore'>, use: AbilityUse): void {
  replenish(use.victim, effect.pool, amountOf(effect, use));
  narrate({ actor: use.victim }, RESTORED[effect.pool]);
}

export function afflict(effect: EffectOf<'affect'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  const { modifiers, affects, kind } = effect;
  const immune = kind && vulnerability(victim, kindsOf(kind, use)) === 0;
  // Otherwise one player could hide a shopkeeper or a task giver from all the rest.
  const unwilling = affects.includes('invisible') && actor instanceof Player && !areAllies(actor, victim);
  if (immune || (unwilling && victim instanceof Mob) || (effect.save && saves(victim, level)))
    return tellOfResistance(use);
  const ticks = effect.ticks + Math.floor(effect.ticks_per_level * level);
  narrate({ actor: victim }, { actor: effect.begins, room: effect.seen });
  addAffect(victim, { source: name, level, ticks, modifiers, affects });
  if (affects.includes('sleep')) {
    leaveFight(victim);
    victim.position = 'sleeping';
  }
}

/** Curing a curse also frees whatever cursed things the target carries. */
export function cure({ affects }: EffectOf<'cure'>, use: AbilityUse): void {
  const { actor, victim } = use;
  const cursed = affects.includes('curse')
    ? victim.items.filter((item) => item.is('nodrop') || item.is('noremove'))
    : [];
  for (const item of cursed) {
    item.setFlag('nodrop', false);
    item.setFlag('noremove', false);
    narrate({ actor: victim, item }, { actor: '$p loosens its hold on you.' });
  }
  const changed = endAffects(victim, affects) || cursed.length > 0;
  narrate({ actor, victim }, { actor: outcome(use, changed) });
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

/** Only a mob can be charmed, and only by its equal or better. Charisma sets how many obey at once. */
export function charm({ ticks }: EffectOf<'charm'>, use: AbilityUse): void {
  const { actor, victim, name, level } = use;
  const thralls = actor.followers.filter((follower) => follower.affectedBy('charm') && !isPet(follower));
  const charisma = edge(actor, 'cha');
  if (thralls.length >= 1 + Math.max(0, Math.floor(charisma / 3)))
    return actor.send('You cannot hold another mind in thrall.');
  const open = victim instanceof Mob && !victim.master && victim !== actor && !follows(actor, victim);
  if (
    !open ||
    victim.level > level ||
    vulnerability(victim, ['charm', 'magic']) === 0 ||
    saves(victim, level + charisma)
  )
    return tellOfResistance(use);
  enthral(victim, actor, { source: name, level, ticks });
  narrate({ actor, victim }, { actor: '$N gazes at you, ready to obey.', room: '$N gazes adoringly at $n.' });
}

export function changeSex({ victim }: AbilityUse): void {
  victim.sex = victim.world.dice.pick(SEXES.filter((sex) => sex !== victim.sex)) ?? victim.sex;
  narrate({ actor: victim }, { actor: 'Your body reshapes itself.', room: "$n's body reshapes itself." });
}
