/** The floor that one stands on, drawn in characters. */
import { layOut } from './layout.ts';
import { COMPASS, type MapRoom, type MapRooms, type Point } from './rooms.ts';

/** In characters. A room is three wide, as `[A]`. */
const CELL = { width: 4, height: 2 };
const LABELS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface TextMap {
  /** Markup. */
  lines: string[];
  /** The rooms that bear a letter. */
  key: [label: string, room: MapRoom][];
}

const strokeFor = ({ x, y }: Point) => (y === 0 ? '-' : x === 0 ? '|' : x === y ? '\\' : '/');

/** `rooms` are nearest first, beginning with the viewer's. `reach` is how many are shown to each side of that. */
export function drawText(rooms: MapRooms, reach: Point, mostLabels: number): TextMap {
  const [here] = rooms.values();
  const piece = layOut(rooms)
    .flatMap(({ pieces }) => pieces)
    .find(({ places }) => here && places.has(here));
  const centre = here && piece?.places.get(here);
  if (!piece || !centre) return { lines: [], key: [] };

  const middle = { x: reach.x * CELL.width + 2, y: reach.y * CELL.height + 1 };
  const grid = Array.from({ length: 2 * middle.y + 1 }, () => Array<string>(2 * middle.x + 1).fill(' '));
  const spotOf = (room: MapRoom): Point | undefined => {
    const place = piece.places.get(room);
    return (
      place && {
        x: middle.x + (place.x - centre.x) * CELL.width,
        y: middle.y + (place.y - centre.y) * CELL.height,
      }
    );
  };
  const put = (x: number, y: number, mark: string): boolean => {
    const row = grid[y];
    if (row?.[x] === undefined) return false;
    row[x] = mark;
    return true;
  };

  for (const { from, to, step } of piece.lines) {
    const [start, end] = [spotOf(from), spotOf(to)];
    if (!start || !end) continue;
    const length = step.y === 0 ? Math.abs(end.x - start.x) : Math.abs(end.y - start.y);
    for (let along = 1; along < length; along++) {
      const at = (axis: keyof Point) =>
        Math.round(start[axis] + ((end[axis] - start[axis]) * along) / length);
      put(at('x'), at('y'), strokeFor(step));
    }
  }

  const key: TextMap['key'] = [];
  for (const room of rooms.values()) {
    const spot = spotOf(room);
    if (!spot || !put(spot.x, spot.y, ' ')) continue;
    const label = room !== here && key.length < mostLabels ? LABELS[key.length] : undefined;
    if (label) key.push([label, room]);
    const hasStairs = room.exits.has('up') || room.exits.has('down');
    put(spot.x - 1, spot.y, hasStairs ? '{' : '[');
    put(spot.x, spot.y, room === here ? '&Y@&D' : label ? `&W${label}&D` : ' ');
    put(spot.x + 1, spot.y, hasStairs ? '}' : ']');
    for (const [direction, exit] of room.exits) {
      const step = COMPASS.get(direction);
      const mark = step && (!rooms.has(exit.to) ? '?' : exit.door ? '+' : strokeFor(step));
      if (mark) put(spot.x + 2 * step.x, spot.y + step.y, mark);
    }
  }
  return { lines: cropped(grid), key };
}

function cropped(grid: string[][]): string[] {
  const rows = grid.filter((row) => row.some((mark) => mark !== ' '));
  const margin = Math.min(...rows.map((row) => row.findIndex((mark) => mark !== ' ')));
  return rows.map((row) => row.slice(margin).join('').trimEnd());
}
