import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../src/map/layout.ts';
import { COMPASS, type MapRoom } from '../../src/map/rooms.ts';
import { DIRECTIONS, OPPOSITE, type Direction } from '../../src/content/vocabulary.ts';

type Way = [from: number, direction: Direction, to: number, oneWay?: boolean];

function roomsOf(ways: Way[]) {
  const rooms = new Map<number, MapRoom>();
  const room = (vnum: number) =>
    rooms.get(vnum) ?? rooms.set(vnum, { vnum, name: `Room ${vnum}`, exits: new Map() }).get(vnum)!;
  for (const [from, direction, to, oneWay] of ways) {
    room(from).exits.set(direction, { to });
    if (oneWay) room(to);
    else room(to).exits.set(OPPOSITE[direction], { to: from });
  }
  return rooms;
}

/** The first piece as rows of vnums, with a dot for an empty cell. */
function picture(ways: Way[]) {
  const { places, width, height } = layOut(roomsOf(ways))[0]!.pieces[0]!;
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  for (const [room, { x, y }] of places) rows[y]![x] = room.vnum;
  return rows.map((row) => row.join(''));
}

describe('layOut', () => {
  test('puts rooms where their exits point', () => {
    expect(
      picture([
        [1, 'north', 2],
        [1, 'east', 3],
        [1, 'southwest', 4],
      ]),
    ).toEqual(['.2.', '.13', '4..']);
  });

  test('stretches the short side of a loop to close it', () => {
    const loop: Way[] = [
      [1, 'east', 2],
      [2, 'south', 3],
      [3, 'west', 4],
      [4, 'west', 5],
      [5, 'north', 1],
    ];
    expect(picture(loop)).toEqual(['1.2', '543']);
  });

  test('makes room for two branches that would meet in one cell', () => {
    const ways: Way[] = [
      [1, 'east', 2],
      [2, 'south', 3],
      [1, 'south', 4],
      [4, 'east', 5],
    ];
    const [piece] = layOut(roomsOf(ways))[0]!.pieces;
    expect(piece!.lines).toHaveLength(4);
    expect(picture(ways).join('').replaceAll('.', '')).toHaveLength(5);
  });

  test('leaves out the one line of a ring that cannot be straight', () => {
    const [piece] = layOut(
      roomsOf([
        [1, 'east', 2],
        [2, 'east', 3],
        [3, 'east', 1],
      ]),
    )[0]!.pieces;
    expect([piece!.lines.length, piece!.width, piece!.height]).toEqual([2, 3, 1]);
  });

  test('sets floors apart, counted from the largest', () => {
    const floors = layOut(
      roomsOf([
        [1, 'up', 2],
        [2, 'east', 3],
        [3, 'up', 4],
      ]),
    );
    const vnums = floors.map(({ level, pieces }) => [
      level,
      [...pieces[0]!.places.keys()].map(({ vnum }) => vnum),
    ]);
    expect(vnums).toEqual([
      [1, [4]],
      [0, [2, 3]],
      [-1, [1]],
    ]);
  });

  test('gives each room of any maze a cell of its own, and draws only lines that point truly', () => {
    const vnum = fc.integer({ min: 1, max: 40 });
    const way = fc.tuple(vnum, fc.constantFrom(...DIRECTIONS), vnum, fc.boolean());
    const property = fc.property(fc.array(way, { maxLength: 120, size: 'max' }), (ways) => {
      const rooms = roomsOf(ways);
      const pieces = layOut(rooms).flatMap((floor) => floor.pieces);
      const placed = pieces.flatMap(({ places }) => [...places.keys()].map((room) => room.vnum));
      expect(placed.sort()).toEqual([...rooms.keys()].sort());
      for (const { places, lines } of pieces) {
        expect(new Set([...places.values()].map(({ x, y }) => `${x} ${y}`)).size).toBe(places.size);
        for (const { from, to, direction } of lines) {
          const [start, end] = [places.get(from)!, places.get(to)!];
          expect({ x: Math.sign(end.x - start.x), y: Math.sign(end.y - start.y) }).toEqual(
            COMPASS.get(direction),
          );
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
