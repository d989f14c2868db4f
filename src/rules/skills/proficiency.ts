/** How well a character knows a skill or a spell, as a percentage. */
import type { Ability } from '../../content/abilities.ts';
import { trainingSchema } from '../../content/rulebook.ts';
import type { Attribute } from '../../content/vocabulary.ts';
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { refuse } from '../refusal.ts';
import { edge } from './attributes.ts';

export const PROFICIENCY = { novice: 60, adept: 90, master: 100 } as const;
const USUAL_TRAINING = trainingSchema.parse({});
const MOB_CLASSES = ['warrior', 'thief', 'cleric', 'mage'] as const;

const classOf = ({ world, profile }: Player) => world.rulebook.classes.get(profile.class);

function abilityNamed({ world }: Character, name: string): Ability | undefined {
  return world.rulebook.skills.get(name) ?? world.rulebook.spells.get(name);
}

/** The level at which a class learns each of its skills and spells. */
export function curriculum(player: Player): ReadonlyMap<string, number> {
  return classOf(player)?.learns ?? new Map();
}

export function trainingOf(character: Character): typeof USUAL_TRAINING {
  return (character instanceof Player && classOf(character)?.training) || USUAL_TRAINING;
}

function limitOf(player: Player, name: string): number {
  return classOf(player)?.limits.get(name) ?? trainingOf(player).master;
}

const hasReached = (player: Player, name: string) =>
  player.level >= (curriculum(player).get(name) ?? Infinity);

function playerProficiency(player: Player, name: string, { innate }: Ability): number {
  if (isImmortal(player)) return PROFICIENCY.master;
  const { skills, race } = player.profile;
  const inborn = Math.max(innate, player.world.rulebook.races.get(race)?.knows.get(name) ?? 0);
  if (!hasReached(player, name)) return inborn;
  const learnt = Object.hasOwn(skills, name) ? skills[name] : undefined;
  return Math.max(inborn, learnt ?? Math.min(trainingOf(player).novice, limitOf(player, name)));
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
  const ability = abilityNamed(character, name);
  if (!ability) return 0;
  if (character instanceof Player) return playerProficiency(character, name, ability);
  if (character instanceof Mob && character.master && character.affectedBy('charm'))
    return mobTraining(character, name);
  return character.world.rulebook.skills.has(name) ? PROFICIENCY.adept : PROFICIENCY.master;
}

/** For what is done by reflex, such as dodging. */
export function reflex(character: Character, name: string): number {
  return character instanceof Mob ? mobTraining(character, name) : proficiency(character, name);
}

function requireFinished(character: Character, name: string): void {
  if (!abilityNamed(character, name)?.unfinished) return;
  const known = character instanceof Player ? proficiency(character, name) : 0;
  refuse(
    `${name} does not work in this game yet.${known > 0 ? ` You keep your ${known}% for when it does.` : ''}`,
  );
}

export function requireKnown(character: Character, name: string): void {
  requireFinished(character, name);
  if (proficiency(character, name) > 0) return;
  if (character instanceof Player && hasReached(character, name))
    refuse(`You must first practise ${name} with a trainer.`);
  const level = character instanceof Player ? curriculum(character).get(name) : undefined;
  refuse(level ? `You will learn ${name} at level ${level}.` : `You know nothing of ${name}.`);
}

/** Use may teach a little. */
export function exercise(character: Character, name: string): void {
  if (!(character instanceof Player)) return;
  const known = proficiency(character, name);
  if (known === 0 || known >= limitOf(character, name) || !hasReached(character, name)) return;
  const chance = trainingOf(character).by_use + Math.max(0, edge(character, 'int')) / 2;
  if (!character.world.dice.chance(chance)) return;
  character.setProficiency(name, known + 1);
  character.send(`&GYou grow better at ${name}.&D`);
}

/** One chance for a skill that works by itself, at this share of its proficiency. */
export function comesOff(character: Character, name: string, share: number): boolean {
  const known = reflex(character, name);
  if (known === 0 || !character.world.dice.chance(known * share)) return false;
  exercise(character, name);
  return true;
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
  requireFinished(player, name);
  if (!hasReached(player, name)) requireKnown(player, name);
  const known = proficiency(player, name);
  const limit = hasReached(player, name) || isImmortal(player) ? limitOf(player, name) : known;
  if (known >= limit && limit < PROFICIENCY.master) refuse(`You know ${name} as well as you can.`);
  // A language is not used as a skill is, so lessons must teach all of it.
  const most = player.world.rulebook.skills.get(name)?.language
    ? limit
    : Math.min(limit, trainingOf(player).adept);
  if (known >= most) refuse(`Only use can make you better at ${name}.`);
  requireLesson(player, 1);
  const learnt = Math.min(most, known + LESSON + edge(player, 'int'));
  player.update({ practices: player.profile.practices - 1 });
  player.setProficiency(name, learnt);
  player.send(`You practise ${name}, and now know it to ${learnt}%.`);
  player.world.events.emit('practised', { player, name });
}

export function train(player: Player, attribute: Attribute): void {
  if (player.base[attribute] >= MOST_TRAINED) refuse(`Training can raise your ${attribute} no further.`);
  requireLesson(player, PRACTICES_TO_TRAIN);
  player.update({ practices: player.profile.practices - PRACTICES_TO_TRAIN });
  player.base[attribute]++;
  player.recalculate();
  player.send(`You train hard, and your ${attribute} rises to ${player.stat(attribute)}.`);
}
