import type { Ability } from '../../content/abilities.ts';
import { evaluate, type Formula } from '../../content/formula.ts';
import type { Stat } from '../../content/vocabulary.ts';
import type { Character, Stats } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Exit } from '../../world/room.ts';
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
export function victimsOf(
  actor: Character,
  ability: Ability,
  { victim, item, exit, text }: Aim,
): Character[] {
  const named = () => victim ?? (text ? refuse('They are not here.') : undefined);
  switch (ability.target) {
    case 'self':
      return [actor];
    case 'ally':
      return [named() ?? actor];
    case 'group':
      return groupOf(actor).filter((member) => member.room === actor.room);
    case 'everyone':
      return actor.room.characters.filter((other) => other === actor || !isImmortal(other));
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
    case 'delivery':
      if (!item) refuse('Name something that you carry, and then who is to have it.');
      return [victim ?? refuse('You sense nobody of that name.')];
    case 'door':
      return exit ? [actor] : refuse(text ? 'You see no such door.' : 'Which door?');
  }
}

/** What the user of a spell or skill pointed at, if anything. */
export interface Aim {
  victim?: Character;
  item?: Item;
  exit?: Exit;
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

/** What a formula comes to, this time. `level` is that of the spell, which for a potion is not the drinker's. */
export function reckon(formula: Formula, { actor, victim, level }: AbilityUse): number {
  return evaluate(formula, {
    roll: (count, sides) => actor.world.dice.roll(`${count}d${sides}`),
    measure(measure, ofTarget) {
      const who = ofTarget ? victim : actor;
      if (measure === 'level') return ofTarget ? victim.level : level;
      const isStat = measure !== 'hit' && measure !== 'mana' && measure !== 'move' && measure !== 'alignment';
      return isStat ? who.stat(measure) : who[measure];
    },
  });
}

export function reckonEach(formulas: Partial<Record<Stat, Formula>>, use: AbilityUse): Partial<Stats> {
  return Object.fromEntries(Object.entries(formulas).map(([stat, formula]) => [stat, reckon(formula, use)]));
}

export const reckonTicks = (formula: Formula, use: AbilityUse) => Math.max(1, reckon(formula, use));
