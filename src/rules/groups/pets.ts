import type { Affect, Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { leaveFight } from '../combat/fighting.ts';
import { changeGold, moveGold, moveItem } from '../items/lifecycle.ts';
import { addAffect } from '../magic/affects.ts';
import { removeCharacter, spawnMob } from '../mobs.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { follow, stopFollowing } from './following.ts';

const PET = 'pet';

/** Makes a mob follow, obey and fight for a master until the affect ends. */
export function enthral(
  mob: Mob,
  master: Character,
  affect: Pick<Affect, 'source' | 'level' | 'ticks'>,
): void {
  if (mob.master !== master) follow(mob, master);
  leaveFight(mob);
  addAffect(mob, { ...affect, affects: ['charm'] });
}

export function isPet(character: Character): boolean {
  return character.affects.some((affect) => affect.source === PET);
}

export function requireRoomForPet(owner: Character): void {
  const pet = owner.followers.find(isPet);
  if (pet) refuse(`You already have ${pet.name}. Dismiss your pet first.`);
}

/** A player's pet leaves the game when they do, and comes back with them. */
export function makePet(mob: Mob, owner: Character): void {
  requireRoomForPet(owner);
  enthral(mob, owner, { source: PET, level: mob.level, ticks: Infinity });
  changeGold(mob, -mob.gold, 'shop');
  if (owner instanceof Player) owner.profile.pet = mob.vnum;
}

/** What the pet carried goes to its owner. */
function sendAway(pet: Character, owner: Character): void {
  for (const item of [...pet.items]) moveItem(pet.world, item, owner);
  moveGold(pet, owner, pet.gold);
  narrate({ actor: pet }, { room: '$n trots away.' });
  removeCharacter(pet, 'purged');
}

export function dismiss(master: Character, follower: Character): void {
  if (follower.master !== master) refuse(`${follower.name} is not following you.`);
  master.send(`You dismiss ${follower.name}.`);
  if (isPet(follower)) sendAway(follower, master);
  else stopFollowing(follower);
}

export function keepPets(world: World): void {
  const { events } = world;
  events.on('entered_game', ({ player }) => {
    const prototype = world.mobPrototypes.get(player.profile.pet ?? 0);
    if (!prototype || player.gone || player.followers.some(isPet)) return;
    const pet = spawnMob(world, prototype, player.room, 'login');
    if (!pet.gone) makePet(pet, player);
  });
  events.on('leaving_game', ({ player }) => {
    for (const pet of player.followers.filter(isPet)) sendAway(pet, player);
  });
  // Listens before `releaseFollowers`, while the pet still has its master.
  events.on('removed', ({ character }) => {
    const owner = character.master;
    if (character instanceof Mob && isPet(character) && owner instanceof Player && !owner.leaving)
      owner.profile.pet = undefined;
  });
}
