/** The skills that work on locks, purses and hidden things. */
import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { attack } from '../combat/attack.ts';
import { requireAttackable } from '../combat/protection.ts';
import { burden } from '../items/carrying.ts';
import { moveGold, moveItem } from '../items/lifecycle.ts';
import { type Closable, doorName, inspectClosable, work } from '../movement/doors.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { canSee, hasSight } from '../sight.ts';
import { edge } from './attributes.ts';
import { trySkill } from './exertion.ts';

const MOST_PERCENT_STOLEN = 10;

export function pickLock(actor: Character, target: Closable): void {
  const { name, state, pickproof } = inspectClosable(target);
  if (state !== 'locked') refuse(`${name} is not locked.`);
  if (pickproof) refuse(`No pick will open ${name}.`);
  if (trySkill(actor, 'pick', 2 * edge(actor, 'dex'))) work(actor, target, 'unlock', 'closed');
  else actor.send('The lock resists you.');
}

/** A thief who is noticed is attacked by a mob, and left to a player's judgement. */
function goesUnnoticed(thief: Character, victim: Character): boolean {
  const watchful = victim.awake && canSee(victim, thief);
  const bonus = 2 * (edge(thief, 'dex') + thief.level - victim.level) + (watchful ? -15 : 15);
  if (trySkill(thief, 'steal', bonus)) return true;
  narrate(
    { actor: thief, victim },
    {
      actor: '$N catches your hand!',
      victim: "You catch $n's hand in your pocket!",
      room: '$N catches $n stealing.',
    },
  );
  if (victim instanceof Mob) attack(victim, thief);
  return false;
}

export function stealGold(thief: Character, victim: Character): void {
  requireAttackable(thief, victim);
  if (victim.gold === 0) refuse(`${victim.name} has no gold.`);
  if (!goesUnnoticed(thief, victim)) return;
  const amount = Math.ceil((victim.gold * thief.world.dice.between(1, MOST_PERCENT_STOLEN)) / 100);
  moveGold(victim, thief, amount);
  thief.send(`You lift ${counted(amount, 'gold coin')}.`);
}

export function stealItem(thief: Character, victim: Character, item: Item): void {
  const { world } = thief;
  requireAttackable(thief, victim);
  if (item.is('nodrop') || item.is('inventory')) refuse(`${item.name} cannot be prised away.`);
  if (burden(thief, item)) refuse(`You could not carry ${item.name}.`);
  if (!goesUnnoticed(thief, victim)) return;
  moveItem(item, thief);
  thief.send(`You lift ${item.name}.`);
  world.events.emit('lost_item', { character: victim, item });
  world.events.emit('got_item', { character: thief, item });
}

/** Finds one hidden exit or item, for everyone. With a container, looks only in that. */
export function search(actor: Character, container?: Item): void {
  if (!hasSight(actor)) refuse('You cannot see well enough to search.');
  const item = (container ?? actor.room).items.find((candidate) => candidate.is('hidden'));
  const exit = container ? undefined : actor.room.exits.find((candidate) => candidate.hidden);
  const sharp = trySkill(actor, 'search', 2 * edge(actor, 'wis') + edge(actor, 'lck'));
  if (sharp && exit) {
    exit.hidden = false;
    const text = `${exit.data.door ? doorName(exit) : 'a way'} leading ${exit.direction}`;
    narrate({ actor, text }, { actor: 'You discover $t!', room: '$n discovers $t.' });
  } else if (sharp && item) {
    item.setFlag('hidden', false);
    narrate({ actor, item }, { actor: 'You discover $p!', room: '$n discovers $p.' });
  } else {
    narrate({ actor }, { actor: 'You search, but find nothing.', room: '$n searches about.' });
  }
}
