import { counted } from '../../text/words.ts';
import { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';
import type { Attribute } from '../../content/vocabulary.ts';
import { refuse } from '../refusal.ts';
import { edge } from './attributes.ts';
import { PROFICIENCY, proficiency, requireKnown } from './proficiency.ts';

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
