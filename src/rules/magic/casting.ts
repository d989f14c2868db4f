/** Using a spell, or a skill that is made of effects. */
import type { Ability } from '../../content/abilities.ts';
import { capitalise, completeWord } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { provoke, watchFate } from '../combat/attack.ts';
import { tellOfMiss } from '../combat/blow-messages.ts';
import { mayOpenHostilities, protectionOf } from '../combat/protection.ts';
import { areAllies } from '../groups/membership.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { edge } from '../skills/attributes.ts';
import { exert, requireMeans } from '../skills/exertion.ts';
import { curriculum, proficiency, requireKnown, succeeds, trainingOf } from '../skills/proficiency.ts';
import { applyEffects, requireEffect } from './effects.ts';
import { type AbilityUse, type Aim, isHostile, victimsOf } from './targeting.ts';
import { tellLines } from './voice-effects.ts';

export interface NamedAbility {
  name: string;
  ability: Ability;
}

/** By its whole name or alias, else by the start of one, with those that the character knows first. */
export function findAbility(
  character: Character,
  among: Iterable<[string, Ability]>,
  typed: string,
): NamedAbility | undefined {
  const all = [...among].map(([name, ability]) => ({ name, ability }));
  const lessons = character instanceof Player ? curriculum(character) : undefined;
  const known = all.filter(
    ({ name }) => proficiency(character, name) > 0 || character.level >= (lessons?.get(name) ?? Infinity),
  );
  const spellings = [known, all].flatMap((list) => [
    ...list.map(({ name }) => name),
    ...list.flatMap(({ ability }) => ability.aliases),
  ]);
  const words = typed.toLowerCase().split(' ').filter(Boolean);
  const abbreviates = (spelling: string) =>
    words.length > 1 && words.every((word, index) => spelling.split(' ')[index]?.startsWith(word));
  const spelling = completeWord(words.join(' '), spellings) ?? spellings.find(abbreviates) ?? '';
  return (
    all.find(({ name }) => name === spelling) ?? all.find(({ ability }) => ability.aliases.includes(spelling))
  );
}

/** By its whole name or alias, as an item or a script gives it. */
export function spellCalled({ world }: Character, called: string): NamedAbility | undefined {
  const name = called.toLowerCase();
  const ability = world.rulebook.spells.get(name);
  if (ability) return { name, ability };
  const aliased = [...world.rulebook.spells].find(([, spell]) => spell.aliases.includes(name));
  return aliased && { name: aliased[0], ability: aliased[1] };
}

export function requireMagic(actor: Character): void {
  if (actor.room.is('nomagic') && !isImmortal(actor)) refuse('Magic will not work here.');
}

/** Runs the effects on one target, for as long as nobody dies, is spared or moves. Sleep and charm start no fight. */
export function takeEffect(ability: Ability, use: AbilityUse): void {
  const { actor, victim } = use;
  const hostile = isHostile(ability) && victim !== actor;
  const [actorStays, victimStays] = [watchFate(actor), watchFate(victim)];
  const unchanged = () => actorStays() && victimStays();
  if (ability.unfinished) return actor.send(`${capitalise(use.name)} does not work in this game yet.`);
  applyEffects(ability.effects, use, unchanged);
  if (hostile && unchanged() && !victim.affectedBy('sleep') && !areAllies(actor, victim))
    provoke(actor, victim);
}

/** Whether the victim is still there to be worked on, and scripts allow any attack. */
function isOpenTo(actor: Character, ability: Ability, victim: Character): boolean {
  if (actor.gone || victim.gone) return false;
  if (!isHostile(ability)) return true;
  return victim.room === actor.room && !protectionOf(victim, actor) && mayOpenHostilities(actor, victim);
}

/** Casts at no cost and without fail, as an item, a special function or a script does. */
export function castFreely(actor: Character, called: string, level: number, aim: Aim = {}): void {
  const { name, ability } = spellCalled(actor, called) ?? refuse('Nothing happens.');
  for (const victim of victimsOf(actor, ability, aim)) {
    if (isOpenTo(actor, ability, victim))
      takeEffect(ability, { ...aim, actor, victim, name, level, magical: true });
  }
}

function tellOfFailure(use: AbilityUse, ability: Ability): void {
  const { actor, victim, name, magical } = use;
  if (ability.fails) tellLines(ability.fails, use);
  else if (magical) actor.send('The spell slips from your mind, half made.');
  else if (ability.target === 'enemy') tellOfMiss(actor, victim, name);
  else actor.send(`You try to ${name}, but fail.`);
  if (ability.target === 'enemy') provoke(actor, victim);
}

/** A spell or skill used from one's own learning: it must be known and paid for, and it may fail. */
export function perform(actor: Character, { name, ability }: NamedAbility, aim: Aim): void {
  const { world, room, level } = actor;
  const magical = world.rulebook.spells.get(name) === ability;
  requireKnown(actor, name);
  if (magical) requireMagic(actor);
  if (magical && room.is('silence')) refuse('No sound can be made here, and a spell must be spoken.');
  requireMeans(actor, name, ability);
  const workings = victimsOf(actor, ability, aim).map((victim) => ({
    ...aim,
    actor,
    victim,
    name,
    level,
    magical,
  }));
  const first = workings[0] ?? refuse('There is nobody here for that to strike.');
  for (const effect of ability.effects) requireEffect(effect, first);
  if (!world.events.allows('performing', { actor, name, victim: aim.victim, item: aim.item })) return;
  const allowed = workings.filter(({ victim }) => isOpenTo(actor, ability, victim));
  if (allowed.length === 0 || actor.room !== room) return;

  const rank = ability.target === 'enemy' ? level - first.victim.level : 0;
  const bonus = magical
    ? trainingOf(actor).casting + edge(actor, 'int') + edge(actor, 'wis')
    : edge(actor, 'dex') + rank;
  const success = succeeds(actor, name, bonus);
  exert(actor, name, ability, success);
  if (magical) narrate({ actor, text: name }, { actor: 'You cast $t.', room: '$n casts $t.' });
  if (!success) return tellOfFailure(first, ability);
  for (const use of allowed) {
    const inRange = ability.target === 'distant' || ability.target === 'delivery' || use.victim.room === room;
    if (actor.room === room && inRange) takeEffect(ability, use);
  }
}
