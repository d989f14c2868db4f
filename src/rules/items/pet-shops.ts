import { capitalise } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import { Mob, type MobTraits } from '../../world/mob.ts';
import { makePet, requireRoomForPet } from '../groups/pets.ts';
import { spawnMob, takeAfter } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { priceOf } from '../prices.ts';
import { refuse } from '../refusal.ts';
import { requireUnsilenced } from '../sanctions.ts';
import { changeGold } from './lifecycle.ts';
import { coins, requireFunds } from './shops.ts';

/**
 * As in every Diku, a pet shop's stock stands in the room whose vnum is one higher. But if the area has mobs flagged
 * `pet` and none is in that room, they are the stock, wherever they stand.
 */
export function petsOnSale({ world, room }: Character): Mob[] {
  const isFree = (other: Character): other is Mob => other instanceof Mob && !other.master;
  const penned = world.findRoom(room.vnum + 1, room.zone)?.characters.filter(isFree) ?? [];
  const flagged = [...room.zone.mobs].filter((mob) => mob.is('pet') && isFree(mob));
  const mobs = flagged.length === 0 || penned.some((mob) => mob.is('pet')) ? penned : flagged;
  return [...new Map(mobs.map((mob) => [`${mob.vnum} ${JSON.stringify(mob.own)}`, mob])).values()];
}

export function petPrice(customer: Character, pet: Mob): number {
  return priceOf(10 * Math.max(1, pet.level) ** 2, { trade: 'pet', customer, ware: pet });
}

/** It is still called by its kind too, so that it cannot pass for a player. */
function christened(customer: Character, { own, data }: Mob, typed: string): MobTraits {
  requireUnsilenced(customer);
  if (!/^\p{L}{2,16}$/u.test(typed)) refuse("A pet's name is one word, of 2 to 16 letters.");
  if (/^(all|self|me|myself)$/i.test(typed) || customer.world.findPlayer(typed))
    refuse('That name is taken.');
  const name = capitalise(typed);
  const short = `${name} the ${data.short.replace(/^(an?|the) /i, '')}`;
  return { ...own, keywords: `${data.keywords} ${name.toLowerCase()}`, short, long: `${short} is here.` };
}

export function buyPet(customer: Character, sample: Mob, name?: string): void {
  const traits = name === undefined ? sample.own : christened(customer, sample, name);
  const price = petPrice(customer, sample);
  if (sample.level > customer.level) refuse(`You must be level ${sample.level} to handle ${sample.name}.`);
  requireRoomForPet(customer);
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  spawnMob(customer.world, sample.prototype, customer.room, 'shop', (pet) => {
    takeAfter(pet, traits);
    narrate(
      { actor: customer, victim: pet, text: coins(price) },
      { actor: 'You buy $N for $t.', room: '$n buys $N.' },
    );
    makePet(pet, customer);
  });
}
