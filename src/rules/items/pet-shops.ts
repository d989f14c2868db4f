import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { makePet, requireRoomForPet } from '../groups/pets.ts';
import { spawnMob, takeAfter } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { priceOf } from '../prices.ts';
import { refuse } from '../refusal.ts';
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

export function buyPet(customer: Character, sample: Mob): void {
  const price = petPrice(customer, sample);
  if (sample.level > customer.level) refuse(`You must be level ${sample.level} to handle ${sample.name}.`);
  requireRoomForPet(customer);
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  spawnMob(customer.world, sample.prototype, customer.room, 'shop', (pet) => {
    takeAfter(pet, sample.own);
    narrate(
      { actor: customer, victim: pet, text: coins(price) },
      { actor: 'You buy $N for $t.', room: '$n buys $N.' },
    );
    makePet(pet, customer);
  });
}
