import { useMemo } from 'preact/hooks';
import type { Piece } from '../../../map/piece.ts';
import { COMPASS, type MapRoom, type Point, type StraightExit } from '../../../map/rooms.ts';
import { SECTOR_INK, wrapLabel } from '../../../map/style.ts';
import type { Game } from '../game.ts';
import { pressed } from '../markup.tsx';

/** In pixels. A room is as tall as a fingertip. */
const PITCH = { x: 112, y: 64 };
const HALF_ROOM = { x: 46, y: 22 };
const LABEL = { width: 12, lines: 2, lineHeight: 14 };
/** Tab stops at no more rooms than these, the nearest. */
const TAB_STOPS = 12;

export const toPixels = ({ x, y }: Point): Point => ({ x: x * PITCH.x, y: y * PITCH.y });

interface LandProps {
  game: Game;
  piece: Piece;
  onKeyboardFocus(vnum: number): void;
}

/** The rooms of one piece of the map, and the ways between them. A click on a room walks there. */
export function Land({ game, piece, onKeyboardFocus }: LandProps) {
  const { atlas } = game;
  return useMemo(() => {
    const at = (room: MapRoom) => toPixels(piece.places.get(room) ?? { x: 0, y: 0 });
    const near = new Set(atlas.nearest(TAB_STOPS).map(({ vnum }) => vnum));
    const room = (room: MapRoom) => {
      const { vnum, name } = room;
      const isHere = vnum === atlas.here?.vnum;
      const isNew = !atlas.hasVisited(vnum);
      const label = isHere ? `You are at ${name}` : isNew ? exploring(room, piece) : `Walk to ${name}`;
      const walk = () => game.walkTo(vnum, name);
      return (
        <g
          key={vnum}
          class={isHere ? 'room here' : isNew ? 'room unexplored' : 'room'}
          transform={`translate(${at(room).x} ${at(room).y})`}
          role="button"
          aria-label={label}
          tabindex={near.has(vnum) ? 0 : -1}
          onClick={walk}
          onKeyDown={(event) => pressed(event) && walk()}
          onKeyUp={({ key }) => key === 'Tab' && onKeyboardFocus(vnum)}
        >
          <title>{label}</title>
          <RoomBox room={room} isNew={isNew} />
        </g>
      );
    };
    return (
      <>
        {[...piece.places.keys()].map((room) => (
          <LooseEnds room={room} piece={piece} at={at(room)} />
        ))}
        {piece.lines.map((line) => (
          <Way line={line} from={at(line.from)} to={at(line.to)} />
        ))}
        {[...piece.places.keys()].map(room)}
      </>
    );
  }, [piece, atlas.here?.vnum]);
}

function exploring(room: MapRoom, { lines }: Piece): string {
  const way = lines.find(({ to }) => to === room);
  return way ? `Explore ${way.direction} of ${way.from.name}` : 'Explore this floor';
}

function RoomBox({ room: { name, sector = 'inside', exits }, isNew }: { room: MapRoom; isNew: boolean }) {
  const lines = isNew ? ['?'] : wrapLabel(name.replace(/^(the|an?) /i, ''), LABEL.width, LABEL.lines);
  const stairs = (direction: 'up' | 'down', sign: number) => {
    const exit = exits.get(direction);
    const outline = `M${HALF_ROOM.x - 18} ${sign * (HALF_ROOM.y - 4)}h14l-7 ${sign * 10}z`;
    return exit && <path class={`stairs ${exit.door ?? ''}`} d={outline} />;
  };
  return (
    <>
      <rect
        x={-HALF_ROOM.x}
        y={-HALF_ROOM.y}
        width={2 * HALF_ROOM.x}
        height={2 * HALF_ROOM.y}
        rx="8"
        fill={SECTOR_INK[sector]}
      />
      {lines.map((line, index) => (
        <text y={(index - (lines.length - 1) / 2) * LABEL.lineHeight}>{line}</text>
      ))}
      {stairs('up', -1)}
      {stairs('down', 1)}
    </>
  );
}

function Way({ line, from, to }: { line: StraightExit; from: Point; to: Point }) {
  const door = line.from.exits.get(line.direction)?.door;
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <>
      <path class={line.oneWay ? 'way one-way' : 'way'} d={`M${from.x} ${from.y}L${to.x} ${to.y}`} />
      {door && (
        <g
          class={`door ${door}`}
          transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${turn})`}
        >
          <title>{door === 'open' ? 'An open door' : 'A shut door'}</title>
          <path d={door === 'open' ? 'M0 -11v6M0 5v6' : 'M0 -11v22'} />
        </g>
      )}
    </>
  );
}

/** The flat exits that bend, which no line shows. */
function LooseEnds({ room, piece, at }: { room: MapRoom; piece: Piece; at: Point }) {
  const joined = piece.lines.flatMap(({ from, to }) =>
    from === room ? [to.vnum] : to === room ? [from.vnum] : [],
  );
  const ends = [...room.exits].map(([direction, { to, door = '' }]) => {
    const step = COMPASS.get(direction);
    if (!step || joined.includes(to)) return null;
    return (
      <path
        class={`way ${door}`}
        d={`M${at.x} ${at.y}l${(step.x * PITCH.x) / 2} ${(step.y * PITCH.y) / 2}`}
      />
    );
  });
  return <>{ends}</>;
}
