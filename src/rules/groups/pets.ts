import type { Affect, Character } from '../../world/character.ts';
import { withContents } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Profile } from '../../world/profile.ts';
import type { World } from '../../world/world.ts';
import { leaveFight } from '../combat/fighting.ts';
import { handBack, shedExcess } from '../items/bundles.ts';
import { shareAKeyword } from '../items/kinds.ts';
import { changeGold } from '../items/lifecycle.ts';
import { openLoad, unload } from '../items/ownership.ts';
import { addAffect } from '../magic/affects.ts';
import { removeCharacter, spawnMob, takeAfter } from '../mobs.ts';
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
  // It may have been given things before it was won over.
  for (const item of withContents(mob.items))
    if (affect.source === PET || item.state.firstOwner === master.name) openLoad(mob)?.items.add(item);
  mob.world.journal.note(mob);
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
  if (owner instanceof Player)
    owner.update({
      pet: mob.vnum,
      petKeywords: mob.prototype.data.keywords,
      petTraits: mob.own,
    });
}

/** For a save, so that logging in again is no cure. */
export function petCondition({ followers, profile }: Player): Profile['petCondition'] {
  const pet = followers.find(isPet);
  if (!pet) return profile.pet === undefined ? undefined : profile.petCondition;
  const affects = pet.affects.filter(({ ticks }) => Number.isFinite(ticks)).map((affect) => ({ ...affect }));
  return { healthPercent: pet.healthPercent, affects };
}

function takeCondition(pet: Mob, { healthPercent, affects }: NonNullable<Profile['petCondition']>): void {
  for (const affect of affects) addAffect(pet, { ...affect });
  pet.hit = Math.max(1, Math.round((pet.stat('max_hit') * Math.min(100, healthPercent)) / 100));
}

function sendAway(pet: Character): void {
  narrate({ actor: pet }, { room: '$n trots away.' });
  removeCharacter(pet, 'purged');
}

export function dismiss(master: Character, follower: Character): void {
  if (follower.master !== master) refuse(`${follower.name} is not following you.`);
  master.send(`You dismiss ${follower.name}.`);
  if (isPet(follower)) sendAway(follower);
  else stopFollowing(follower);
}

export function keepPets(world: World): void {
  const { events } = world;
  events.on('entered_game', ({ player }) => {
    shedExcess(player, player.handedBack.splice(0));
    const prototype = world.mobPrototypes.get(player.profile.pet ?? 0);
    if (!prototype || player.gone || player.followers.some(isPet)) return;
    const { keywords } = prototype.data;
    if (!shareAKeyword(keywords, player.profile.petKeywords ?? keywords)) return;
    const pet = spawnMob(world, prototype, player.room, 'login', (mob) =>
      takeAfter(mob, player.profile.petTraits),
    );
    if (pet.gone) return;
    makePet(pet, player);
    if (player.profile.petCondition) takeCondition(pet, player.profile.petCondition);
  });
  events.on('leaving_game', ({ player }) => {
    player.bearers.forEach(handBack);
    player.update({ petCondition: petCondition(player) });
    player.followers.filter(isPet).forEach(sendAway);
  });
  // A script may load a mob even after that. The last save has it as the player's, so the mob's must go.
  events.on('closing_player', ({ player }) => player.bearers.forEach(unload));
  // Listens before `releaseFollowers`, while the pet still has its master.
  events.on('removed', ({ character }) => {
    const owner = character.master;
    if (character instanceof Mob && isPet(character) && owner instanceof Player && !owner.leaving)
      owner.update({ pet: undefined });
  });
}
