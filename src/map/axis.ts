/** `other` must stay at least `gap` cells away, on the side that the list holding this rule stands for. */
interface Rule {
  other: Coordinate;
  gap: number;
}

/** New values for some coordinates, under which every rule still holds. */
export type Move = Map<Coordinate, number>;

/** A room's column or its row. The two axes never constrain each other, so each is solved alone. */
export class Coordinate {
  readonly ahead: Rule[] = [];
  readonly behind: Rule[] = [];
  /** The far ends of its links, which should stay near. */
  readonly linked: Coordinate[] = [];

  constructor(public value: number) {}
}

export function keepAhead(low: Coordinate, high: Coordinate, gap: number): void {
  low.ahead.push({ other: high, gap });
  high.behind.push({ other: low, gap });
}

/** The move that stretches links least while it puts `high` at least `gap` ahead of `low`, if the rules allow one. */
export function planGap(low: Coordinate, high: Coordinate, gap: number): Move | undefined {
  const missing = low.value + gap - high.value;
  return missing > 0 ? planShift(high, missing, low) : new Map();
}

/** The best way to shift `mover` by `distance` relative to `anchor`, by moving either of them. */
export function planShift(mover: Coordinate, distance: number, anchor: Coordinate): Move | undefined {
  const plain = push(mover, distance, anchor, false);
  if (!plain) return undefined;
  const others = [
    push(anchor, -distance, mover, false),
    push(mover, distance, anchor, true),
    push(anchor, -distance, mover, true),
  ];
  return others.reduce<Move>((best, move) => (move && stretch(move) < stretch(best) ? move : best), plain);
}

/** Moves `mover` and whatever is in its way, and with `towing` its close neighbours too. Fails if `anchor` must move. */
function push(mover: Coordinate, distance: number, anchor: Coordinate, towing: boolean): Move | undefined {
  const sign = Math.sign(distance);
  const move: Move = new Map();
  const queue: Coordinate[] = [];
  const advance = (coordinate: Coordinate, value: number) => {
    if ((value - (move.get(coordinate) ?? coordinate.value)) * sign <= 0) return;
    move.set(coordinate, value);
    queue.push(coordinate);
  };

  advance(mover, mover.value + distance);
  for (const current of queue) {
    if (move.has(anchor)) return undefined;
    const value = move.get(current) ?? current.value;
    for (const { other, gap } of sign > 0 ? current.ahead : current.behind)
      advance(other, value + gap * sign);
    if (!towing) continue;
    for (const other of current.linked) {
      const offset = other.value - current.value;
      if (other !== anchor && Math.abs(offset) <= 1) advance(other, value + offset);
    }
  }
  return move;
}

/** How many cells a move adds to the total length of the links. */
export function stretch(move: Move): number {
  let added = 0;
  for (const [coordinate, value] of move) {
    for (const other of coordinate.linked) {
      const otherValue = move.get(other);
      const change = Math.abs(value - (otherValue ?? other.value)) - Math.abs(coordinate.value - other.value);
      added += otherValue === undefined ? change : change / 2;
    }
  }
  return added;
}

/** Makes a move, and returns the one that takes it back. */
export function apply(move: Move): Move {
  const back: Move = new Map();
  for (const [coordinate, value] of move) {
    back.set(coordinate, coordinate.value);
    coordinate.value = value;
  }
  return back;
}

/** Takes up the slack in links, wherever that makes them shorter in all. */
export function tighten(coordinates: Coordinate[]): void {
  for (const low of coordinates) {
    for (const high of low.linked) {
      while (high.value - low.value > 1) {
        const move = planShift(high, -1, low);
        if (!move || stretch(move) >= 0) break;
        apply(move);
      }
    }
  }
}
