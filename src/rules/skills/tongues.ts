/** Languages. Mobs understand them all, so that no script or task is barred by one. */
import { escapeMarkup, unescapeMarkup } from '../../text/markup.ts';
import type { Character } from '../../world/character.ts';
import { Player } from '../../world/player.ts';
import { PROFICIENCY, proficiency, requireKnown } from './proficiency.ts';

/** Known this well, a language loses nothing. */
const FLUENT = 85;
const VOWELS = 'aeiou';
const CONSONANTS = 'bdfghklmnprstvz';

export function speak(player: Player, language: string): void {
  requireKnown(player, language);
  player.update({ language });
  player.send(`You now speak ${language}.`);
}

/** The language in use, unless it is one that everybody knows. */
export function foreignTongue(speaker: Character): string | undefined {
  const name = speaker instanceof Player ? speaker.profile.language : undefined;
  const skill = name ? speaker.world.rulebook.skills.get(name) : undefined;
  return skill?.language && skill.innate < PROFICIENCY.master ? name : undefined;
}

function hash(text: string): number {
  let sum = 0;
  for (const letter of text.toLowerCase()) sum = (sum * 31 + letter.charCodeAt(0)) % 1_000_003;
  return sum;
}

function foreignWord(word: string, seed: number): string {
  return Array.from(word, (_letter, place) => {
    const letters = (place + seed) % 2 ? VOWELS : CONSONANTS;
    return letters.charAt(hash(`${place}${seed}${place}`) % letters.length);
  }).join('');
}

/** What the hearer makes of it. A word is always understood or always not, so repeating it gives nothing away. */
export function asHeard(text: string, speaker: Character, hearer?: Character): string {
  const language = foreignTongue(speaker);
  if (!language || hearer === speaker || (hearer && !(hearer instanceof Player))) return text;
  const grasp = hearer ? Math.min(proficiency(speaker, language), proficiency(hearer, language)) : 0;
  const heard = unescapeMarkup(text).replace(/\p{L}+/gu, (word) => {
    const seed = hash(language + word);
    return seed % FLUENT < grasp ? word : foreignWord(word, seed);
  });
  return `(in ${language}) ${escapeMarkup(heard)}`;
}
