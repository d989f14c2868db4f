import { counted } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Item, outermostHolder, totalWeight } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal } from '../../world/player.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { leaveOnFloor, requireFloorSpace } from './floors.ts';
import { destroyItem, moveGold, moveItem, pocketCoins, requireGold, spillGold } from './lifecycle.ts';
import { ownerBehind } from './ownership.ts';

/** Weightless things would otherwise let one character, and so one save, grow without bound. */
const MOST_ITEMS_IN_A_CONTAINER = 200;
const DEEPEST_NESTING = 4;

export function carryLimits(character: Character): { items: number; weight: number } {
  if (isImmortal(character)) return { items: 1000, weight: 1_000_000 };
  if (character instanceof Mob) return { items: 100, weight: 1_000_000 };
  return {
    items: 15 + character.stat('dex') + Math.floor(character.level / 2),
    weight: 15 * Math.max(3, character.stat('str')) + 5 * character.level,
  };
}

/** Why the character could not take on this item, if there is a reason. */
export function burden(character: Character, item: Item, quantity = 1): 'number' | 'weight' | undefined {
  const limits = carryLimits(character);
  // A mob's load is saved with its master's, so the two share one limit.
  const owner = character instanceof Mob ? ownerBehind(character) : undefined;
  if (character.inventory.length + (owner?.inventory.length ?? 0) + quantity > limits.items) return 'number';
  if (outermostHolder(item) === character) return undefined;
  return totalWeight(character.items) + quantity * item.weight > limits.weight ? 'weight' : undefined;
}

/** A bag that a builder has made into something else can still be emptied. */
export function isContainer(item: Item): boolean {
  return item.data.type === 'container' || item.data.type === 'corpse' || item.items.length > 0;
}

export function requireOpen(container: Item): void {
  if (!isContainer(container)) refuse(`${container.name} is not a container.`);
  if ((container.state.lid ?? 'open') !== 'open') refuse(`${container.name} is closed.`);
}

export function requireLetGo(item: Item): void {
  if (item.is('nodrop')) refuse(`You cannot let go of ${item.name}.`);
}

/** Asks scripts, which may also have moved the item or filled it. */
export function mayDiscard(character: Character, item: Item, how: 'sell' | 'sacrifice'): boolean {
  const { holder } = item;
  const isAllowed = character.world.events.allows('discarding', { character, item, how });
  return isAllowed && !character.gone && item.holder === holder && item.items.length === 0;
}

/** From their own corpse, a player may take past the limits until they hold what they died with, or any one thing. */
function mayOverload(actor: Character, item: Item, { state: { borne } }: Item): boolean {
  if (actor.inventory.length === 0) return true;
  return (
    !!borne && actor.items.length < borne.items && totalWeight(actor.items) + item.weight <= borne.weight
  );
}

function requireGettable(actor: Character, item: Item): void {
  const container = item.holder instanceof Item ? item.holder : undefined;
  const owner = container?.state.owner;
  if (owner !== undefined && owner !== actor.name && !isImmortal(actor))
    refuse(`Only ${owner} may take from that corpse.`);
  const isOwn = container !== undefined && owner === actor.name;
  if (!isOwn && (item.is('notake') || item.state.owner !== undefined))
    refuse(`You cannot take ${item.name}.`);
  if (item.data.type === 'money' || (isOwn && mayOverload(actor, item, container))) return;
  const problem = burden(actor, item);
  if (problem === 'number') refuse(`Your hands are too full for ${item.name}.`);
  if (problem === 'weight') refuse(`${item.name} is more weight than you can carry.`);
}

/** From the floor or from a container. */
export function getItem(actor: Character, item: Item): void {
  const { world, room } = actor;
  const from = item.holder;
  requireGettable(actor, item);
  if (!world.events.allows('getting', { character: actor, item })) return;
  if (actor.room !== room || item.holder !== from) return;

  const alreadyCarried = outermostHolder(item) === actor;
  const otherItem = from instanceof Item ? from : undefined;
  const source = otherItem ? ' from $P' : '';
  moveItem(item, actor);
  narrate({ actor, item, otherItem }, { actor: `You get $p${source}.`, room: `$n gets $p${source}.` });
  if (otherItem?.state.owner !== undefined && otherItem.items.length === 0)
    destroyItem(world, otherItem, 'decay');
  if (item.data.type === 'money') return pocketCoins(actor, item, from);
  // Shuffling a thing between one's own bag and hands is not getting it anew.
  if (!alreadyCarried) world.events.emit('got_item', { character: actor, item });
  if (item.holder === actor) world.events.emit('picked_up', { character: actor, item });
}

