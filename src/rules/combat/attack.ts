/** One blow, from the swing to the wound. */
import type { AffectFlag, DamageKind } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { GameEvents } from '../../world/events.ts';
import { BROKEN, type Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { setSlot } from '../../world/placement.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Defence, Harm } from '../families/family.ts';
import { rulesOf } from '../families/index.ts';
import { endAffects } from '../magic/affects.ts';
import { narrate, type Templates } from '../narration.ts';
import { canSee } from '../sight.ts';
import { exercise } from '../skills/proficiency.ts';
import { tellOfHarm, tellOfMiss } from './blow-messages.ts';
import { die } from './death.ts';
import { engage } from './fighting.ts';
import { makeMoves } from './moves.ts';
import { mayOpenHostilities, pvpObjection } from './protection.ts';
import { attackNoun, kindOfAttack } from './prowess.ts';
import { unleashWeapon } from './weapon-powers.ts';

const DEFENCES: [Defence, Templates][] = [
  ['parry', { actor: '$N turns your $t aside.', victim: "You parry $n's $t." }],
  ['dodge', { actor: '$N slips away from your $t.', victim: "You dodge $n's $t." }],
  ['shield block', { actor: "Your $t rings on $N's shield.", victim: "You catch $n's $t on your shield." }],
];
const SHIELDS: [AffectFlag, noun: string, DamageKind][] = [
  ['fireshield', 'shield of flame', 'fire'],
  ['shockshield', 'shield of sparks', 'electricity'],
  ['iceshield', 'shield of frost', 'cold'],
];

export function inReach(attacker: Character, victim: Character): boolean {
  return !attacker.gone && !attacker.dying && !victim.dying && attacker.room === victim.room;
}

/** Gives a test of whether the character is still where it is now, and has had no last blow since. */
export function watchFate(character: Character): () => boolean {
  const { room, lastBlows } = character;
  return () => !character.gone && character.room === room && character.lastBlows === lastBlows;
}

/** What scripts make of a wound. Nothing, if they have moved or killed either party. */
function adjusted(wound: GameEvents['harming']): number | undefined {
  const { victim, attacker = victim } = wound;
  if (victim.beingHarmed) return wound.amount;
  const [victimStays, attackerStays] = [watchFate(victim), watchFate(attacker)];
  victim.beingHarmed = true;
  try {
    victim.world.events.emit('harming', wound);
  } finally {
    victim.beingHarmed = false;
  }
  return victimStays() && attackerStays() ? wound.amount : undefined;
}

/** Kills the victim if that was its last hit point. Immortals are never killed so. */
function takeHitPoints(victim: Character, amount: number, attacker?: Character): void {
  const deathless = isImmortal(victim) || (victim instanceof Mob && victim.is('immortal'));
  victim.hit = Math.max(deathless ? 1 : 0, victim.hit - amount);
  if (victim.hit === 0) die(victim, attacker);
  else victim.world.events.postpone('wounded', { victim, attacker, amount });
}

/** A wound that is nobody's doing, and that nobody is told of. Returns how much was done. */
export function hurt(
  victim: Character,
  amount: number,
  { noun, kind, canKill = true }: { noun?: string; kind?: DamageKind; canKill?: boolean } = {},
): number {
  const wound = victim.gone ? undefined : adjusted({ victim, amount, noun, kind });
  if (wound === undefined) return 0;
  const done = canKill ? wound : Math.min(wound, victim.hit - 1);
  takeHitPoints(victim, done);
  return done;
}

/** Sets the two fighting, which wakes the victim and shows the attacker. */
export function provoke(attacker: Character, victim: Character): void {
  if (attacker === victim) return;
  endAffects(attacker, ['invisible', 'hide']);
  endAffects(victim, ['sleep', 'hide']);
  engage(attacker, victim);
  engage(victim, attacker);
}

/** Harm that has landed, before the victim's wards and nature. Returns how much was done. */
export function inflict(attacker: Character, victim: Character, harm: Harm): number {
  if (pvpObjection(attacker, victim)) return 0;
  const { noun, kinds } = harm;
  const felt = rulesOf(victim).felt(harm, attacker, victim);
  const other = attacker === victim ? undefined : attacker;
  const done = adjusted({ victim, attacker: other, amount: felt, noun, kind: kinds[0] });
  if (done === undefined) return 0;
  provoke(attacker, victim);
  tellOfHarm(attacker, victim, noun, done);
  takeHitPoints(victim, done, other);
  return done;
}

function defends(victim: Character, attacker: Character, noun: string): boolean {
  for (const [skill, templates] of DEFENCES) {
    const chance = rulesOf(victim).chanceToDefend(victim, attacker, skill);
    if (chance === undefined || !victim.world.dice.chance(chance)) continue;
    narrate({ actor: attacker, victim, text: noun }, templates);
    exercise(victim, skill);
    return true;
  }
  return false;
}

export function weaponHarm(attacker: Character, victim: Character): Harm {
  const noun = attackNoun(attacker);
  const enchantment = attacker.worn('wield')?.is('magic') ? 'magic' : 'nonmagic';
  return {
    amount: rulesOf(attacker).rollDamage(attacker, victim),
    noun,
    kinds: [kindOfAttack(noun), enchantment],
  };
}

/** Returns whether its aim was true, even if it was then parried or dodged. */
export function strike(attacker: Character, victim: Character): boolean {
  const { dice } = attacker.world;
  const harm = weaponHarm(attacker, victim);
  const lands = dice.chance(rulesOf(attacker).chanceToHit(attacker, victim, canSee(attacker, victim)));
  const defended = lands && defends(victim, attacker, harm.noun);
  provoke(attacker, victim);
  if (!lands) tellOfMiss(attacker, victim, harm.noun);
  if (!lands || defended) return lands;

  wearGear(attacker, victim);
  const weapon = attacker.worn('wield');
  if (inflict(attacker, victim, harm) > 0 && weapon) unleashWeapon(weapon, attacker, victim);
  for (const [flag, noun, kind] of SHIELDS) {
    if (
      attacker.opponent &&
      inReach(victim, attacker) &&
      victim.affectedBy(flag) &&
      !attacker.affectedBy(flag)
    )
      inflict(victim, attacker, {
        amount: dice.between(1, 2 + victim.level / 5),
        noun,
        kinds: [kind, 'magic'],
      });
  }
  return true;
}

const MOST_BLOWS = 10;

function naturalBlows(character: Character): number {
  const { dice } = character.world;
  const attacks = character instanceof Mob && character.data.attacks;
  if (attacks) return Math.min(MOST_BLOWS, attacks);
  const extras = rulesOf(character)
    .extraBlows(character)
    .filter(([, percent]) => dice.chance(percent));
  for (const [skill] of extras) exercise(character, skill);
  return 1 + extras.length;
}

/** All that a fighter does in a round. `struck` is how many of its blows it has had already. */
export function strikeForRound(character: Character, opponent: Character, struck = 0): void {
  const rules = rulesOf(character);
  const stillFighting = () => character.opponent === opponent && inReach(character, opponent);
  const blows = rules.speed(character) + naturalBlows(character);
  for (let blow = struck; blow < blows && stillFighting(); blow++) {
    if (makeMoves('instead', character, opponent)) continue;
    if (strike(character, opponent)) makeMoves('onHit', character, opponent);
  }
  for (const other of rules.alsoStrikes?.(character) ?? [])
    if (inReach(character, other)) strike(character, other);
  if (stillFighting()) makeMoves('afterRound', character, opponent);
}

/** Starts a fight with a first blow, or a first round of them. */
export function attack(attacker: Character, victim: Character): void {
  if (!mayOpenHostilities(attacker, victim)) return;
  const opens = !attacker.opponent;
  strike(attacker, victim);
  if (opens && attacker.opponent === victim && rulesOf(attacker).opensWithRound)
    strikeForRound(attacker, victim, 1);
}

const WEAR_PERCENT = 2;
const WEAR_STEP = 5;
const WORN_THIN = 75;

function wearDown(character: Character, item: Item | undefined): void {
  // An improvised outfit costs nothing, so there would be no price for mending it.
  if (!item || item.vnum === 0) return;
  if (item.is('bless') && character.world.dice.chance(50)) return;
  const before = item.state.wear ?? 0;
  const wear = Math.min(BROKEN, before + WEAR_STEP);
  const scene = { actor: character, item };
  item.change({ wear });
  character.world.events.postpone('item_damaged', { character, item });
  if (wear === BROKEN) {
    setSlot(item, undefined);
    narrate(scene, { actor: '&R$p breaks! You keep the pieces, for a repair shop to mend.&D' });
    character.world.events.postpone('took_off', { character, item });
  } else if (before < WORN_THIN && wear >= WORN_THIN) {
    narrate(scene, { actor: '&Y$p is badly worn, and will need repair soon.&D' });
  }
}

/** A blow that lands may wear a player's weapon or armour. */
function wearGear(attacker: Character, victim: Character): void {
  const { dice } = attacker.world;
  if (attacker instanceof Player && dice.chance(WEAR_PERCENT / 2)) wearDown(attacker, attacker.worn('wield'));
  if (victim instanceof Player && dice.chance(WEAR_PERCENT))
    wearDown(victim, dice.pick(victim.equipment.filter((item) => item.data.type === 'armor')));
}
