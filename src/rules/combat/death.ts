import { capitalise } from '../../text/words.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { type Item, totalWeight } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { placeItem } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { payForDeath } from '../experience.ts';
import { controllerOf } from '../groups/membership.ts';
import { isPet } from '../groups/pets.ts';
import { createItem, destroyItem, improvise, moveItem, spillGold } from '../items/lifecycle.ts';
import { removeCharacter } from '../mobs.ts';
import { relocate } from '../movement/relocate.ts';
import { echo, narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';
import { lag } from '../skills/exertion.ts';
import { leaveFight } from './fighting.ts';
import { awardExperience, loot } from './spoils.ts';

const CORPSE_PULSES = 5 * PULSES.tick;

/** A player's corpse lasts for as long as it holds anything. */
function rot(world: World, corpse: Item): void {
  if (corpse.state.owner !== undefined && corpse.items.length > 0) return;
  if (corpse.holder instanceof Room) echo(corpse.holder, `${capitalise(corpse.name)} crumbles away.`);
  destroyItem(world, corpse, 'decay');
}

/** Whether just made or brought back by a restart. A corpse that an area defines is scenery, and stays. */
export function rotCorpses(world: World): void {
  world.events.on('item_created', ({ item }) => {
    if (item.data.type === 'corpse' && item.vnum === 0)
      world.clock.after(CORPSE_PULSES, () => rot(world, item));
  });
}

function corpsePrototype(victim: Character): ObjectPrototype {
  const short = `the corpse of ${victim.name}`;
  const long = `${capitalise(short)} lies here.`;
  return improvise({
    keywords: `corpse ${victim.keywords}`,
    short,
    long,
    type: 'corpse',
    weight: 100,
    // Its owner's light is inside it, so it must show in the dark.
    flags: victim instanceof Player ? ['notake', 'glow'] : ['notake'],
  });
}

/** A busy game has thousands of corpses, of far fewer kinds. */
function sharedCorpsePrototype(victim: Character): ObjectPrototype {
  if (!(victim instanceof Mob)) return corpsePrototype(victim);
  const { prototype, data } = victim;
  if (prototype.corpse?.of !== data) prototype.corpse = { of: data, prototype: corpsePrototype(victim) };
  return prototype.corpse.prototype;
}

/** Only its owner can empty a player's corpse. */
function leaveCorpse(victim: Character): Item {
  const { world, room } = victim;
  const corpse = createItem(world, sharedCorpsePrototype(victim), 'corpse', {
    level: victim.level,
    ...(victim instanceof Player && {
      owner: victim.name,
      borne: { items: victim.items.length, weight: totalWeight(victim.items) },
    }),
  });
  placeItem(corpse, room);
  for (const item of [...victim.items]) {
    // A keeper's endless stock dies with it.
    if (victim instanceof Player || !item.is('inventory')) moveItem(item, corpse);
  }
  if (victim.gold > 0) spillGold(victim, victim.gold, corpse);
  return corpse;
}

function revive(player: Player, corpse: Item): void {
  const place = player.room.data.name;
  player.update({ deaths: player.profile.deaths + 1 });
  payForDeath(player);
  player.affects = [];
  player.recalculate();
  player.hit = Math.ceil(player.stat('max_hit') / 2);
  player.position = 'standing';
  if (corpse.items.length > 0)
    player.send(
      `&YYour belongings lie safe in your corpse, at "${place}&Y". Go there and type: get all corpse\nIf you cannot reach it, type: reclaim&D`,
    );
  relocate(player, player.world.startRoom, { arrival: '$n appears, pale and shaken.' });
  for (const pet of player.followers.filter(isPet)) relocate(pet, player.room, { arrival: '$n slinks in.' });
  player.world.events.emit('save_wanted', { player });
}

/** Every death comes this way. A script may spare the victim, who then has at least one hit point. */
export function die(victim: Character, killer: Character | undefined): void {
  const { world } = victim;
  if (victim.gone || victim.dying) return;
  victim.lastBlows++;
  victim.dying = true;
  if (!world.events.allows('perishing', { victim, killer })) {
    victim.dying = false;
    victim.hit = Math.max(1, victim.hit);
    return;
  }
  if (victim.gone) return;
  leaveFight(victim);
  world.events.emit('dying', { victim, killer });
  victim.dying = false;
  if (victim.gone) return;

  const { room } = victim;
  const wasFree = controllerOf(victim) === victim;
  narrate({ actor: victim }, { actor: '&RYou have been killed!&D', room: '&R$n is dead!&D' });
  const corpse = leaveCorpse(victim);
  if (victim instanceof Player) revive(victim, corpse);
  if (victim instanceof Mob) {
    victim.prototype.killed++;
    removeCharacter(victim, 'purged');
    if (killer && wasFree) awardExperience(controllerOf(killer), victim, room);
  }
  world.events.emit('died', { victim, killer, room, corpse });
  const winner = killer && controllerOf(killer);
  if (winner instanceof Player && victim instanceof Mob) loot(winner, corpse);
}

/** Those whose rooms have not loaded are brought to the start room. */
export function findCorpses(world: World, name: string): Item[] {
  world.events.emit('seeking_corpses', { name });
  return [...world.allRooms()].flatMap(({ items }) => items.filter(({ state }) => state.owner === name));
}

/** The vnums of those rooms in which something of the character's is waiting in a corpse. */
export function corpseRooms({ name }: Character, among: readonly Room[]): number[] {
  const isOwn = ({ state, items }: Item) => state.owner === name && items.length > 0;
  return among.filter(({ items }) => items.some(isOwn)).map(({ vnum }) => vnum);
}

/** A corpse may lie behind a door whose key is in it, or at the feet of the killer. The price is that of a death. */
export function reclaimCorpses(player: Player): void {
  const { world, room } = player;
  if (room !== world.startRoom) refuse('That can be done only where characters begin. Type "recall".');
  lag(player, 1);
  const corpses = findCorpses(world, player.name).filter(({ items }) => items.length > 0);
  if (corpses.length === 0) refuse('No corpse holds anything of yours.');
  const distant = corpses.filter((corpse) => corpse.holder !== room);
  for (const item of distant) {
    moveItem(item, room);
    narrate(
      { actor: player, item },
      { actor: 'A moonbeam lays $p at your feet.', room: '$n calls $p home.' },
    );
  }
  if (distant.length > 0) payForDeath(player);
  player.send('Your corpse is here. Type: get all corpse');
}
