/** The effects of fighting skills. */
import type { EffectOf } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import { setSlot } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import type { AbilityUse } from '../magic/targeting.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { lag } from '../skills/exertion.ts';
import { comesOff } from '../skills/proficiency.ts';
import { inflict, strike, weaponHarm } from './attack.ts';
import { engage } from './fighting.ts';
import { requireAttackable } from './protection.ts';

/** Those who have lost more of their health than this are on their guard. */
const WARY_BELOW = 0.75;

export function requireAmbush(actor: Character, victim: Character): void {
  if (!actor.worn('wield')) refuse('You need a weapon for that.');
  if (victim.opponent === actor || (victim.awake && victim.hit < victim.stat('max_hit') * WARY_BELOW))
    refuse(`${victim.name} is too wary to be taken by surprise.`);
}

export function ambush(
  { times, per_level }: EffectOf<'ambush'>,
  { actor, victim, name, level }: AbilityUse,
): void {
  const harm = weaponHarm(actor, victim);
  inflict(actor, victim, { ...harm, noun: name, amount: harm.amount * (times + per_level * level) });
}

/** The victim spends its next round getting up. */
export function knockDown({ actor, victim }: AbilityUse): void {
  if (victim.position !== 'standing') return;
  victim.position = 'sitting';
  lag(victim, 1);
  narrate(
    { actor, victim },
    {
      actor: 'You knock $N off $S feet.',
      victim: '$n knocks you off your feet!',
      room: '$n knocks $N down.',
    },
  );
}

export function requireDisarmable(victim: Character): void {
  const weapon = victim.worn('wield') ?? refuse(`${victim.name} holds no weapon.`);
  if (weapon.is('noremove')) refuse(`Nothing will loosen ${victim.name}'s grip.`);
}

/** The weapon stays among the victim's belongings, so that nobody loses one to a passer-by. */
export function disarm({ actor, victim }: Pick<AbilityUse, 'actor' | 'victim'>): void {
  const item = victim.worn('wield');
  if (!item || item.is('noremove')) return;
  if (comesOff(victim, 'grip', 0.5))
    return narrate(
      { actor, victim, item },
      { actor: '$N keeps hold of $p.', victim: 'You keep hold of $p.' },
    );
  setSlot(item, undefined);
  narrate(
    { actor, victim, item },
    { actor: 'You twist $p from $N.', victim: '&R$n disarms you! Wield $p again.&D', room: '$n disarms $N.' },
  );
  victim.world.events.emit('took_off', { character: victim, item });
}

function assailantOf(victim: Character, rescuer: Character): Character | undefined {
  return victim.room.characters.find((other) => other.opponent === victim && other !== rescuer);
}

export function requireRescuable(actor: Character, victim: Character): void {
  if (victim === actor) refuse('Name someone else. To save yourself, flee.');
  requireAttackable(actor, assailantOf(victim, actor) ?? refuse(`Nobody is attacking ${victim.name}.`));
}

export function rescue({ actor, victim }: AbilityUse): void {
  const assailant = assailantOf(victim, actor);
  if (!assailant || victim === actor) return;
  narrate(
    { actor, victim },
    {
      actor: 'You step in front of $N.',
      victim: '$n steps in front of you.',
      room: '$n steps in front of $N.',
    },
  );
  assailant.opponent = actor;
  engage(actor, assailant);
}

/** It lasts until another is taken. */
export function takeStance({ actor, name }: AbilityUse): void {
  if (actor instanceof Player) actor.update({ stance: name });
  narrate({ actor, text: name }, { actor: 'You take up the $t.', room: '$n takes up the $t.' });
}

/** One more swing, or with `times` a blow that is sure to land. */
export function weaponBlow({ times }: EffectOf<'strike'>, { actor, victim, name }: AbilityUse): void {
  if (times === undefined) return void strike(actor, victim);
  const harm = weaponHarm(actor, victim);
  inflict(actor, victim, { ...harm, noun: name, amount: harm.amount * times });
}
