import { ExitLine, Stub } from './exit-marks.tsx';
import type { Size } from './pack.ts';
import { INK } from './style.ts';
import { Badge } from './task-badges.tsx';

const PER_ROW = 5;
const ENTRY: Size = { width: 176, height: 26 };
export const LEGEND: Size = { width: PER_ROW * ENTRY.width, height: 2 * ENTRY.height };

export function Legend() {
  const ends = { start: { x: 0, y: 0 }, end: { x: 36, y: 0 } };
  const stairs = (
    <text y="4" font-size="9" fill={INK.text}>
      ▲▼123
    </text>
  );
  const entries = [
    ['Open door', <ExitLine {...ends} door="open" />],
    ['Closed door', <ExitLine {...ends} door="closed" />],
    ['Locked door', <ExitLine {...ends} door="locked" />],
    ['One way', <ExitLine {...ends} oneWay />],
    ['To another area', <ExitLine {...ends} oneWay ink={INK.elsewhere} />],
    [
      'Bends, to room 123',
      <Stub port={{ x: 0, y: -8 }} step={{ x: 1, y: 0 }} exit={{ to: 123 }} label="123" />,
    ],
    ['Up or down, to 123', stairs],
    ['Gives a task', <Badge role="giver" x={6} y={-7} />],
    ['Target of a task', <Badge role="target" x={6} y={-7} />],
    ['Receives a task', <Badge role="receiver" x={6} y={-7} />],
  ] as const;
  return (
    <g id="legend" stroke-width="2" font-size="9">
      {entries.map(([label, sample], index) => (
        <g
          transform={`translate(${(index % PER_ROW) * ENTRY.width} ${(Math.floor(index / PER_ROW) + 0.5) * ENTRY.height})`}
        >
          {sample}
          <text x="46" y="4" font-size="12" fill={INK.faint}>
            {label}
          </text>
        </g>
      ))}
    </g>
  );
}
