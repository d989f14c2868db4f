import type { Direction } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { Exit, Room } from '../../world/room.ts';
import { findPath } from '../movement/paths.ts';
import { refuse } from '../refusal.ts';
import { tally } from '../room-view.ts';
import { canDetect, hasSight, isDark, isObvious } from '../sight.ts';
import { trySkill } from './exertion.ts';
import { proficiency } from './proficiency.ts';

const DISTANCES = ['Just', 'Further', 'Far'];
const BEARINGS: Partial<Record<Direction, string>> = { up: 'above', down: 'below', somewhere: 'beyond' };
/** Each this much proficiency sees one room further. */
const PROFICIENCY_PER_ROOM = 30;
const TRACKING_BONUS = 20;
const MOST_ROOMS_TRACKED = 2000;

function seenThrough(actor: Character, { direction }: Exit, range: number): string[] {
  const { world } = actor;
  const lines: string[] = [];
  let room: Room = actor.room;
  for (const distance of DISTANCES.slice(0, range)) {
    const exit = room.exit(direction);
    const next = exit && isObvious(exit) && exit.state === 'open' ? world.destination(exit) : undefined;
    if (!next || next === actor.room) break;
    room = next;
    if (isDark(world, room) && !actor.affectedBy('infrared')) continue;
    const names = room.characters.filter((other) => canDetect(actor, other)).map((other) => other.name);
    if (names.length > 0)
      lines.push(
        `&Y${distance} ${BEARINGS[direction] ?? `to the ${direction}`}:&D ${tally(names).join(', ')}`,
      );
  }
  return lines;
}

/** A poor try still shows the next rooms. */
export function scan(actor: Character, exits: readonly Exit[]): void {
  if (!hasSight(actor)) refuse('You cannot see well enough for that.');
  const range = trySkill(actor, 'scan') ? Math.floor(proficiency(actor, 'scan') / PROFICIENCY_PER_ROOM) : 1;
  lookAfar(actor, exits, range);
}

export function lookAfar(actor: Character, exits: readonly Exit[], range = DISTANCES.length): void {
  const lines = exits.flatMap((exit) => seenThrough(actor, exit, range));
  actor.send(lines.join('\n') || 'You see nobody nearby.');
}

/** Shows the way to the nearest of the quarry, without leaving the area. */
export function track(actor: Character, quarry: readonly Character[]): void {
  const { world, room } = actor;
  const lairs = new Set(quarry.map((character) => character.room));
  if (lairs.has(room)) refuse('They are right here.');
  const passable = (exit: Exit, _from: Room, to: Room) => !exit.hidden && to.zone === room.zone;
  if (!trySkill(actor, 'track', TRACKING_BONUS)) return actor.send('The marks here confuse you. Look again.');
  const search = { passable, mostRooms: MOST_ROOMS_TRACKED };
  const [step] = findPath(world, room, (candidate) => lairs.has(candidate), search) ?? [];
  actor.send(step ? `The trail leads ${step.exit.direction}.` : 'You can make out no trail.');
}
