import { ExitMarks } from './exit-marks.tsx';
import { FONT, INK } from './style.ts';
import type { Plan } from './plan.ts';
import { RoomBox } from './room-box.tsx';

/** The picture of an area, which `moonkeep map` and the map editor share. */
export function PlanDrawing({ plan }: { plan: Plan }) {
  return (
    <g font-family={FONT}>
      {plan.panels.map(({ x, y, width, height, title }) => (
        <g class="floor" transform={`translate(${x} ${y})`}>
          <rect width={width} height={height} rx="12" fill={INK.panel} />
          <text x="14" y="20" font-size="13" font-weight="bold" fill={INK.faint}>
            {title}
          </text>
        </g>
      ))}
      <ExitMarks plan={plan} />
      <g font-size="10.5" text-anchor="middle">
        {[...plan.centres].map(([room, centre]) => (
          <RoomBox room={room} centre={centre} rooms={plan.rooms} />
        ))}
      </g>
    </g>
  );
}
