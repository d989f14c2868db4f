import { OPPOSITE, type DoorState } from '../content/vocabulary.ts';
import { DOOR_INK, INK } from './style.ts';
import { portOf, sideKey, type Plan } from './plan.ts';
import { COMPASS, type StraightExit, type MapExit, type Point } from './rooms.ts';

const STUB = 13;

/** Every flat exit of a plan: as a line where it is straight, and otherwise as a stub that names its end. */
export function ExitMarks({ plan }: { plan: Plan }) {
  const straight = new Set<string>();
  for (const { from, to, direction } of plan.lines) {
    straight.add(sideKey(from, direction)).add(sideKey(to, OPPOSITE[direction]));
  }
  const stubs = [...plan.centres].flatMap(([room, centre]) =>
    [...room.exits].map(([direction, exit]) => {
      const step = COMPASS.get(direction);
      if (!step || straight.has(sideKey(room, direction))) return null;
      const label = exit.to === room.vnum ? '↺' : String(plan.rooms.get(exit.to)?.elsewhere ?? exit.to);
      return <Stub port={portOf(centre, step)} step={step} exit={exit} label={label} />;
    }),
  );
  return (
    <g stroke-width="2" font-size="9">
      {plan.lines.map((link) => (
        <PlanLine link={link} plan={plan} />
      ))}
      {stubs}
    </g>
  );
}

function PlanLine({ link: { from, to, direction, step, oneWay }, plan }: { link: StraightExit; plan: Plan }) {
  const [near, far] = [plan.centres.get(from), plan.centres.get(to)];
  if (!near || !far) return null;
  const [door, farDoor] = [from.exits.get(direction)?.door, to.exits.get(OPPOSITE[direction])?.door];
  return (
    <ExitLine
      start={portOf(near, step)}
      end={portOf(far, { x: -step.x, y: -step.y })}
      door={oneWay || door === farDoor ? door : [door, farDoor]}
      oneWay={oneWay}
      ink={to.elsewhere === undefined ? INK.line : INK.elsewhere}
    />
  );
}

interface ExitLineProps {
  start: Point;
  end: Point;
  /** A pair, for sides that differ: each is drawn beside its own room. */
  door?: DoorState | [near?: DoorState, far?: DoorState];
  oneWay?: boolean;
  ink?: string;
}

export function ExitLine({ start, end, door, oneWay, ink = INK.line }: ExitLineProps) {
  const angle = Math.round((Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI);
  const at = ({ x, y }: Point) => `translate(${x} ${y}) rotate(${angle})`;
  const along = (share: number) => ({
    x: start.x + (end.x - start.x) * share,
    y: start.y + (end.y - start.y) * share,
  });
  const bar = (state: DoorState | undefined, share: number) =>
    state && (
      <path
        class={`door ${state}`}
        d="M-2.5 -8h5v16h-5z"
        transform={at(along(share))}
        fill={DOOR_INK[state]}
        stroke={DOOR_INK[state === 'open' ? 'closed' : state]}
        stroke-width="1"
      />
    );
  return (
    <>
      <path d={`M${start.x} ${start.y}L${end.x} ${end.y}`} stroke={ink} />
      {oneWay && <path class="one-way" d="M1 0l-9 -5v10z" transform={at(end)} fill={ink} />}
      {Array.isArray(door) ? [bar(door[0], 0.15), bar(door[1], 0.85)] : bar(door, 0.5)}
    </>
  );
}

interface StubProps {
  port: Point;
  step: Point;
  exit: MapExit;
  label: string;
}

/** Stubs that face each other across a gap keep to their own sides of it, as traffic does. */
export function Stub({ port, step, exit, label }: StubProps) {
  const diagonal = step.x !== 0 && step.y !== 0;
  const start = diagonal ? port : { x: port.x - step.y * 8, y: port.y + step.x * 8 };
  const length = diagonal ? STUB * 0.7 : STUB;
  const end = { x: start.x + step.x * length, y: start.y + step.y * length };
  const side = step.x === 0 ? -step.y : step.x;
  return (
    <g class="stub">
      <ExitLine start={start} end={end} door={exit.door} oneWay ink={INK.bent} />
      <text
        x={end.x + side * (step.x === 0 ? 7 : 2)}
        y={end.y + 3 - (step.x === 0 ? step.y * 3 : 0)}
        text-anchor={side > 0 ? 'start' : 'end'}
        fill={INK.bent}
      >
        {label}
      </text>
    </g>
  );
}
