import { stripMarkup } from '../text/markup.ts';
import { FONT, INK } from './style.ts';
import { BOX, type Plan } from './plan.ts';
import type { TaskMark, TaskRole } from './tasks.ts';
import type { MapTask } from '../content/tasks.ts';

const SIGN: Record<TaskRole, string> = { giver: '!', target: '×', receiver: '?' };
const WIDTH = 25;
const PER_ROW = 4;

export function Badge({ role, number, x, y }: { role: TaskRole; number?: number; x: number; y: number }) {
  return (
    <g class={role} transform={`translate(${x} ${y})`}>
      <rect width={WIDTH - 1} height="13" rx="6.5" fill={INK[role]} />
      <text x="12" y="10" font-size="10" font-weight="bold" text-anchor="middle" fill={INK.paper}>
        {`${SIGN[role]}${number ?? ''}`}
      </text>
    </g>
  );
}

interface BadgesProps {
  plan: Plan;
  marks: Map<number, TaskMark[]>;
  numbers: Map<MapTask, number>;
}

/** Badges hang from the bottom edge of each marked room. */
export function TaskBadges({ plan, marks, numbers }: BadgesProps) {
  const badges = [...plan.centres].flatMap(([room, centre]) =>
    (marks.get(room.vnum) ?? []).map(({ task, role }, index) => (
      <g>
        <title>{`${stripMarkup(task.name)} (${task.id}): ${role}`}</title>
        <Badge
          role={role}
          number={numbers.get(task)}
          x={centre.x - BOX.width / 2 + 3 + (index % PER_ROW) * WIDTH}
          y={centre.y + BOX.height / 2 - 3 + Math.floor(index / PER_ROW) * 14}
        />
      </g>
    )),
  );
  return <g font-family={FONT}>{badges}</g>;
}
