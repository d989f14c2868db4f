import { apply, Coordinate, keepAhead, planGap, planShift, type Move } from './axis.ts';
import type { StraightExit, MapRoom, Point } from './rooms.ts';
import { untangle, type Cell, type Span } from './untangle.ts';

/** Rooms that are joined by straight lines, on a grid whose top left cell is 0, 0. */
export interface Piece {
  places: Map<MapRoom, Point>;
  lines: StraightExit[];
  width: number;
  height: number;
}

/** A loop that misses closing by more cells than this is left open, since closing it would distort the rest. */
const MAX_MISFIT = 7;

/**
 * Lays out `start` and the rooms that links join it to, taking at most `limit` rooms out of `unplaced`.
 * Takes none and returns nothing if that many are too tangled.
 */
export function layOutPiece(
  start: MapRoom,
  linksOf: Map<MapRoom, StraightExit[]>,
  unplaced: Set<MapRoom>,
  limit: number,
): Piece | undefined {
  const cells = new Map<MapRoom, Cell>();
  const lines: StraightExit[] = [];
  const spans: Span[] = [];
  const waiting = { twoWay: new Set<StraightExit>(), oneWay: new Set<StraightExit>() };

  function place(room: MapRoom, x: number, y: number): void {
    cells.set(room, { x: new Coordinate(x), y: new Coordinate(y) });
    for (const link of linksOf.get(room) ?? []) {
      if (unplaced.has(link.from) && unplaced.has(link.to))
        waiting[link.oneWay ? 'oneWay' : 'twoWay'].add(link);
    }
    unplaced.delete(room);
  }

  function follow(link: StraightExit): void {
    const { step } = link;
    const [near, far] = [cells.get(link.from), cells.get(link.to)];
    if (!(near && far) && cells.size >= limit) return;
    if (near && !far) place(link.to, near.x.value + step.x, near.y.value + step.y);
    if (far && !near) place(link.from, far.x.value - step.x, far.y.value - step.y);
    const [from, to] = [cells.get(link.from), cells.get(link.to)];
    if (!from || !to || !straighten(from, to, step)) return;
    lines.push(link);
    if (step.x !== 0 && step.y !== 0) return;
    spans.push(step.x + step.y > 0 ? { low: from, high: to } : { low: to, high: from });
  }

  function followTwoWayLinks(): void {
    for (const link of waiting.twoWay) follow(link);
    waiting.twoWay.clear();
  }

  // A way that can be walked back says more about where rooms lie, so those go first.
  place(start, 0, 0);
  followTwoWayLinks();
  for (const link of waiting.oneWay) {
    follow(link);
    followTwoWayLinks();
  }

  const stuck = untangle([...cells.values()], spans);
  for (const [room, cell] of cells) {
    if (stuck && (room === start || !stuck.has(cell))) continue;
    cells.delete(room);
    unplaced.add(room);
  }
  if (!stuck) return undefined;
  const grid = trim(cells);
  return { ...grid, lines: clearLines(lines, grid.places) };
}

/** Makes `to` lie in the direction `step` from `from`, for good, unless earlier links rule that out. */
function straighten(from: Cell, to: Cell, step: Point): boolean {
  const moves = [planStep(from.x, to.x, step.x), planStep(from.y, to.y, step.y)];
  if (!moves.every((move) => move !== undefined)) return false;
  moves.forEach(apply);
  bind(from.x, to.x, step.x);
  bind(from.y, to.y, step.y);
  return true;
}

function planStep(from: Coordinate, to: Coordinate, step: number): Move | undefined {
  const misfit = from.value + step - to.value;
  if (misfit === 0) return new Map();
  if (Math.abs(misfit) > MAX_MISFIT) return undefined;
  if (step === 0) return planShift(to, misfit, from);
  return step > 0 ? planGap(from, to, 1) : planGap(to, from, 1);
}

function bind(from: Coordinate, to: Coordinate, step: number): void {
  if (step >= 0) keepAhead(from, to, step);
  if (step <= 0) keepAhead(to, from, -step);
  from.linked.push(to);
  to.linked.push(from);
}

/** Numbers the columns and rows from 0, leaving out those that hold no room. */
function trim(cells: Map<MapRoom, Cell>): Omit<Piece, 'lines'> {
  const rank = (axis: keyof Cell) => {
    const used = new Set([...cells.values()].map((cell) => cell[axis].value));
    return new Map([...used].sort((a, b) => a - b).map((value, index) => [value, index]));
  };
  const [columns, rows] = [rank('x'), rank('y')];
  const places = new Map<MapRoom, Point>();
  for (const [room, { x, y }] of cells) {
    places.set(room, { x: columns.get(x.value) ?? 0, y: rows.get(y.value) ?? 0 });
  }
  return { places, width: columns.size, height: rows.size };
}

/** Leaves out lines whose rooms were given up on, and stretched diagonals that would pass behind a room. */
function clearLines(lines: StraightExit[], places: Map<MapRoom, Point>): StraightExit[] {
  const taken = new Set([...places.values()].map(({ x, y }) => `${x} ${y}`));
  return lines.filter((line) => {
    const [from, to] = [places.get(line.from), places.get(line.to)];
    if (!from || !to) return false;
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step < steps; step++) {
      const along = (axis: keyof Point) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      if (taken.has(`${along('x')} ${along('y')}`)) return false;
    }
    return true;
  });
}
