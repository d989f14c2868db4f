import { apply, keepAhead, planGap, stretch, tighten, type Coordinate, type Move } from './axis.ts';

export interface Cell {
  x: Coordinate;
  y: Coordinate;
}

/** What takes up cells: a room, whose ends are the same, or a level or upright line between two rooms. */
export interface Span {
  low: Cell;
  high: Cell;
}

type Clash = [Span, Span];

const AXES = ['x', 'y'] as const;
const ROUNDS = { all: 20, tightening: 5 };
/** Each clash can cost a pass over every room, so these two keep the time linear. */
const MAX_CLASHES = 80;
const CAREFUL_CHOICES = 120;
/** In cells of added length: how much longer links may grow to be rid of one clash. */
const COST = { overlap: 8, crossing: 6 };

const isRoom = (span: Span) => span.low === span.high;
const isCrossing = ([a, b]: Clash) => !isRoom(a) && !isRoom(b);

/**
 * Stretches lines until no room lies on another room or on a line. Returns any rooms that it gave up on,
 * or nothing if the whole is too tangled to try.
 */
export function untangle(cells: Cell[], lines: Span[]): Set<Cell> | undefined {
  const spans = [...lines, ...cells.map((cell) => ({ low: cell, high: cell }))];
  if (findClashes(spans).length > MAX_CLASHES) return undefined;
  let choices = 0;
  const resolve = (clash: Clash) => {
    // The first choices are judged by the whole picture that results, and the rest by length alone.
    if (choices++ < CAREFUL_CHOICES) return part(clash, () => clutter(spans));
    return !isCrossing(clash) && part(clash, () => 0);
  };
  for (let round = 0; round < ROUNDS.all; round++) {
    if (round < ROUNDS.tightening) for (const axis of AXES) tighten(cells.map((cell) => cell[axis]));
    if (findClashes(spans).filter(resolve).length === 0) break;
  }
  const overlaps = findClashes(spans).filter((clash) => !isCrossing(clash));
  return new Set(overlaps.map(([, room]) => room.low));
}

/** Lines come first in `spans`, so the second of a clash is a room unless both are lines. */
function findClashes(spans: Span[]): Clash[] {
  const clashes: Clash[] = [];
  const taken = new Map<number, Span>();
  for (const span of spans) {
    const { low, high } = span;
    const [width, height] = [high.x.value - low.x.value, high.y.value - low.y.value];
    const [first, last] = isRoom(span) ? [0, 0] : [1, width + height - 1];
    for (let along = first; along <= last; along++) {
      const key =
        (low.x.value + along * Math.sign(width)) * 2 ** 17 + low.y.value + along * Math.sign(height);
      const holder = taken.get(key);
      if (holder) clashes.push([holder, span]);
      taken.set(key, span);
    }
  }
  return clashes;
}

function clutter(spans: Span[]): number {
  return findClashes(spans).reduce(
    (sum, clash) => sum + (isCrossing(clash) ? COST.crossing : COST.overlap),
    0,
  );
}

/** Puts one span for good to the left or right of the other, or above or below it, whichever costs least. */
function part([a, b]: Clash, judge: () => number): boolean {
  const orders = AXES.flatMap((axis) => [
    { low: a.high[axis], high: b.low[axis] },
    { low: b.high[axis], high: a.low[axis] },
  ]);
  if (orders.some(({ low, high }) => low.value < high.value)) return false;

  let best: { low: Coordinate; high: Coordinate; move: Move } | undefined;
  let lowestCost = isCrossing([a, b]) ? judge() : Infinity;
  for (const { low, high } of orders) {
    const move = planGap(low, high, 1);
    if (!move) continue;
    const added = stretch(move);
    const back = apply(move);
    const cost = added + judge();
    apply(back);
    if (cost < lowestCost) [best, lowestCost] = [{ low, high, move }, cost];
  }
  if (!best) return false;
  apply(best.move);
  keepAhead(best.low, best.high, 1);
  return true;
}
