import { appendTo } from '../base/grouping.ts';
import type { Direction } from '../content/vocabulary.ts';
import { layOutPiece, type Piece } from './piece.ts';
import { findLinks, type StraightExit, type MapRoom, type MapRooms } from './rooms.ts';

export interface Floor {
  /** 0 for the floor with the largest piece, and higher upstairs. */
  level: number;
  /** Largest first. */
  pieces: Piece[];
}

const CLIMB: Partial<Record<Direction, number>> = { up: 1, down: -1 };

/** Puts every room in a cell of its own, so that as many exits as possible point the way that they lead. */
export function layOut(rooms: MapRooms): Floor[] {
  const pieces = layOutPieces(rooms).sort((a, b) => b.places.size - a.places.size);
  const levels = findLevels(pieces);
  const floors = new Map<number, Piece[]>();
  for (const piece of pieces) appendTo(floors, levels.get(piece) ?? 0, piece);
  return [...floors].map(([level, pieces]) => ({ level, pieces })).sort((a, b) => b.level - a.level);
}

function layOutPieces(rooms: MapRooms): Piece[] {
  const linksOf = new Map<MapRoom, StraightExit[]>();
  for (const link of findLinks(rooms)) {
    appendTo(linksOf, link.from, link);
    appendTo(linksOf, link.to, link);
  }
  const unplaced = new Set(rooms.values());
  const pieces: Piece[] = [];
  let limit = rooms.size;
  // Rooms that a piece gives back rejoin the set at its end, so this loop comes to them again.
  for (const room of unplaced) {
    const piece = layOutPiece(room, linksOf, unplaced, limit);
    if (piece) pieces.push(piece);
    limit = piece ? Math.min(limit * 2, rooms.size) : Math.ceil(limit / 2);
  }
  return pieces;
}

/** Counts the stairs on the shortest way from the first piece to each of the others. */
function findLevels(pieces: Piece[]): Map<Piece, number> {
  const pieceOf = new Map(
    pieces.flatMap((piece) => [...piece.places.keys()].map(({ vnum }) => [vnum, piece])),
  );
  const ways = new Map<Piece, { to: Piece; climb: number }[]>();
  for (const from of pieces) {
    for (const [direction, exit] of [...from.places.keys()].flatMap((room) => [...room.exits])) {
      const to = pieceOf.get(exit.to);
      if (!to || to === from) continue;
      const climb = CLIMB[direction] ?? 0;
      appendTo(ways, from, { to, climb });
      appendTo(ways, to, { to: from, climb: -climb });
    }
  }

  const levels = new Map<Piece, number>();
  for (const first of pieces) {
    if (levels.has(first)) continue;
    const reached = new Map([[first, 0]]);
    for (const [piece, level] of reached) {
      levels.set(piece, level);
      // Where a piece is reached both ways, a flat way outranks stairs: mazes are full of false ones.
      const flatFirst = (ways.get(piece) ?? []).toSorted((a, b) => Math.abs(a.climb) - Math.abs(b.climb));
      for (const { to, climb } of flatFirst) if (!reached.has(to)) reached.set(to, level + climb);
    }
  }
  return levels;
}
