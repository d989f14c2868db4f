import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { areaRooms, COMPASS, type Point } from '../../../map/rooms.ts';
import { PlanDrawing } from '../../../map/plan-drawing.tsx';
import { BOX, makePlan, portOf } from '../../../map/plan.ts';
import { TaskBadges } from '../../../map/task-badges.tsx';
import { findTaskMarks, numberTasks } from '../../../map/tasks.ts';
import type { Direction } from '../../../content/vocabulary.ts';
import { ZoomButtons } from '../zoom.tsx';
import type { OpenArea } from './build-session.ts';

const SMALL_ZOOM = 0.7;
const HANDLE_OFFSET = 14;
const FRAME = { x: -BOX.width / 2, y: -BOX.height / 2, ...BOX, rx: 6 };

interface AreaMapProps {
  area: OpenArea;
  selected?: number;
  /** Rooms to draw the eye to. */
  marked?: readonly number[];
  /** It begins zoomed out, at the first of the marked rooms. */
  isSmall?: boolean;
  onPick(vnum: number): void;
  /** Without it, the map offers no digging. */
  onDig?(direction: Direction): void;
}

export function AreaMap({
  area: { data, neighbours, tasks },
  selected = 0,
  marked,
  isSmall,
  onPick,
  onDig,
}: AreaMapProps) {
  // Laying out a large area is slow, and most edits change nothing that the map shows.
  const [rooms, likeness] = useMemo(() => {
    const rooms = areaRooms(data, (vnum) => neighbours[vnum]);
    return [rooms, JSON.stringify([...rooms.values()].map((room) => [room, [...room.exits]]))];
  }, [data.rooms, data.resets, neighbours]);
  const plan = useMemo(() => makePlan(rooms), [likeness]);
  const drawing = useMemo(() => <PlanDrawing plan={plan} />, [plan]);
  const badges = useMemo(
    () => <TaskBadges plan={plan} marks={findTaskMarks(data, tasks)} numbers={numberTasks(tasks)} />,
    [plan, tasks, data.resets],
  );
  const viewport = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(isSmall ? SMALL_ZOOM : 1);
  const selection = useRef<SVGGElement>(null);
  const centreOf = (vnum: number) => {
    const room = plan.rooms.get(vnum);
    return room && plan.centres.get(room);
  };
  const centre = centreOf(selected);

  useLayoutEffect(() => reveal(selection.current), [selected, centre?.x, centre?.y, zoom]);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => reveal(selection.current));
    if (viewport.current) observer.observe(viewport.current);
    return () => observer.disconnect();
  }, []);

  const focus = isSmall ? centreOf(marked?.[0] ?? 0) : undefined;
  useLayoutEffect(() => {
    const view = viewport.current;
    if (focus) view?.scrollTo(focus.x * zoom - view.clientWidth / 2, focus.y * zoom - view.clientHeight / 2);
  }, [focus?.x, focus?.y, zoom]);

  const pick = ({ target }: MouseEvent) => {
    const vnum = target instanceof Element && target.closest('[data-vnum]')?.getAttribute('data-vnum');
    if (vnum) onPick(Number(vnum));
  };
  return (
    <div class="area-map">
      <div
        ref={viewport}
        class="viewport"
        tabindex={0}
        aria-label="Map of the area"
        onPointerMove={dragToPan}
      >
        <svg
          width={plan.width * zoom}
          height={plan.height * zoom}
          viewBox={`0 0 ${plan.width} ${plan.height}`}
          onClick={pick}
        >
          {drawing}
          {[...new Set(marked)].map((vnum) => {
            const { x, y } = centreOf(vnum) ?? {};
            return x !== undefined && <rect class="marked" transform={`translate(${x} ${y})`} {...FRAME} />;
          })}
          {centre && (
            <g ref={selection} transform={`translate(${centre.x} ${centre.y})`}>
              <rect class="selection" {...FRAME} />
              {[...COMPASS].map(
                ([direction, step]) =>
                  onDig &&
                  !data.rooms[selected]?.exits[direction] && (
                    <DigHandle direction={direction} step={step} onDig={onDig} />
                  ),
              )}
            </g>
          )}
          {badges}
        </svg>
      </div>
      <ZoomButtons zoom={zoom} onZoom={setZoom} />
    </div>
  );
}

function DigHandle({
  direction,
  step,
  onDig,
}: {
  direction: Direction;
  step: Point;
  onDig(direction: Direction): void;
}) {
  const { x, y } = portOf({ x: step.x * HANDLE_OFFSET, y: step.y * HANDLE_OFFSET }, step);
  return (
    <g
      class="dig"
      role="button"
      aria-label={`Dig ${direction}`}
      transform={`translate(${x} ${y})`}
      onClick={() => onDig(direction)}
    >
      <title>{`Dig ${direction}`}</title>
      <circle r="9" />
      <path d="M-4 0h8M0 -4v8" />
    </g>
  );
}

/** Brings a room that is out of sight to the middle, and leaves the map still for one that is in sight. */
function reveal(element: Element | null): void {
  const view = element?.closest('.viewport')?.getBoundingClientRect();
  if (!element || !view) return;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const inSight = left >= view.left && right <= view.right && top >= view.top && bottom <= view.bottom;
  if (!inSight) element.scrollIntoView({ block: 'center', inline: 'center' });
}

function dragToPan({ currentTarget, pointerType, buttons, movementX, movementY }: PointerEvent): void {
  if (pointerType === 'mouse' && buttons === 1 && currentTarget instanceof Element)
    currentTarget.scrollBy(-movementX, -movementY);
}
