import type { JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { AreaData } from '../content/areas/schema.ts';
import { stripMarkup } from '../text/markup.ts';
import { areaRooms, type MapRooms } from './rooms.ts';
import { Legend, LEGEND } from './legend.tsx';
import type { Size } from './pack.ts';
import { FONT, INK } from './style.ts';
import { PlanDrawing } from './plan-drawing.tsx';
import { makePlan } from './plan.ts';
import { TaskBadges } from './task-badges.tsx';
import { drawTaskChain } from './task-chain.tsx';
import { findTaskMarks, numberTasks } from './tasks.ts';
import type { MapTask } from '../content/tasks.ts';

type Section = Size & { drawing: JSX.Element };
type AreaOf = (vnum: number) => string | undefined;

const MARGIN = 24;
const SPACING = 14;

/** An SVG document of one area, with the tasks that touch it. `areaOf` names the area that holds a room. */
export function areaSheet(area: AreaData, areaOf: AreaOf, tasks: MapTask[]): string {
  const plan = makePlan(areaRooms(area, areaOf));
  const marks = findTaskMarks(area, tasks);
  const touching = new Set([...marks.values()].flat().map(({ task }) => task));
  const numbers = numberTasks(tasks);
  const drawing = (
    <g id="rooms">
      <PlanDrawing plan={plan} />
      <TaskBadges plan={plan} marks={marks} numbers={numbers} />
    </g>
  );
  const chain = drawTaskChain(new Map([...numbers].filter(([task]) => touching.has(task))));
  return sheet(stripMarkup(area.name), [
    { ...LEGEND, drawing: <Legend /> },
    { width: plan.width, height: plan.height, drawing },
    ...stairsOut(plan.rooms, areaOf).map((note) => textLine(note, 12, INK.elsewhere)),
    ...(touching.size > 0 ? [textLine('Tasks', 16, INK.text), chain] : []),
  ]);
}

/** An SVG document of every task, each after those that it requires. */
export function taskSheet(tasks: MapTask[]): string {
  return sheet('Tasks', [drawTaskChain(numberTasks(tasks))]);
}

/** A room's box has no space to name the area that its stairs lead to. */
function stairsOut(rooms: MapRooms, areaOf: AreaOf): string[] {
  return [...rooms.values()].flatMap(({ vnum, exits }) =>
    [...exits]
      .filter(([, { to }]) => !rooms.has(to))
      .map(
        ([direction, { to }]) =>
          `${vnum} ${direction} to ${to}: ${stripMarkup(areaOf(to) ?? 'no such room')}`,
      ),
  );
}

function textLine(text: string, size: number, ink: string): Section {
  const drawing = (
    <text y={size * 0.8} font-size={size} fill={ink}>
      {text}
    </text>
  );
  return { width: text.length * size * 0.6, height: size * 0.8, drawing };
}

function sheet(title: string, sections: Section[]): string {
  let [width, height] = [0, MARGIN];
  const stacked = [textLine(title, 24, INK.text), ...sections].map((section) => {
    const placed = <g transform={`translate(${MARGIN} ${height})`}>{section.drawing}</g>;
    width = Math.max(width, Math.ceil(section.width) + 2 * MARGIN);
    height += Math.ceil(section.height) + SPACING;
    return placed;
  });
  const size = { width, height: height + MARGIN - SPACING };
  const svg = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      {...size}
      viewBox={`0 0 ${size.width} ${size.height}`}
      font-family={FONT}
    >
      <title>{title}</title>
      <rect {...size} fill={INK.paper} />
      {stacked}
    </svg>,
  );
  // XML has no way to write most control characters, and old area files hold some.
  return `${svg.replace(/\p{Cc}/gu, '')}\n`;
}
