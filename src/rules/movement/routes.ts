/** The ways by which a character is sent, or taken, to a place. */
import type { Character } from '../../world/character.ts';
import type { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import { isObvious } from '../sight.ts';
import { hasKeyTo } from './doors.ts';
import { findPath, type PathStep } from './paths.ts';
import { barrier } from './walking.ts';

const MOST_ROOMS_SEARCHED = 3000;

type Goal = (room: Room) => boolean;

/** A way that needs a boat, say, is given only if there is no other. None leads through a death trap. */
function findRoute(walker: Character, isGoal: Goal, knowsExitsOf: Goal): PathStep[] | undefined {
  let wasBarred = false;
  const search = (isBarred: Goal) =>
    findPath(walker.world, walker.room, isGoal, {
      mostRooms: MOST_ROOMS_SEARCHED,
      passable: (exit: Exit, from, to) =>
        knowsExitsOf(from) &&
        isObvious(exit) &&
        (exit.state !== 'locked' || hasKeyTo(walker, exit)) &&
        (!to.is('death') || isGoal(to)) &&
        !isBarred(to),
    });
  const clear = search((room) => {
    const isBarred = barrier(walker, room) !== undefined;
    wasBarred ||= isBarred;
    return isBarred;
  });
  return clear ?? (wasBarred ? search(() => false) : undefined);
}

/** The way that anyone could tell them, which is by exits that anyone can see. */
export function toldRoute(walker: Character, isGoal: Goal): PathStep[] | undefined {
  return findRoute(walker, isGoal, () => true);
}

/** Through rooms that the player has seen. Only the last may be new. */
export function rememberedRoute(player: Player, isGoal: Goal): PathStep[] | undefined {
  return findRoute(player, isGoal, ({ vnum }) => player.visited.has(vnum));
}
