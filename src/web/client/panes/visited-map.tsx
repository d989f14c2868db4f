import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { layOut } from '../../../map/layout.ts';
import type { Piece } from '../../../map/piece.ts';
import type { MapRoom, Point } from '../../../map/rooms.ts';
import { useDragging } from '../dragging.ts';
import type { Game } from '../game.ts';
import { ZoomButtons } from '../zoom.tsx';
import { Land, toPixels } from './land.tsx';

const CENTRED: Point = { x: 0, y: 0 };

/** The room in the middle of the map, if it is not the character's, and how far the map has been dragged from it. */
interface Gaze {
  room?: number;
  offset: Point;
}

/** One floor of the visited rooms. It follows the character, until it is dragged or turned to another floor. */
export function VisitedMap({ game }: { game: Game }) {
  const { atlas } = game;
  const [zoom, setZoom] = useState(1);
  const [gaze, setGaze] = useState<Gaze>();
  const pieces = useMemo(
    () => layOut(atlas.forLayout()).flatMap((floor) => floor.pieces),
    [atlas, atlas.version],
  );
  useLayoutEffect(() => setGaze(undefined), [atlas.lastSeen?.vnum]);
  const dragging = useDragging(({ x, y }) =>
    setGaze(({ room, offset } = { offset: CENTRED }) => ({
      room,
      offset: { x: offset.x + x / zoom, y: offset.y + y / zoom },
    })),
  );
  const found = findPlace(pieces, gaze?.room) ?? findPlace(pieces, atlas.lastSeen?.vnum);
  if (!found) return <p class="empty">The map draws itself as you walk.</p>;

  const { piece, place } = found;
  const { x, y } = toPixels(place);
  const { offset = CENTRED } = gaze ?? {};
  const lookAt = (room: number) => setGaze({ room, offset: CENTRED });
  const floorButton = (direction: 'up' | 'down', label: string, sign: string) => {
    const to = nearestStairs(piece, place, direction) ?? stairsHither(pieces, piece, direction);
    return (
      <button aria-label={label} title={label} disabled={to === undefined} onClick={() => to && lookAt(to)}>
        {sign}
      </button>
    );
  };
  return (
    <>
      <ZoomButtons zoom={zoom} onZoom={setZoom} />
      <div class="floors">
        {gaze && (
          <button
            aria-label="Show where you are"
            title="Show where you are"
            onClick={() => setGaze(undefined)}
          >
            ◎
          </button>
        )}
        {floorButton('up', 'Show the floor above', '▲')}
        {floorButton('down', 'Show the floor below', '▼')}
      </div>
      <svg class="visited-map" role="group" aria-label="Map of the rooms that you have visited" {...dragging}>
        <svg x="50%" y="50%" overflow="visible">
          <g
            class={gaze ? 'land' : 'land following'}
            style={{ transform: `scale(${zoom}) translate(${offset.x - x}px, ${offset.y - y}px)` }}
          >
            <Land game={game} piece={piece} onKeyboardFocus={lookAt} />
          </g>
        </svg>
      </svg>
    </>
  );
}

function findPlace(pieces: Piece[], vnum?: number): { piece: Piece; place: Point } | undefined {
  for (const piece of pieces) {
    for (const [room, place] of piece.places) if (room.vnum === vnum) return { piece, place };
  }
  return undefined;
}

/** The room that those stairs lead to. */
function nearestStairs({ places }: Piece, from: Point, direction: 'up' | 'down'): number | undefined {
  const distance = ([, { x, y }]: [MapRoom, Point]) => Math.hypot(x - from.x, y - from.y);
  const [nearest] = [...places]
    .filter(([room]) => room.exits.has(direction))
    .sort((a, b) => distance(a) - distance(b));
  return nearest?.[0].exits.get(direction)?.to;
}

/** The far end of stairs that are known only from there, as those to a room that has not been visited are. */
function stairsHither(pieces: Piece[], piece: Piece, direction: 'up' | 'down'): number | undefined {
  const vnums = new Set([...piece.places.keys()].map(({ vnum }) => vnum));
  const hither = direction === 'up' ? 'down' : 'up';
  return pieces
    .flatMap(({ places }) => [...places.keys()])
    .find(({ exits }) => vnums.has(exits.get(hither)?.to ?? 0))?.vnum;
}
