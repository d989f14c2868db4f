import { useMemo, useState } from 'preact/hooks';
import { layOut } from '../../../map/layout.ts';
import { SECTOR_INK } from '../../../map/style.ts';
import type { Piece } from '../../../map/piece.ts';
import { COMPASS, type MapRoom, type Point } from '../../../map/rooms.ts';
import type { Game } from '../game.ts';
import { ZoomButtons } from '../zoom.tsx';

const ROOMS_SHOWN = 300;
/** In pixels. */
const PITCH = 46;
const HALF_ROOM = 12;
const STUB = 20;

/** The visited rooms on this level, around the player. A click walks to a room, or through an unexplored exit. */
export function VisitedMap({ game }: { game: Game }) {
  const { atlas } = game;
  const { here } = atlas;
  const [zoom, setZoom] = useState(1);
  const rooms = useMemo(() => atlas.nearby(ROOMS_SHOWN), [atlas.version, here?.num]);
  const pieces = useMemo(
    () => layOut(rooms).flatMap((floor) => floor.pieces),
    [atlas.version, [...rooms.keys()].join()],
  );
  const found = findPlace(pieces, here?.num);
  if (!here || !found) return <p class="empty">The map draws itself as you walk.</p>;

  const { piece, centre } = found;
  const at = (room: MapRoom) => scale(piece.places.get(room) ?? centre, PITCH);
  return (
    <>
      <ZoomButtons zoom={zoom} onZoom={setZoom} />
      <svg class="visited-map" role="group" aria-label="Map of the rooms that you have visited">
        <svg x="50%" y="50%" overflow="visible">
          <g
            class="land"
            style={{ transform: `scale(${zoom}) translate(${-centre.x * PITCH}px, ${-centre.y * PITCH}px)` }}
          >
            {piece.lines.map(({ from, to, oneWay }) => (
              <path
                class={oneWay ? 'way one-way' : 'way'}
                d={`M${at(from).x} ${at(from).y}L${at(to).x} ${at(to).y}`}
              />
            ))}
            {[...piece.places.keys()].map((room) => (
              <g key={room.vnum} transform={`translate(${at(room).x} ${at(room).y})`}>
                <LooseEnds room={room} piece={piece} game={game} />
                <Room room={room} game={game} />
              </g>
            ))}
          </g>
        </svg>
      </svg>
    </>
  );
}

function findPlace(pieces: Piece[], vnum?: number): { piece: Piece; centre: Point } | undefined {
  for (const piece of pieces) {
    for (const [room, centre] of piece.places) if (room.vnum === vnum) return { piece, centre };
  }
  return undefined;
}

const scale = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

function Room({ room, game }: { room: MapRoom; game: Game }) {
  const isHere = room.vnum === game.atlas.here?.num;
  const walk = () => game.walkTo(room.vnum);
  return (
    <g
      class={isHere ? 'room here' : 'room'}
      role="button"
      aria-label={isHere ? `You are at ${room.name}` : `Walk to ${room.name}`}
      tabindex={0}
      onClick={walk}
      onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && walk()}
    >
      <title>{room.name}</title>
      <rect
        x={-HALF_ROOM}
        y={-HALF_ROOM}
        width={2 * HALF_ROOM}
        height={2 * HALF_ROOM}
        rx="6"
        fill={SECTOR_INK[room.sector ?? 'inside']}
      />
      {room.exits.has('up') && <path class="stairs" d="M2 -4h8l-4 -6z" />}
      {room.exits.has('down') && <path class="stairs" d="M2 4h8l-4 6z" />}
      {isHere && <circle r="4" />}
    </g>
  );
}

/** The flat exits that no line shows: those not yet taken, and those that bend. */
function LooseEnds({ room, piece, game }: { room: MapRoom; piece: Piece; game: Game }) {
  const joined = piece.lines.flatMap(({ from, to }) =>
    from === room ? [to.vnum] : to === room ? [from.vnum] : [],
  );
  const ends = [...room.exits].map(([direction, { to }]) => {
    const step = COMPASS.get(direction);
    if (!step || joined.includes(to)) return null;
    const end = scale(step, STUB);
    return (
      <g
        class={game.atlas.hasVisited(to) ? 'loose-end' : 'loose-end unexplored'}
        onClick={() => game.walkTo(to)}
      >
        <title>{`Go ${direction} from ${room.name}`}</title>
        <path class="way" d={`M0 0L${end.x} ${end.y}`} />
        <circle cx={end.x} cy={end.y} r="3.5" />
      </g>
    );
  });
  return <>{ends}</>;
}
