import type { JSX } from 'preact';
import { stripMarkup } from '../text/markup.ts';
import type { Size } from './pack.ts';
import { INK, SECTOR_INK, wrapLabel } from './style.ts';
import type { Point } from './rooms.ts';
import type { MapTask } from '../content/tasks.ts';

const CARD: Size = { width: 168, height: 44 };
const STEP: Size = { width: 216, height: 60 };

/** Draws numbered tasks from left to right, each after those that it requires. */
export function drawTaskChain(numbers: Map<MapTask, number>): Size & { drawing: JSX.Element } {
  const corners = arrange([...numbers.keys()]);
  const cornerOf = new Map([...corners].map(([task, corner]) => [task.id, corner]));
  const arrows = [...corners].flatMap(([task, to]) =>
    task.requires.map((id) => cornerOf.get(id)).map((from) => from && <Arrow from={from} to={to} />),
  );
  const cards = [...corners].map(([task, corner]) => (
    <Card task={task} number={numbers.get(task)} corner={corner} />
  ));
  const points = [...corners.values()];
  return {
    width: points.reduce((width, { x }) => Math.max(width, x + CARD.width), 0),
    height: points.reduce((height, { y }) => Math.max(height, y + STEP.height), 0),
    drawing: (
      <>
        {arrows}
        {cards}
      </>
    ),
  };
}

/** A task goes one column right of the last that it requires, and on the same row if that is free. */
function arrange(tasks: MapTask[]): Map<MapTask, Point> {
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const corners = new Map<MapTask, Point>();
  const entered = new Set<MapTask>();
  const nextFreeRow = new Map<number, number>();

  function place(task: MapTask | undefined): Point | undefined {
    if (!task) return undefined;
    if (entered.has(task)) return corners.get(task);
    entered.add(task);
    const earlier = task.requires.flatMap((id) => place(byId.get(id)) ?? []);
    const [last] = earlier.sort((a, b) => b.x - a.x || a.y - b.y);
    const x = last ? last.x + STEP.width : 0;
    const y = last ? Math.max(last.y, nextFreeRow.get(x) ?? 0) : Math.max(0, ...nextFreeRow.values());
    nextFreeRow.set(x, y + STEP.height);
    corners.set(task, { x, y });
    return { x, y };
  }

  tasks.forEach(place);
  return corners;
}

/** An arrow that skips columns runs along the gap between two rows, so that no card hides it. */
function Arrow({ from, to }: { from: Point; to: Point }) {
  const gap = STEP.width - CARD.width;
  const curve = (rise: number) => `c${gap / 2} 0 ${gap / 2 - 8} ${rise} ${gap} ${rise}`;
  const skipped = to.x - from.x - STEP.width;
  const dip = STEP.height / 2;
  const route =
    skipped > 0 ? `${curve(dip)}h${skipped - gap}${curve(to.y - from.y - dip)}` : curve(to.y - from.y);
  return (
    <g class="requires">
      <path
        d={`M${from.x + CARD.width} ${from.y + CARD.height / 2}${route}`}
        fill="none"
        stroke={INK.line}
        stroke-width="2"
      />
      <path d={`M${to.x} ${to.y + CARD.height / 2}l-9 -5v10z`} fill={INK.line} />
    </g>
  );
}

function Card({ task, number, corner }: { task: MapTask; number?: number; corner: Point }) {
  const lines = wrapLabel(stripMarkup(task.name), 21, 2);
  return (
    <g class="task" transform={`translate(${corner.x} ${corner.y})`} font-size="12">
      <rect {...CARD} rx="8" fill={SECTOR_INK.inside} stroke={INK.line} />
      <text x="18" y="27" text-anchor="middle" font-weight="bold" fill={INK.giver}>
        {number}
      </text>
      {lines.map((line, index) => (
        <text x="36" y={27 + (index - (lines.length - 1) / 2) * 14} fill={INK.text}>
          {line}
        </text>
      ))}
    </g>
  );
}
