import type { Character } from '../world/character.ts';
import { Player } from '../world/player.ts';
import { experienceToNextLevel } from './experience.ts';
import { hasSight, isObvious } from './sight.ts';
import { SHORT_DIRECTION } from '../content/vocabulary.ts';

export const USUAL_PROMPT = '<%h/%Hhp %m/%Mm %v/%Vmv> %C';

function exitLetters(character: Character): string {
  const exits = hasSight(character) ? character.room.exits.filter(isObvious) : [];
  return exits.map(({ direction }) => SHORT_DIRECTION[direction]).join(' ');
}

export function enemyHealth({ opponent }: Character): string {
  return opponent ? `${Math.ceil(opponent.healthPercent)}%` : '';
}

/** By the letter that follows a `%`. */
export const PROMPT_CODES: Record<string, [meaning: string, value: (self: Character) => string | number]> = {
  h: ['hit points', (self) => self.hit],
  H: ['most hit points', (self) => self.stat('max_hit')],
  m: ['mana', (self) => self.mana],
  M: ['most mana', (self) => self.stat('max_mana')],
  v: ['movement', (self) => self.move],
  V: ['most movement', (self) => self.stat('max_move')],
  g: ['gold', (self) => self.gold],
  a: ['alignment', (self) => self.alignment],
  x: ['experience', (self) => (self instanceof Player ? self.profile.experience : 0)],
  X: ['experience to the next level', (self) => (self instanceof Player ? experienceToNextLevel(self) : 0)],
  e: ['exits', exitLetters],
  c: ["your enemy's health, in a fight", enemyHealth],
  C: ['the same, in words', (self) => (self.opponent ? `[enemy ${enemyHealth(self)}] ` : '')],
  l: ['a new line', () => '\n'],
  '%': ['a percent sign', () => '%'],
};

/** Every message to a player ends in a prompt, so this avoids a regular expression. */
function fillPrompt(template: string, self: Character): string {
  let filled = '';
  let from = 0;
  for (let at = template.indexOf('%'); at >= 0; at = template.indexOf('%', from)) {
    const code = PROMPT_CODES[template.charAt(at + 1)];
    filled += template.slice(from, at) + (code ? code[1](self) : '%');
    from = at + (code ? 2 : 1);
  }
  return filled + template.slice(from);
}

/** `body` is the mob that the player has switched into, if any. */
export function gamePrompt(player: Player, body: Character = player): string {
  const prompt = fillPrompt(player.profile.prompt || USUAL_PROMPT, body);
  return player.away === undefined ? prompt : `[afk] ${prompt}`;
}
