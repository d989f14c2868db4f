import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { consumeItem } from './lifecycle.ts';

/** In ticks. */
const FULL = 72;
const SIP = 12;
const SMALL_MEAL = 8;
const PECKISH = 4;

/** Area programs listen for "is starved" and "is dying of thirst". */
const NEEDS = [
  {
    need: 'fed',
    early: 'You are getting hungry.',
    actor: 'You are starved, and will recover slowly until you eat.',
    room: '$n is starved.',
  },
  {
    need: 'watered',
    early: 'You are getting thirsty.',
    actor: 'You are parched, and will recover slowly until you drink.',
    room: '$n is dying of thirst!',
  },
] as const;

function nourish(character: Character, need: 'fed' | 'watered', ticks: number, whenFull: string): void {
  if (!(character instanceof Player) || isImmortal(character)) return;
  if (character.profile[need] >= FULL) refuse(whenFull);
  character.update({ [need]: Math.min(FULL, character.profile[need] + ticks) });
}

export function eat(actor: Character, item: Item): void {
  const { world } = actor;
  const { type, hours = SMALL_MEAL } = item.data;
  if (type !== 'food' && type !== 'pill') refuse(`${item.name} is not food.`);
  if (type === 'food') nourish(actor, 'fed', hours, 'You could not eat another bite.');
  narrate({ actor, item }, { actor: 'You eat $p.', room: '$n eats $p.' });
  consumeItem(world, item, 'consumed');
  world.events.emit('used', { character: actor, item, verb: 'eat' });
}

export function drink(actor: Character, item: Item): void {
  const { state } = item;
  if (item.data.type !== 'drink' && item.data.type !== 'fountain')
    refuse(`You cannot drink from ${item.name}.`);
  if (state.sips === 0) refuse(`${item.name} is empty.`);
  nourish(actor, 'watered', item.data.type === 'fountain' ? FULL : SIP, 'You could not drink another drop.');
  if (state.sips !== undefined) item.change({ sips: state.sips - 1 });
  narrate(
    { actor, item, text: state.liquid ?? 'water' },
    { actor: 'You drink $t from $p.', room: '$n drinks from $p.' },
  );
  actor.world.events.emit('used', { character: actor, item, verb: 'drink' });
}

/** From a fountain, or from another vessel. */
export function fill(actor: Character, vessel: Item, source: Item): void {
  const { sips = refuse(`${vessel.name} does not hold liquid.`), liquid = 'water' } = vessel.state;
  const poured = source.state.liquid ?? 'water';
  const available = source.data.type === 'fountain' ? Infinity : (source.state.sips ?? 0);
  const amount = Math.min(available, (vessel.data.capacity ?? 0) - sips);
  if (available === 0 || source === vessel) refuse(`There is nothing to pour from ${source.name}.`);
  if (amount <= 0) refuse(`${vessel.name} is already full.`);
  if (sips > 0 && liquid !== poured) refuse(`${vessel.name} still has ${liquid} in it. Empty it first.`);

  vessel.change({
    poisoned: (sips > 0 && vessel.state.poisoned) || source.state.poisoned,
    sips: sips + amount,
    liquid: poured,
  });
  if (source.state.sips !== undefined) source.change({ sips: source.state.sips - amount });
  narrate(
    { actor, item: vessel, otherItem: source, text: poured },
    { actor: 'You fill $p with $t from $P.', room: '$n fills $p from $P.' },
  );
}

export function pourOut(actor: Character, vessel: Item): void {
  if (!vessel.state.sips) refuse(`${vessel.name} is already empty.`);
  vessel.change({ sips: 0 });
  narrate({ actor, item: vessel }, { actor: 'You pour out $p.', room: '$n pours out $p.' });
}

/** Hunger and thirst slow recovery, and never do more. */
export function runAppetite(world: World): void {
  world.events.on('ticked', ({ player }) => {
    if (isImmortal(player) || !player.link) return;
    for (const { need, early, actor, room } of NEEDS) {
      if (player.profile[need] === 0) continue;
      const left = player.profile[need] - 1;
      player.update({ [need]: left });
      if (left === PECKISH) player.send(early);
      if (left === 0) narrate({ actor: player }, { actor, room });
    }
  });
}
