import type { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import { type Direction, OPPOSITE, type Sector } from '../../content/vocabulary.ts';
import { roomFor } from '../instances/crossing.ts';
import { attempt, refuse } from '../refusal.ts';
import { mountOf } from '../skills/riding.ts';
import { doorName } from './doors.ts';
import { type MoveMessages, relocate } from './relocate.ts';

export const MOVE_COST: Record<Sector, number> = {
  inside: 1,
  city: 1,
  field: 2,
  forest: 2,
  hills: 3,
  mountain: 5,
  water_swim: 4,
  water_noswim: 2,
  underwater: 5,
  air: 2,
  desert: 4,
  underground: 2,
  swamp: 4,
};
/** How many players fit in a tunnel whose size is not given. */
const USUAL_TUNNEL = 4;

const NO_WAY = 'You cannot go that way.';

function capacity(room: Room): number {
  if (room.is('solitary')) return 1;
  if (room.is('private')) return 2;
  return room.data.capacity || (room.is('tunnel') ? USUAL_TUNNEL : Infinity);
}

function staysAfloat(character: Character): boolean {
  return (
    character.affectedBy('flying') ||
    character.affectedBy('floating') ||
    character.items.some((item) => item.data.type === 'boat')
  );
}

/** A mob goes into or out of an instance only when it is led. */
function isKeptApart(character: Character, to: Room): boolean {
  return (
    character instanceof Mob && !character.master && Boolean(instanceOf(to) ?? instanceOf(character.room))
  );
}

/** Why the character cannot be in that room, if there is a reason. */
export function barrier(character: Character, to: Room): string | undefined {
  if (isImmortal(character)) return undefined;
  const { sector } = to.data;
  if (
    to.area !== character.room.area &&
    (to.area.data.closed || (character instanceof Mob && character.room.area.data.closed))
  ) {
    return 'That way is closed for building work.';
  }
  if (to.zone !== character.room.zone && isKeptApart(character, to)) return NO_WAY;
  if (to.is('immortal')) return 'Only immortals may go there.';
  if (sector === 'air' && !character.affectedBy('flying')) return 'You would have to fly to go there.';
  if (sector === 'water_noswim' && !staysAfloat(character)) return 'You need a boat to go there.';
  const limit = capacity(to);
  if (limit < Infinity && to.characters.filter((other) => other instanceof Player).length >= limit) {
    return 'There is no room for you in there.';
  }
  return undefined;
}

function doorBarrier(character: Character, exit: Exit): string | undefined {
  const { flags } = exit.data;
  if (exit.hidden || flags.includes('window')) return NO_WAY;
  if (character instanceof Mob && !character.master && flags.includes('nomob')) return NO_WAY;
  if (flags.includes('fly') && !character.affectedBy('flying')) return 'You would have to fly to go there.';
  if (exit.state === 'open' || (character.affectedBy('pass_door') && !flags.includes('nopassdoor')))
    return undefined;
  return flags.includes('secret') ? NO_WAY : `${doorName(exit)} is closed.`;
}

/** Why the character cannot take that exit, if there is a reason. */
export function obstacle(character: Character, exit: Exit): string | undefined {
  const to = character.world.destination(exit);
  return to ? (doorBarrier(character, exit) ?? barrier(character, to)) : NO_WAY;
}

function moveCost(character: Character, exit: Exit): number {
  if (character instanceof Mob || isImmortal(character) || mountOf(character)) return 0;
  if (character.affectedBy('flying')) return 1;
  return MOVE_COST[character.room.data.sector] * (exit.data.flags.includes('climb') ? 3 : 1);
}

function gait(character: Character): [leaving: string, arriving: string] {
  if (character.affectedBy('flying')) return ['flies', 'flies in'];
  return character.affectedBy('floating') ? ['floats', 'floats in'] : ['leaves', 'arrives'];
}

/** Area programs listen for these phrases, "from the south" above all. */
function walkingPassage(character: Character, direction: Direction): MoveMessages {
  if (character.affectedBy('sneak')) return {};
  if (direction === 'somewhere') return { departure: '$n leaves.', arrival: '$n arrives from somewhere.' };
  const origin = direction === 'up' ? 'below' : direction === 'down' ? 'above' : `the ${OPPOSITE[direction]}`;
  const [leaves, arrives] = gait(character);
  return { departure: `$n ${leaves} ${direction}.`, arrival: `$n ${arrives} from ${origin}.` };
}

/** A move of one's own will, which scripts may refuse and followers repeat. Returns whether it was made. */
export function travel(
  character: Character,
  bound: Room,
  passage: MoveMessages,
  follow: (follower: Character) => void,
  direction?: Direction,
): boolean {
  const { world, room: from } = character;
  if (!world.events.allows('moving', { character, direction, to: bound }) || character.room !== from)
    return false;
  const to = roomFor(character, bound);
  const reason = to && to !== bound && barrier(character, to);
  if (reason) character.send(reason);
  if (!to || reason) return false;
  if (!relocate(character, to, { cause: 'walked', ...passage })) return true;
  for (const follower of from.characters.filter((other) => other.master === character)) {
    if (from === to || follower.room !== from || follower.position !== 'standing' || follower.opponent)
      continue;
    follower.send(`You follow ${character.name}.`);
    attempt(follower, () => follow(follower));
  }
  if (character.room === to) world.events.emit('arrived', { character, from, direction });
  return true;
}

/** Returns false if a script refused the move. */
export function walk(character: Character, way: Direction | Exit, passage?: MoveMessages): boolean {
  const exit = (typeof way === 'string' ? character.room.exit(way) : way) ?? refuse(NO_WAY);
  const to = character.world.destination(exit) ?? refuse(NO_WAY);
  const reason = obstacle(character, exit);
  if (reason) refuse(reason);
  if (character.affectedBy('charm') && character.master?.room === character.room)
    refuse('You cannot bear to leave your master.');
  const cost = moveCost(character, exit);
  if (character.move < cost) refuse('You are too tired to go on. Rest a while.');

  const { direction } = exit;
  character.move -= cost;
  const moved = travel(
    character,
    to,
    passage ?? walkingPassage(character, direction),
    (follower) => walk(follower, exit),
    direction,
  );
  if (!moved) character.move += cost;
  return moved;
}
