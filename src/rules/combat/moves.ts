/** Carries out what a family's rules have a mob do besides striking. */
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import type { FightRules, CombatMove } from '../families/family.ts';
import { rulesOf } from '../families/index.ts';
import { addAffect } from '../magic/affects.ts';
import { castFreely, requireMagic, spellCalled } from '../magic/casting.ts';
import { transport } from '../magic/transport.ts';
import { spawnMob } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { attempt } from '../refusal.ts';
import { replenish } from '../regeneration.ts';
import { lag } from '../skills/exertion.ts';
import { inflict, inReach } from './attack.ts';
import { tellOfMiss } from './blow-messages.ts';
import { disarm } from './manoeuvres.ts';
import { saves } from './saving.ts';

function cast(mob: Mob, text: string, victim: Character): void {
  if (!spellCalled(mob, text)) return;
  requireMagic(mob);
  narrate({ actor: mob, text }, { room: '$n casts $t.' });
  castFreely(mob, text, mob.level, { victim });
}

/** They stay when the fight is over, so a long one must not fill the room. */
const MOST_SUMMONED = 20;

function summon({ world, room }: Mob, vnum: number): void {
  const prototype = world.mobPrototypes.get(vnum);
  const present = room.characters.filter((other) => other instanceof Mob && other.vnum === vnum);
  if (!prototype || present.length >= MOST_SUMMONED) return;
  const actor = spawnMob(world, prototype, room, 'spell');
  if (!actor.gone) narrate({ actor }, { room: '$n steps out of the air.' });
}

function banish(actor: Mob, victim: Character, level: number): void {
  if (saves(victim, level)) return;
  const use = { actor, victim, name: 'teleport', level, magical: true };
  transport({ do: 'transport', to: 'anywhere', reach: 0 }, use);
}

export function carryOut(actor: Mob, victim: Character, move: CombatMove): void {
  const { harm, spell, rage } = move;
  const { pulse } = actor.world.clock;
  if (move.rests) lag(actor, move.rests);
  if (move.dazes) victim.dazedUntil = Math.max(victim.dazedUntil, pulse + move.dazes * PULSES.round);
  if (move.holds && victim.busyUntil <= pulse) {
    lag(victim, move.holds);
    narrate({ actor, victim }, { victim: '$n trips you, and you stumble!', room: '$n trips $N.' });
  }
  if (rage) {
    addAffect(actor, rage.affect);
    replenish(actor, 'hit', rage.heals);
    narrate({ actor }, { room: '$n flies into a rage.' });
  }
  if (move.disarms) disarm({ actor, victim });
  if (move.summons) summon(actor, move.summons);
  if (move.banishes !== undefined) banish(actor, victim, move.banishes);
  if (spell) attempt(actor, () => cast(actor, spell.name, spell.on === 'self' ? actor : victim));
  if (harm?.amount === 0) tellOfMiss(actor, victim, harm.noun);
  else if (harm) inflict(actor, victim, harm);
}

/** Returns whether there were any. */
export function makeMoves(
  when: keyof NonNullable<FightRules['moves']>,
  actor: Character,
  victim: Character,
): boolean {
  const choose = rulesOf(actor).moves?.[when];
  if (!choose || !(actor instanceof Mob)) return false;
  const moves = choose(actor, victim);
  for (const move of moves) if (actor.opponent && inReach(actor, victim)) carryOut(actor, victim, move);
  return moves.length > 0;
}
