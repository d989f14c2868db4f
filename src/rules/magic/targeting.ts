import type { Ability } from '../../content/abilities.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { isFairGame, protectionOf, requireAttackable } from '../combat/protection.ts';
import { controllerOf, groupOf } from '../groups/membership.ts';
import { refuse } from '../refusal.ts';

export function isHostile({ target }: Ability): boolean {
  return target === 'enemy' || target === 'enemies';
}

/** Those fighting the actor, everyone of the other sort (mobs for a player, players for a mob), and who is fair game. */
function enemiesOf(actor: Character): Character[] {
  const isPlayerSide = (character: Character) => controllerOf(character) instanceof Player;
  const isFoe = (other: Character) => isPlayerSide(other) !== isPlayerSide(actor) || isFairGame(other, actor);
  return actor.room.characters.filter(
    (other) =>
      (other.opponent === actor || (!isImmortal(other) && isFoe(other))) && !protectionOf(other, actor),
  );
}

/** Whom a spell or skill would fall on. Refuses if there is no fit target. */
export function victimsOf(actor: Character, ability: Ability, { victim, item, text }: Aim): Character[] {
  const named = () => victim ?? (text ? refuse('They are not here.') : undefined);
  switch (ability.target) {
    case 'self':
      return [actor];
    case 'ally':
      return [named() ?? actor];
    case 'group':
      return groupOf(actor).filter((member) => member.room === actor.room);
    case 'enemy': {
      const enemy = named() ?? actor.opponent ?? refuse('Against whom?');
      requireAttackable(actor, enemy);
      return [enemy];
    }
    case 'enemies':
      if (actor.room.is('safe')) refuse('No fighting is allowed here.');
      return enemiesOf(actor);
    case 'item':
      return item ? [actor] : refuse(text ? 'You are not carrying that.' : 'On which item?');
    case 'anything':
      return item ? [actor] : [named() ?? refuse('On what, or whom?')];
    case 'distant':
      return [victim ?? refuse(text ? 'You sense nobody of that name.' : 'On whom?')];
  }
}

/** What the user of a spell or skill pointed at, if anything. */
export interface Aim {
  victim?: Character;
  item?: Item;
  /** The words that named it. */
  text?: string;
}

/** One spell or skill, taking effect on one target. */
export interface AbilityUse extends Aim {
  actor: Character;
  /** The actor itself, when the target is an item. */
  victim: Character;
  name: string;
  level: number;
  /** A spell rather than a skill. */
  magical: boolean;
}
