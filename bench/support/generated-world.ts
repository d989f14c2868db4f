import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIRECTIONS, type Direction } from '../../src/content/vocabulary.ts';

export interface WorldPlan {
  /** They are numbered from 1, on a square grid that can be walked from end to end. */
  rooms: number;
  format: 'yaml' | 'are';
  roomsPerArea?: number;
}

/** Every so many rooms, a mob and the sword that it wields share the room's vnum. */
const ROOMS_PER_MOB = 4;
const DESCRIPTION = [
  'Low hills roll away on every side, their grass combed flat by the wind. A cart',
  'track, more puddle than road, wanders between boulders that somebody once began',
  'to stack into a wall. Crows keep watch from a leaning post, and far off a thread',
  'of smoke shows where there may be supper for those who walk fast enough.',
];

interface Room {
  vnum: number;
  exits: [Direction, number][];
}

/** Writes a world of any size, with text, exits, mobs and resets in about the proportions of a real one. */
export function writeWorld(folder: string, { rooms, format, roomsPerArea = 250 }: WorldPlan): void {
  mkdirSync(folder, { recursive: true });
  for (let first = 1; first <= rooms; first += roomsPerArea) {
    const length = Math.min(roomsPerArea, rooms - first + 1);
    const area = Array.from({ length }, (_unused, index) => roomOnGrid(first + index, rooms));
    const name = `downs${first}`;
    writeFileSync(
      join(folder, `${name}.${format}`),
      format === 'yaml' ? asYaml(name, area) : asAre(name, area),
    );
  }
}

function roomOnGrid(vnum: number, rooms: number): Room {
  const side = Math.ceil(Math.sqrt(rooms));
  const exits: Room['exits'] = [
    ['north', vnum - side],
    ['east', vnum % side === 0 ? 0 : vnum + 1],
    ['south', vnum + side],
    ['west', vnum % side === 1 ? 0 : vnum - 1],
  ];
  return { vnum, exits: exits.filter(([, to]) => to >= 1 && to <= rooms) };
}

const each = <Item>(items: Item[], write: (item: Item) => string) => items.map(write).join('');
const mobVnums = (rooms: Room[]) =>
  rooms.map(({ vnum }) => vnum).filter((vnum) => vnum % ROOMS_PER_MOB === 0);

function asYaml(name: string, rooms: Room[]): string {
  const room = ({ vnum, exits }: Room) => `  ${vnum}:
    name: Mile ${vnum} of the downs
    description: |
${each(DESCRIPTION, (line) => `      ${line}\n`)}    sector: field
    exits:
${each(exits, ([direction, to]) => `      ${direction}: ${to}\n`)}`;
  const mob = (vnum: number) => `  ${vnum}:
    keywords: drover
    short: a drover
    long: A drover looks for a lost ewe.
    level: 3
    flags: [stayarea]
`;
  const object = (vnum: number) => `  ${vnum}:
    keywords: sword
    short: a notched sword
    long: A notched sword lies here.
    type: weapon
    wear: [wield]
`;
  const reset = (vnum: number) => `  - { mob: ${vnum}, room: ${vnum}, wears: { wield: ${vnum} } }\n`;
  const vnums = mobVnums(rooms);
  return `name: ${name}
rooms:
${each(rooms, room)}mobs:
${each(vnums, mob)}objects:
${each(vnums, object)}resets:
${each(vnums, reset)}`;
}

/** In the classic SMAUG dialect. */
function asAre(name: string, rooms: Room[]): string {
  const exit = ([direction, to]: [Direction, number]) =>
    `D${DIRECTIONS.indexOf(direction)}\n~\n~\n0 -1 ${to}\n`;
  const room = ({ vnum, exits }: Room) =>
    `#${vnum}\nMile ${vnum} of the downs~\n${DESCRIPTION.join('\n')}\n~\n0 0 2\n${each(exits, exit)}S\n`;
  const mob = (vnum: number) =>
    `#${vnum}\ndrover~\na drover~\nA drover looks for a lost ewe.\n~\n~\n65 0 0 S\n3 0 0 0d0+0 0d0+0\n0 0\n112 112 0\n`;
  const object = (vnum: number) =>
    `#${vnum}\nsword~\na notched sword~\nA notched sword lies here.~\n~\n5 0 8193\n0 0 0 3\n1 0 0\n`;
  const reset = (vnum: number) => `M 0 ${vnum} 1 ${vnum}\nE 1 ${vnum} 1 16\n`;
  const vnums = mobVnums(rooms);
  return `#AREA ${name}~
#AUTHOR Moonkeep~
#MOBILES
${each(vnums, mob)}#0
#OBJECTS
${each(vnums, object)}#0
#ROOMS
${each(rooms, room)}#0
#RESETS
${each(vnums, reset)}S
#$
`;
}
