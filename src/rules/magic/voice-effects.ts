/** The effects that are only words. */
import type { Lines } from '../../content/abilities.ts';
import { capitalise, splitWord } from '../../text/words.ts';
import { Mob } from '../../world/mob.ts';
import { nameSeenBy, narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { ignores } from '../sanctions.ts';
import { requireVoice } from '../speech.ts';
import type { AbilityUse } from './targeting.ts';

/** A user who is also the target reads the target's line, if there is one. */
export function tellLines({ user, target, room }: Lines, { actor, victim, item }: AbilityUse): void {
  narrate(
    { actor, victim, item },
    { actor: actor === victim ? (target ?? user) : user, victim: target, room },
  );
}

/** What follows the name of the target. */
function requireWords({ actor, text = '' }: AbilityUse): string {
  requireVoice(actor);
  return splitWord(text)[1] || refuse('Name someone, and then give the words.');
}

/** Only a mob, so that nobody can put words in a player's mouth. */
export function requireDummy(use: AbilityUse): string {
  const words = requireWords(use);
  return use.victim instanceof Mob ? words : refuse('You can throw your voice only onto a creature.');
}

export function throwVoice(use: AbilityUse): void {
  const { actor, victim } = use;
  const words = requireDummy(use);
  for (const hearer of actor.room.characters) {
    if (hearer.awake && !ignores(hearer, actor))
      hearer.send(`&C${capitalise(nameSeenBy(hearer, victim))} says '${words}&C'&D`);
  }
}

export function requireDreamer(use: AbilityUse): string {
  const { actor, victim } = use;
  const words = requireWords(use);
  if (victim.awake || victim.room.zone !== actor.room.zone)
    refuse(`${victim.name} is not asleep in this area.`);
  return ignores(victim, actor) ? refuse(`${victim.name} is ignoring you.`) : words;
}

export function dream(use: AbilityUse): void {
  const { actor, victim } = use;
  victim.send(`&PIn a dream, ${actor.name} tells you '${requireDreamer(use)}&P'&D`);
  actor.send(`Your words drift into the dreams of ${victim.name}.`);
}
