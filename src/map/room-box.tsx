import type { Direction } from '../content/vocabulary.ts';
import { DOOR_INK, INK, SECTOR_INK, wrapLabel } from './style.ts';
import { BOX } from './plan.ts';
import type { MapRoom, MapRooms, Point } from './rooms.ts';

const STAIRS: Partial<Record<Direction, string>> = { up: '▲', down: '▼', somewhere: '◆' };
const [LEFT, TOP] = [-BOX.width / 2, -BOX.height / 2];
const LINE_HEIGHT = 12;

export function RoomBox({ room, centre, rooms }: { room: MapRoom; centre: Point; rooms: MapRooms }) {
  const away = room.elsewhere !== undefined;
  const vnum = room.elsewhere ?? room.vnum;
  const lines = wrapLabel(room.name, 18, 3);
  return (
    <g class={away ? 'elsewhere' : 'room'} data-vnum={vnum} transform={`translate(${centre.x} ${centre.y})`}>
      <rect
        x={LEFT}
        y={TOP}
        width={BOX.width}
        height={BOX.height}
        rx={away ? 16 : 6}
        fill={away ? INK.panel : SECTOR_INK[room.sector ?? 'inside']}
        stroke={away ? INK.elsewhere : INK.line}
        stroke-dasharray={away ? '4 3' : undefined}
      />
      <text
        x={away ? 0 : LEFT + 5}
        y={TOP + 11}
        font-size="9"
        text-anchor={away ? 'middle' : 'start'}
        fill={INK.faint}
      >
        {vnum}
      </text>
      <Stairs room={room} rooms={rooms} />
      {lines.map((line, index) => (
        <text y={9 + (index - (lines.length - 1) / 2) * LINE_HEIGHT} fill={away ? INK.elsewhere : INK.text}>
          {line}
        </text>
      ))}
    </g>
  );
}

/** Exits that leave the floor, in the top right corner. One with a door takes the door's colour. */
function Stairs({ room, rooms }: { room: MapRoom; rooms: MapRooms }) {
  const stairs = [...room.exits].filter(([direction]) => STAIRS[direction]);
  if (stairs.length === 0) return null;
  return (
    <text class="stairs" x={-LEFT - 4} y={TOP + 11} font-size={stairs.length > 1 ? 8 : 9} text-anchor="end">
      {stairs.map(([direction, { to, door }]) => (
        <tspan dx="2" fill={rooms.has(to) ? INK.text : INK.elsewhere}>
          <tspan fill={door && DOOR_INK[door === 'open' ? 'closed' : door]}>{STAIRS[direction]}</tspan>
          {to === room.vnum ? '↺' : to}
        </tspan>
      ))}
    </text>
  );
}
