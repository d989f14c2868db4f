/** Asks whether the exits that were read make a map. */
import { type Direction, DIRECTIONS, OPPOSITE } from '../../content/vocabulary.ts';
import type { AreFile } from '../are/are-file.ts';
import { formatColumns } from '../are/columns.ts';
import type { ExitAsRead } from '../are/evidence.ts';
import { commonest, doubted, type Misreading, groupBy, written } from './misreading.ts';
import type { HomeOf } from './sense.ts';

type Exit = ExitAsRead & { file: AreFile };

/** A room with more exits than this is a maze, or a fault of its own. */
const MOST_EXITS = 16;
const FIRST_DIAGONAL = 6;
const CORNERS = [
  ['northeast', 'north', 'east'],
  ['northwest', 'north', 'west'],
  ['southeast', 'south', 'east'],
  ['southwest', 'south', 'west'],
] as const;

const known = (direction: string | undefined) => DIRECTIONS.find((name) => name === direction);

export function judgeWays(files: AreFile[], homeOf: HomeOf): Misreading[] {
  const exits = files.flatMap((file) => file.evidence.exits.map((way) => ({ file, ...way })));
  const lost = doubted(
    'exits',
    exits,
    ({ to }) => !homeOf('room', to),
    { fewest: 20, share: 0.8 },
    (bad, all) => ({
      evidence: `${bad.length} of ${all.length} exits lead to no room, such as that of room ${bad[0].from} to ${bad[0].to}`,
      remedy: `room.D: ${formatColumns(bad[0].file.dialect.columns.room.parts.D ?? [])}`,
      note: 'That is the order in which the columns were read: put them in the order of its loader',
    }),
  );
  return lost.length > 0 ? lost : judgeDirections(exits.filter(({ from, to }) => to > 0 && to !== from));
}

function judgeDirections(exits: Exit[]): Misreading[] {
  const byRoom = new Map(
    groupBy(exits, ({ from }) => from).map((group) => [group[0].from, group.slice(0, MOST_EXITS)]),
  );
  const waysBack = ({ from, to }: Exit) => byRoom.get(to)?.filter((back) => back.to === from) ?? [];
  const isCrooked = (exit: Exit) => {
    const direction = known(exit.direction);
    return !direction || !waysBack(exit).some((back) => back.direction === OPPOSITE[direction]);
  };
  const step = (room: number | undefined, direction: Direction) =>
    byRoom.get(room ?? 0)?.find((exit) => exit.direction === direction)?.to;
  const cornerOf = ({ from, to }: Exit) =>
    CORNERS.find(([, a, b]) => step(step(from, a), b) === to || step(step(from, b), a) === to)?.[0];

  const twoWay = exits.filter(
    (exit) => exit.number !== undefined && exit.direction !== 'somewhere' && waysBack(exit).length > 0,
  );
  const groups = groupBy(twoWay, ({ number }) => number).sort(
    ([a], [b]) => (a.number ?? 0) - (b.number ?? 0),
  );
  const notOpposite = groups.flatMap((group) =>
    doubted('directions', group, isCrooked, { fewest: 4, share: 0.75 }, ([exit, ...more], all) => ({
      evidence:
        `${more.length + 1} of ${all.length} ways back from direction ${exit.number} are not opposite: room ${exit.from} ` +
        `leads ${exit.direction} to room ${exit.to}, which leads back ${waysBack(exit)[0]?.direction}`,
    })),
  );
  // Diagonals that are mirrored still have opposite ways back.
  const cornered = (group: Exit[]) =>
    group.filter((exit) => (exit.number ?? 0) >= FIRST_DIAGONAL && cornerOf(exit));
  const isAskew = (exit: Exit) => cornerOf(exit) !== exit.direction;
  const askew = groups.flatMap((group) =>
    doubted('directions', cornered(group), isAskew, { fewest: 4, share: 0.75 }, ([exit, ...more], all) => ({
      evidence:
        `${more.length + 1} of ${all.length} exits in direction ${exit.number} go against the map: room ${exit.from} ` +
        `leads ${exit.direction} to room ${exit.to}, which two straight steps show to lie ${cornerOf(exit)}`,
    })),
  );
  const [first] = [...notOpposite, ...askew];
  if (!first) return [];

  const mostly = (group: Exit[], test: (exit: Exit) => boolean) =>
    group.filter(test).length * 2 > group.length;
  const crooked = groups.filter((group) => mostly(group, isCrooked) || mostly(cornered(group), isAskew));
  const unused = new Set<string | undefined>(DIRECTIONS);
  for (const group of groups) if (!crooked.includes(group)) unused.delete(group[0].direction);
  const guesses = new Map<number, Direction>();
  const settle = (group: [Exit, ...Exit[]], direction: Direction | undefined) => {
    const { number = 0 } = group[0];
    if (!direction || guesses.has(number) || !unused.has(direction)) return;
    const partner = commonest(group.map((exit) => waysBack(exit)[0]?.number)) ?? number;
    if (!guesses.has(partner)) guesses.set(partner, OPPOSITE[direction]);
    guesses.set(number, direction);
    unused.delete(direction);
    unused.delete(OPPOSITE[direction]);
  };
  // A diagonal shows where two straight steps reach the same room. Any other keeps its name, if that is free.
  for (const group of crooked) settle(group, commonest(group.flatMap((exit) => cornerOf(exit) ?? [])));
  for (const group of crooked) settle(group, known(group[0].direction));
  for (const group of crooked) settle(group, known([...unused][0]));
  // A maze is crooked under any numbering.
  if ([...guesses].every(([number, guess]) => first.file.dialect.tables.directions[number] === guess))
    return [];
  const remedy = written(
    'directions',
    [...guesses].sort(([a], [b]) => a - b),
  );
  return [{ ...first, remedy, note: 'That is a guess from the map: hold it against DIR_ in its source' }];
}
