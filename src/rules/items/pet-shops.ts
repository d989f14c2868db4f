import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { makePet, requireRoomForPet } from '../groups/pets.ts';
import { spawnMob } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { changeGold } from './lifecycle.ts';
import { coins, requireFunds } from './shops.ts';

/** As in every Diku, a pet shop's stock stands in the room whose vnum is one higher. So may any `pet` in the shop. */
export function petsOnSale({ world, room }: Character): Mob[] {
  const pen = world.rooms.get(room.vnum + 1)?.characters ?? [];
  const onShow = room.characters.filter((other) => other instanceof Mob && other.is('pet'));
  const mobs = [...pen, ...onShow].filter((other) => other instanceof Mob).filter((mob) => !mob.master);
  return [...new Map(mobs.map((mob) => [mob.prototype, mob])).values()];
}

export function petPrice({ level }: Mob): number {
  return 10 * Math.max(1, level) ** 2;
}

export function buyPet(customer: Character, sample: Mob): void {
  const price = petPrice(sample);
  if (sample.level > customer.level) refuse(`You must be level ${sample.level} to handle ${sample.name}.`);
  requireRoomForPet(customer);
  requireFunds(customer, price);
  changeGold(customer, -price, 'shop');
  spawnMob(customer.world, sample.prototype, customer.room, 'shop', (pet) => {
    narrate(
      { actor: customer, victim: pet, text: coins(price) },
      { actor: 'You buy $N for $t.', room: '$n buys $N.' },
    );
    makePet(pet, customer);
  });
}
