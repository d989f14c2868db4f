/** How well a character knows a skill or a spell, as a percentage. */
import type { Attribute } from '../../content/vocabulary.ts';
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { refuse } from '../refusal.ts';
import { edge } from './attributes.ts';

export const PROFICIENCY = { novice: 60, adept: 90, master: 100 } as const;
const IMPROVEMENT_PERCENT = 3;
const MOB_CLASSES = ['warrior', 'thief', 'cleric', 'mage'] as const;

/** The level at which a class learns each of its skills and spells. */
export function curriculum(player: Player): ReadonlyMap<string, number> {
  return player.world.rulebook.classes.get(player.profile.class)?.learns ?? new Map();
}

function playerProficiency(player: Player, name: string): number {
  if (isImmortal(player)) return PROFICIENCY.master;
  if (player.level < (curriculum(player).get(name) ?? Infinity)) return 0;
  const { skills } = player.profile;
  return (Object.hasOwn(skills, name) ? skills[name] : undefined) ?? PROFICIENCY.novice;
}

/** A mob is trained in the skills of the classes that its flags name. */
function mobTraining(mob: Mob, name: string): number {
  const { classes, skills } = mob.world.rulebook;
  const learnt = MOB_CLASSES.some(
    (flag) => mob.is(flag) && mob.level >= (classes.get(flag)?.learns.get(name) ?? Infinity),
  );
  return learnt && skills.has(name) ? PROFICIENCY.novice : 0;
}

/** For what is done on purpose. A mob's program may call for anything, but a master gets only its training. */
export function proficiency(character: Character, name: string): number {
  const { skills, spells } = character.world.rulebook;
  if (!skills.has(name) && !spells.has(name)) return 0;
  if (character instanceof Player) return playerProficiency(character, name);
  if (character instanceof Mob && character.master && character.affectedBy('charm'))
    return mobTraining(character, name);
  return skills.has(name) ? PROFICIENCY.adept : PROFICIENCY.master;
}

/** For what is done by reflex, such as dodging. */
export function reflex(character: Character, name: string): number {
  return character instanceof Mob ? mobTraining(character, name) : proficiency(character, name);
}

export function requireKnown(character: Character, name: string): void {
  if (proficiency(character, name) > 0) return;
  const level = character instanceof Player ? curriculum(character).get(name) : undefined;
  refuse(level ? `You will learn ${name} at level ${level}.` : `You know nothing of ${name}.`);
}

/** Use may teach a little. */
export function exercise(character: Character, name: string): void {
  if (!(character instanceof Player)) return;
  const known = proficiency(character, name);
  if (known === 0 || known >= PROFICIENCY.master) return;
  if (!character.world.dice.chance(IMPROVEMENT_PERCENT + Math.max(0, edge(character, 'int')) / 2)) return;
  character.profile.skills[name] = known + 1;
  character.send(`&GYou grow better at ${name}.&D`);
}

/** One try, with `bonus` added to the chance. */
export function succeeds(character: Character, name: string, bonus = 0): boolean {
  const success = character.world.dice.chance(proficiency(character, name) + bonus);
  exercise(character, name);
  return success;
}

export const PRACTICES_TO_TRAIN = 5;
const MOST_TRAINED = 20;
const LESSON = 15;

function requireLesson(player: Player, practices: number): void {
  const hasTeacher = player.room.characters.some(
    (other) => other instanceof Mob && other.awake && (other.is('practice') || other.is('train')),
  );
  if (!hasTeacher) refuse('There is no trainer here to teach you.');
  const { practices: left } = player.profile;
  if (left < practices)
    refuse(`That takes ${counted(practices, 'practice')}, and you have ${left}. Each level brings more.`);
}

export function practise(player: Player, name: string): void {
  requireKnown(player, name);
  const known = proficiency(player, name);
  if (known >= PROFICIENCY.adept) refuse(`Only use can make you better at ${name}.`);
  requireLesson(player, 1);
  const learnt = Math.min(PROFICIENCY.adept, known + LESSON + edge(player, 'int'));
  player.profile.practices--;
  player.profile.skills[name] = learnt;
  player.send(`You practise ${name}, and now know it to ${learnt}%.`);
  player.world.events.emit('practised', { player, name });
}

export function train(player: Player, attribute: Attribute): void {
  if (player.base[attribute] >= MOST_TRAINED) refuse(`Training can raise your ${attribute} no further.`);
  requireLesson(player, PRACTICES_TO_TRAIN);
  player.profile.practices -= PRACTICES_TO_TRAIN;
  player.base[attribute]++;
  player.recalculate();
  player.send(`You train hard, and your ${attribute} rises to ${player.stat(attribute)}.`);
}
