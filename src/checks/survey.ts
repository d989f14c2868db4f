import { join } from 'node:path';
import type { Node } from 'luaparse';
import { appendTo } from '../base/grouping.ts';
import type { Problem } from '../base/problem.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import type { RecordKind } from '../content/areas/schema.ts';
import { slotsOf } from '../lint/slots.ts';
import { parentsIn } from '../lint/syntax.ts';
import { counted } from '../text/words.ts';
import { spawnPlaces } from '../world/spawn-places.ts';
import type { World } from '../world/world.ts';
import type { ReadScript } from './readings.ts';

export const numbersIn = (text: string) => (text.match(/\d+/g) ?? []).map(Number);

const numbersAmong = (nodes: Node[]) =>
  nodes.flatMap((node) => (node.type === 'NumericLiteral' ? [node.value] : []));

/** The vnums of what a script makes, and of where it takes people. If one is held in a variable, all its numbers count. */
export function numbersConjured({ reading, role }: ReadScript): number[] {
  if (!reading) return [];
  // What has been translated from a mud program has vnums inside the commands that it runs.
  if (role === 'area')
    return reading.tree.nodes.flatMap((node) => ('raw' in node ? numbersIn(node.raw) : []));
  const values = slotsOf(reading).flatMap(({ node, expects }) =>
    expects.brings ? reading.tree.valueOf(node) : [],
  );
  const isUnknown = (node: Node) =>
    /^(Identifier|MemberExpression|IndexExpression)$/.test(node.type) && !reading.typeOf(node);
  return numbersAmong(
    values.some(isUnknown) ? reading.tree.nodes : values.flatMap((value) => [...parentsIn(value).keys()]),
  );
}

/** What a world holds, and where players can get to, as far as its files tell. */
export class Survey {
  /** The vnums of the rooms that can be reached from the start, given every key. */
  readonly reachable = new Set<number>();
  /** Numbers that scripts and mud programs may use to make something, or to send someone somewhere. */
  readonly conjured: ReadonlySet<number>;
  private readonly roomsBySpawn = new Map<string, number[]>();

  constructor(
    readonly world: World,
    areas: LoadedArea[],
    conjuredByScripts: number[],
  ) {
    const inPrograms = areas.flatMap((area) => area.programs ?? []).flatMap(({ body }) => numbersIn(body));
    this.conjured = new Set([...inPrograms, ...conjuredByScripts]);

    const portals = new Map<number, number[]>();
    for (const { kind, vnum, room } of areas.flatMap(({ data }) => data.resets.flatMap(spawnPlaces))) {
      appendTo(this.roomsBySpawn, `${kind} ${vnum}`, room);
      const data = kind === 'object' ? world.objectPrototypes.get(vnum)?.data : undefined;
      if (data?.type === 'portal' && data.to !== undefined) appendTo(portals, room, data.to);
    }
    this.explore(portals);
  }

  exists(kind: RecordKind, vnum: number): boolean {
    const { rooms, mobPrototypes, objectPrototypes } = this.world;
    return { room: rooms, mob: mobPrototypes, object: objectPrototypes }[kind].has(vnum);
  }

  /** Where resets put it. */
  spawnRooms(kind: 'mob' | 'object', vnum: number): number[] {
    return this.roomsBySpawn.get(`${kind} ${vnum}`) ?? [];
  }

  private explore(portals: Map<number, number[]>): void {
    const { reachable, world } = this;
    const reach = (vnum: number | undefined) =>
      vnum !== undefined && world.rooms.has(vnum) && reachable.add(vnum);
    [world.startRoom.vnum, ...this.conjured].forEach(reach);
    // A set is iterated in the order of insertion, so it is the queue too.
    for (const vnum of reachable) {
      const room = world.rooms.get(vnum);
      for (const { data } of room?.exits ?? []) if (!data.flags.includes('window')) reach(data.to);
      reach(room?.data.teleport?.to);
      portals.get(vnum)?.forEach(reach);
    }
  }
}

const MOST_ROOMS_NAMED = 12;

/** Real worlds have many such rooms, so each area gets one warning. */
export function checkReach(areas: LoadedArea[], folder: string, { world, reachable }: Survey): Problem[] {
  // The room after a pet shop holds its stock.
  const isBackstage = (vnum: number) =>
    world.rooms.get(vnum)?.is('immortal') || world.rooms.get(vnum - 1)?.is('petshop');

  return areas.flatMap(({ file, data, lineOf }): Problem[] => {
    const vnums = data.closed ? [] : Object.keys(data.rooms).map(Number);
    const lost = vnums.filter((vnum) => !reachable.has(vnum) && !isBackstage(vnum));
    if (lost[0] === undefined) return [];
    const named =
      lost.slice(0, MOST_ROOMS_NAMED).join(', ') + (lost.length > MOST_ROOMS_NAMED ? ', ...' : '');
    const message = `${counted(lost.length, 'room')} cannot be reached from the start room (${world.startRoom.vnum}): ${named}`;
    return [
      {
        severity: 'warning',
        file: join(folder, file),
        line: lineOf(['rooms', lost[0]]),
        message,
      },
    ];
  });
}
