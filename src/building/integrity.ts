/** No edit may leave a vnum dangling or doubled, or swamp the game. */
import { forEachReference } from '../content/areas/references.ts';
import {
  type AreaData,
  excessOf,
  RECORD_KEYS,
  type RecordKind,
  type ResetData,
} from '../content/areas/schema.ts';
import { UserError } from '../base/problem.ts';
import type { Area } from '../world/area.ts';
import type { World } from '../world/world.ts';
import { describePath, RECORD_KINDS } from './names.ts';
import { toPath } from './tree.ts';
import { inRange, ownerOf, reserverOf } from './vnums.ts';

/** The data that some areas are about to have. */
export type ProposedAreas = ReadonlyMap<Area, AreaData>;

const MOST_REFERRERS_NAMED = 5;
/** Lower than in a file, since these are made while others play. */
const MOST_MADE_BY_A_NEW_RESET = 1000;

/** The records that `data` has and `other` lacks. */
function recordsOnlyIn(data: AreaData, other: AreaData): [RecordKind, number][] {
  return RECORD_KINDS.flatMap((kind) => {
    const [records, others] = [data[RECORD_KEYS[kind]], other[RECORD_KEYS[kind]]];
    const vnums = records === others ? [] : Object.keys(records).filter((vnum) => !others[vnum]);
    return vnums.map((vnum): [RecordKind, number] => [kind, Number(vnum)]);
  });
}

function requireUnused(world: World, proposal: ProposedAreas, kind: RecordKind, vnum: number): void {
  const referrers = kind === 'room' && world.startRoom.vnum === vnum ? ['the start of the game'] : [];
  for (const area of world.areas.values()) {
    forEachReference(proposal.get(area) ?? area.data, (namedKind, named, path) => {
      if (namedKind === kind && named === vnum)
        referrers.push(
          `${describePath(toPath(path.slice(0, path[0] === 'resets' ? 2 : undefined)))} in ${area.file}`,
        );
    });
  }
  world.events.emit('deleting', { kind, vnum, referrers });
  if (referrers.length === 0) return;
  const more =
    referrers.length > MOST_REFERRERS_NAMED ? `, and ${referrers.length - MOST_REFERRERS_NAMED} more` : '';
  throw new UserError(
    `The ${kind} ${vnum} is still used by: ${referrers.slice(0, MOST_REFERRERS_NAMED).join(', ')}${more}.`,
  );
}

function requireFree(world: World, area: Area, kind: RecordKind, vnum: number): void {
  const reserver = inRange(area.data, vnum) ? undefined : reserverOf(world, vnum);
  const owner = ownerOf(world, kind, vnum) ?? reserver;
  if (owner) throw new UserError(`The ${kind} vnum ${vnum} belongs to ${owner.file}.`);
}

export function requireRangeFree(
  world: World,
  area: Area | undefined,
  [low, high]: readonly [number, number],
): void {
  if (low > high) throw new UserError('Give the lower vnum first.');
  const holds = (records: object) =>
    Object.keys(records).some((vnum) => Number(vnum) >= low && Number(vnum) <= high);
  const overlaps = ({ vnums, rooms, mobs, objects }: AreaData) =>
    (vnums !== undefined && vnums[0] <= high && vnums[1] >= low) || [rooms, mobs, objects].some(holds);
  const rival = [...world.areas.values()].find((other) => other !== area && overlaps(other.data));
  if (rival) throw new UserError(`The vnums ${low} to ${high} overlap those of ${rival.file}.`);
}

function missingRecords(data: AreaData, exists: (kind: RecordKind, vnum: number) => unknown): Set<string> {
  const missing = new Set<string>();
  forEachReference(data, (kind, vnum) => {
    if (!exists(kind, vnum)) missing.add(`${kind} ${vnum}`);
  });
  return missing;
}

function requireModest(reset: ResetData): void {
  const excess = excessOf(reset, MOST_MADE_BY_A_NEW_RESET);
  if (excess) throw new UserError(`In the game, ${excess}.`);
}

/** What was already wrong does not stand in the way of other changes. */
export function requireIntegrity(world: World, proposal: ProposedAreas): void {
  const proposed = [...proposal.values()];
  const exists = (kind: RecordKind, vnum: number) =>
    ownerOf(world, kind, vnum) ?? proposed.some((data) => data[RECORD_KEYS[kind]][vnum]);
  for (const [area, data] of proposal) {
    for (const [kind, vnum] of recordsOnlyIn(area.data, data)) requireUnused(world, proposal, kind, vnum);
    for (const [kind, vnum] of recordsOnlyIn(data, area.data)) requireFree(world, area, kind, vnum);
    if (data.vnums && data.vnums !== area.data.vnums) requireRangeFree(world, area, data.vnums);
    const oldResets = new Set(area.data.resets);
    data.resets.filter((reset) => !oldResets.has(reset)).forEach(requireModest);
    const known = missingRecords(area.data, exists);
    const missing = [...missingRecords(data, exists)].find((record) => !known.has(record));
    if (missing) throw new UserError(`There is no ${missing}. Make it first.`);
  }
}
