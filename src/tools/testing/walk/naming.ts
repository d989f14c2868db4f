/** What the bot calls things: in commands, and in its reports. */
import { matching } from '../../../commands/names.ts';
import { stripMarkup } from '../../../text/markup.ts';
import { clipped } from '../../../text/words.ts';
import type { Room } from '../../../world/room.ts';
import type { World } from '../../../world/world.ts';

interface Named {
  keywords: string;
}

/** Commands read these as something else. */
const RESERVED_WORD = /^(all|self|me|coins?|gold|\d.*|)$/i;

/** The word that picks this thing out of a command's list, such as `sword` or `2.sword`. */
export function wordFor(thing: Named, list: readonly Named[]): string {
  const words = thing.keywords.split(' ').filter((word) => !RESERVED_WORD.test(word));
  const [word = thing.keywords] = words.sort((a, b) => matching(list, a).length - matching(list, b).length);
  const position = matching(list, word).indexOf(thing) + 1;
  return position > 1 ? `${position}.${word}` : word;
}

function describe(
  kind: string,
  vnums: readonly number[],
  nameOf: (vnum: number) => string | undefined,
): string {
  return vnums
    .map((vnum) => `${kind} ${vnum} (${stripMarkup(nameOf(vnum) ?? 'which no area has')})`)
    .join(' or ');
}

export const describeRoom = (room: Room) => describe('room', [room.vnum], () => room.data.name);

export const describeRooms = (world: World, vnums: readonly number[]) =>
  describe('room', vnums, (vnum) => world.rooms.get(vnum)?.data.name);

export const describeMobs = (world: World, vnums: readonly number[]) =>
  describe('mob', vnums, (vnum) => world.mobPrototypes.get(vnum)?.data.short);

export const describeObjects = (world: World, vnums: readonly number[]) =>
  describe('object', vnums, (vnum) => world.objectPrototypes.get(vnum)?.data.short);

const LONGEST_QUOTE = 160;

/** What the game answered, on one line. */
export function quoted(reply: string): string {
  const line = reply.trim().replace(/\s+/g, ' ');
  if (line === '') return 'the game said nothing.';
  return `"${clipped(line, LONGEST_QUOTE)}"`;
}