export function dropItem(actor: Character, item: Item): void {
  const { world } = actor;
  requireLetGo(item);
  requireFloorSpace(actor.room);
  leaveOnFloor(world, item, actor.room);
  narrate({ actor, item }, { actor: 'You drop $p.', room: '$n drops $p.' });
  world.events.emit('lost_item', { character: actor, item });
  world.events.emit('dropped', { character: actor, item });
}

function nestingDepth(item: Item): number {
  return item.items.reduce((deepest, content) => Math.max(deepest, 1 + nestingDepth(content)), 0);
}

function countInside(item: Item): number {
  return item.items.reduce((count, content) => count + 1 + countInside(content), 0);
}

/** A container and those that it is inside, the innermost first. */
function enclosing(container: Item): Item[] {
  return container.holder instanceof Item ? [container, ...enclosing(container.holder)] : [container];
}

export function requireFit(item: Item, container: Item): void {
  const bags = enclosing(container);
  if (bags.includes(item)) refuse(`You cannot put ${item.name} inside itself.`);
  if (nestingDepth(item) + bags.length > DEEPEST_NESTING)
    refuse(`${item.name} already has too many bags within bags.`);
  const holdingIt = item.holder instanceof Item ? enclosing(item.holder) : [];
  for (const bag of bags.filter((each) => !holdingIt.includes(each))) {
    const tooHeavy = totalWeight(bag.items) + item.weight > (bag.data.capacity ?? Infinity);
    if (tooHeavy || countInside(bag) + 1 + countInside(item) > MOST_ITEMS_IN_A_CONTAINER)
      refuse(`${item.name} will not fit in ${bag.name}.`);
  }
}

export function putItem(actor: Character, item: Item, container: Item): void {
  requireOpen(container);
  requireLetGo(item);
  if (container.data.type === 'corpse') refuse('A corpse is no place to keep things.');
  if (container.data.type !== 'container') refuse(`${container.name} is not a container.`);
  requireFit(item, container);

  moveItem(item, container);
  narrate({ actor, item, otherItem: container }, { actor: 'You put $p in $P.', room: '$n puts $p in $P.' });
  if (outermostHolder(item) !== actor) actor.world.events.emit('lost_item', { character: actor, item });
}

export function giveItem(giver: Character, item: Item, receiver: Character): void {
  const { world } = giver;
  if (receiver === giver) refuse('You already have it.');
  requireLetGo(item);
  if (burden(receiver, item)) refuse(`${receiver.name} cannot carry ${item.name}.`);
  moveItem(item, receiver);
  narrate(
    { actor: giver, victim: receiver, item },
    { actor: 'You give $p to $N.', victim: '$n gives you $p.', room: '$n gives $p to $N.' },
  );
  world.events.emit('lost_item', { character: giver, item });
  world.events.emit('got_item', { character: receiver, item });
  world.events.emit('gave', { giver, receiver, item });
}

export function dropGold(actor: Character, amount: number): void {
  requireGold(actor, amount);
  requireFloorSpace(actor.room, { forCoins: true });
  const item = spillGold(actor, amount, actor.room);
  leaveOnFloor(actor.world, item, actor.room);
  narrate({ actor, item }, { actor: 'You drop $p.', room: '$n drops some gold.' });
}

export function giveGold(giver: Character, amount: number, receiver: Character): void {
  if (receiver === giver) refuse('You already have it.');
  requireGold(giver, amount);
  moveGold(giver, receiver, amount);
  narrate(
    { actor: giver, victim: receiver, text: counted(amount, 'gold coin') },
    { actor: 'You give $t to $N.', victim: '$n gives you $t.', room: '$n gives $N some gold.' },
  );
  giver.world.events.emit('bribed', { giver, receiver, amount });
}
