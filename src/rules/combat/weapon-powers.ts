/** What a flaming weapon, or its like, adds to a blow that wounds. The figures are ROM's, in any game. */
import type { DamageKind, WeaponFlag } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import type { Item } from '../../world/item.ts';
import { addAffect } from '../magic/affects.ts';
import { poison } from '../magic/poison.ts';
import { narrate } from '../narration.ts';
import { replenish } from '../regeneration.ts';
import { inflict, inReach } from './attack.ts';
import { vulnerability } from './resistance.ts';
import { saves } from './saving.ts';

interface Power {
  flag: WeaponFlag;
  noun: string;
  kind: DamageKind;
  /** The most harm, from the weapon's level. The least is 1. */
  most(level: number): number;
  /** Befalls a victim who fails an easy saving throw. */
  aftermath?(victim: Character, level: number): void;
}

function blindWithSmoke(victim: Character, level: number): void {
  if (victim.affectedBy('blind')) return;
  const ticks = 1 + victim.world.dice.between(0, level / 20);
  narrate({ actor: victim }, { actor: 'Smoke blinds you!', room: '$n gropes about in the smoke.' });
  addAffect(victim, { source: 'smoke', level, ticks, modifiers: { hitroll: -4 }, affects: ['blind'] });
}

function chill(victim: Character, level: number): void {
  narrate({ actor: victim }, { actor: 'A chill saps your strength.', room: '$n shivers with cold.' });
  addAffect(victim, { source: 'frost', level, ticks: 6, modifiers: { str: -1 } });
}

function daze(victim: Character): void {
  victim.send('Your limbs go numb.');
  victim.dazedUntil = Math.max(victim.dazedUntil, victim.world.clock.pulse + PULSES.round);
}

const POWERS: Power[] = [
  { flag: 'vampiric', noun: 'draining touch', kind: 'drain', most: (level) => level / 5 + 1 },
  { flag: 'flaming', noun: 'flame', kind: 'fire', most: (level) => level / 4 + 1, aftermath: blindWithSmoke },
  { flag: 'frost', noun: 'frost', kind: 'cold', most: (level) => level / 6 + 2, aftermath: chill },
  { flag: 'shocking', noun: 'spark', kind: 'electricity', most: (level) => level / 5 + 2, aftermath: daze },
];

function unleash(power: Power, level: number, attacker: Character, victim: Character): void {
  const { noun, kind } = power;
  const amount = attacker.world.dice.between(1, Math.floor(power.most(level)));
  const kinds = [kind, 'magic'] as const;
  if (power.aftermath && vulnerability(victim, kinds) > 0 && !saves(victim, Math.floor(level / 8)))
    power.aftermath(victim, level);
  const done = inflict(attacker, victim, { amount, noun, kinds });
  if (power.flag !== 'vampiric' || attacker.gone || attacker.dying) return;
  attacker.alignment = Math.max(-1000, attacker.alignment - 1);
  replenish(attacker, 'hit', Math.floor(done / 2));
}

export function unleashWeapon(weapon: Item, attacker: Character, victim: Character): void {
  const { level } = weapon.state;
  const works = (flag: WeaponFlag) => weapon.is(flag) && victim.opponent && inReach(attacker, victim);
  if (works('venomous') && !victim.affectedBy('poison') && !saves(victim, Math.floor(level / 2)))
    poison(victim, Math.floor((3 * level) / 4));
  for (const power of POWERS) if (works(power.flag)) unleash(power, level, attacker, victim);
}
