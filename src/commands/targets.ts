/** Finding what a player's words refer to. Each function takes the whole of a name, as names.ts reads it. */
import type { Ability } from '../content/abilities.ts';
import { type Direction, DIRECTIONS, SHORT_DIRECTION } from '../content/vocabulary.ts';
import { areAllies } from '../rules/groups/membership.ts';
import type { Aim } from '../rules/magic/targeting.ts';
import { refuse } from '../rules/refusal.ts';
import { canDetect, visibleCharacters, visibleItems } from '../rules/sight.ts';
import { completeWord, splitWord } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { Item } from '../world/item.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { Exit, Room } from '../world/room.ts';
import { leadingName, matching, type Named, pick } from './names.ts';

/** All whom the actor can name here, for telling where a name ends. */
export function company(actor: Character): Named[] {
  return [...visibleCharacters(actor), { keywords: 'self me' }];
}

/** Parts the name of someone here from the words that follow it. */
export function splitCharacter(actor: Character, text: string): [name: string, rest: string] {
  return leadingName(visibleCharacters(actor), text) ?? splitWord(text);
}

/** `0.name` means a player. Others come before the actor, unless it says `self` or `me`. */
export function findCharacter(actor: Character, word: string): Character | undefined {
  if (/^(self|me|myself)(\s|$)/i.test(word)) return actor;
  const present = [...visibleCharacters(actor).filter((other) => other !== actor), actor];
  if (word.startsWith('0.'))
    return pick(
      present.filter((other) => other instanceof Player),
      word.slice(2),
    );
  return pick(present, word);
}

/** Whom to attack. Unless a number says which, one that a stranger is already fighting comes last. */
export function findFoe(actor: Character, word: string): Character | undefined {
  const first = findCharacter(actor, word);
  const isTaken = ({ opponent }: Character) => opponent !== undefined && !areAllies(actor, opponent);
  if (!first || first === actor.opponent || !isTaken(first)) return first;
  return (
    matching(visibleCharacters(actor), word).find((other) => other !== actor && !isTaken(other)) ?? first
  );
}

export function requireCharacter(actor: Character, word: string, whenBlank: string): Character {
  if (word === '') refuse(whenBlank);
  return findCharacter(actor, word) ?? refuse('They are not here.');
}

/** A player anywhere in the game, by name or the start of it. */
export function findPlayer(actor: Character, word: string): Player | undefined {
  const named = actor.world.findPlayer(word);
  if (named && canDetect(actor, named)) return named;
  return pick(
    [...actor.world.players.values()].filter((player) => canDetect(actor, player)),
    word.replace(/^0\./, ''),
  );
}

/** A player by whole name, else someone in the room, else any player, else any mob. Staff find hidden mobs too. */
export function findAnywhere(actor: Character, word: string): Character | undefined {
  const named = actor.world.findPlayer(word);
  if (named && canDetect(actor, named)) return named;
  const mobs = () =>
    actor.world
      .zonesSeenFrom(actor.room.zone)
      .flatMap((zone) => [...zone.mobs].filter((mob) => isImmortal(actor) || canDetect(actor, mob)));
  return findCharacter(actor, word) ?? findPlayer(actor, word) ?? pick(mobs(), word);
}

export function requireCarried(actor: Character, word: string, whenBlank: string): Item {
  if (word === '') refuse(whenBlank);
  return pick(actor.inventory, word) ?? refuse('You are not carrying that.');
}

/** Carried, worn or on the floor. */
export function itemsNearby(actor: Character): Item[] {
  return [...actor.inventory, ...actor.equipment, ...visibleItems(actor, actor.room.items).reverse()];
}

export function findItemNearby(actor: Character, word: string): Item | undefined {
  return pick(itemsNearby(actor), word);
}

export function requireNearby(actor: Character, word: string): Item {
  return findItemNearby(actor, word) ?? refuse('You do not see that here.');
}

export function parseDirection(word: string): Direction | undefined {
  const typed = word.toLowerCase();
  return (
    DIRECTIONS.find((direction) => SHORT_DIRECTION[direction] === typed) ?? completeWord(typed, DIRECTIONS)
  );
}

/** By direction, by keyword, or as "door". */
export function findExit({ room }: { room: Room }, word: string): Exit | undefined {
  const direction = parseDirection(word);
  const exits = room.exits.filter((exit) => !exit.hidden);
  const named = exits.map((exit) => {
    const isPlainDoor = exit.data.door && !exit.data.flags.includes('secret');
    return { exit, keywords: `${exit.data.keywords ?? ''} ${isPlainDoor ? 'door' : ''}` };
  });
  return exits.find((exit) => exit.direction === direction) ?? pick(named, word)?.exit;
}

/** What the words could mean to a spell or skill with this sort of target. */
export function takeAim(actor: Character, text: string, target: Ability['target'] | undefined): Aim {
  const word = text.replace(/^(at|on)\s+/i, '');
  if (word === '' || target === 'self' || target === 'group' || target === 'enemies') return { text };
  const item = target === 'item' || target === 'anything' ? pick(actor.items, word) : undefined;
  if (item || target === 'item') return { text, item };
  if (target === 'enemy') return { text, victim: findFoe(actor, word) };
  return { text, victim: target === 'distant' ? findAnywhere(actor, word) : findCharacter(actor, word) };
}
