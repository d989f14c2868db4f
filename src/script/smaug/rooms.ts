import { DIRECTIONS, SHORT_DIRECTION } from '../../content/vocabulary.ts';
import { findPath } from '../../rules/movement/paths.ts';
import { speedwalk } from '../../rules/movement/speedwalks.ts';
import { LuaTable, results } from '../../vm/index.ts';
import type { Room } from '../../world/room.ts';
import * as act from '../door/actions.ts';
import { type Call, raise } from '../door/call.ts';
import { declare, type Parameter, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { asNumber, integer, optional, text, within } from '../door/parameters.ts';
import { handleIfAny } from '../objects/handles.ts';
import { exitBits } from './numbers.ts';
import { areaInfo, roomInfo } from './tables.ts';
import { anyArea, direction, findArea, requiredRoom, room, roomByVnum, roomVnum } from './targets.ts';

const LOCKED = 4;
const WORK_PER_EXIT = 100;
const WORK_PER_ROOM_SEARCHED = 33;
/** As many as one call can pay for, with work to spare. */
const MOST_ROOMS_SEARCHED = 30_000;

const TRAP_KINDS = [
  'choking gas',
  'a dart',
  'a needle',
  'a dagger',
  'an arrow',
  'stinging smoke',
  'drowsy fumes',
  'a jet of flame',
  'a blast',
  'a spray of acid',
  'a shock',
  'a blade',
];

const roomToChange = { ...requiredRoom, optional: false };

const doorLetters = expecting(text, {
  pattern: { source: '^[cls]*$', complaint: 'should be of the letters c, l and s' },
});

export const goals: Parameter<Set<number | undefined>> = {
  type: 'integer|integer[]',
  expects: () => ({ vnum: 'room', isLookup: true, orMany: true }),
  read(args) {
    const value = args.peek();
    if (!(value instanceof LuaTable)) return new Set([roomVnum.read(args)]);
    args.take();
    return new Set(
      value.list().map((goal) => asNumber(goal) ?? args.reject('a list of room vnums expected')),
    );
  },
};

/** `exits` is keyed by letters, and a metatable lets it be indexed by direction number without `pairs` seeing both. */
function roomTable({ script, services, lua }: Call, room: Room) {
  lua.charge(WORK_PER_EXIT * (1 + room.exits.length));
  const { state } = script;
  const info = roomInfo(room, services.vnums);
  const holder = state.newTable();
  holder.set('exits', info.exits);
  const exits = holder.get('exits');
  if (exits instanceof LuaTable) {
    const byNumber = room.exits.map(
      ({ direction }) => [DIRECTIONS.indexOf(direction), exits.get(SHORT_DIRECTION[direction])] as const,
    );
    exits.setMetatable({ __index: new Map(byNumber) });
  }
  return Object.assign(info, { exits });
}

export const rooms: Topic = {
  title: 'Rooms and areas',
  functions: [
    declare({
      name: 'get_room',
      params: { room: roomByVnum },
      returns: 'mud.Room?',
      doc: 'The live room of a vnum, by default the current one. Inside an instance, that is its own copy.',
      run: (_call, { room }) => handleIfAny(room) ?? null,
    }),
    declare({
      name: 'room_info',
      params: { room },
      returns: 'mud.RoomInfo?',
      doc: 'A copy of the facts about a room.',
      run: (call, { room }) => room && roomTable(call, room),
    }),
    declare({
      name: 'room_name',
      params: { room },
      returns: 'string?, string?',
      doc: "A room's name and description.",
      run: (_call, { room }) => room && results(room.data.name, room.data.description),
    }),
    declare({
      name: 'room_exits',
      params: { room, mask: optional(integer) },
      returns: 'table<string, integer>?',
      doc: 'Where each exit leads, such as `{ n = 3001 }`, leaving out those with any bit of the mask: 1 door, 2 closed, 4 locked, 8 secret.',
      run(_call, { room, mask = 0 }) {
        const exits = room?.exits.filter((exit) => mask === 0 || (exitBits(exit) & mask) === 0);
        return exits && new Map(exits.map(({ direction, data }) => [SHORT_DIRECTION[direction], data.to]));
      },
    }),
    declare({
      name: 'find_path',
      params: {
        to: goals,
        from: roomByVnum,
        mask: optional(integer),
        most_rooms: optional(within(1, MOST_ROOMS_SEARCHED)),
      },
      returns: 'string[]?, string?, integer[]?',
      doc: `The shortest way to a room, or to the nearest of several: its directions, a speedwalk such as \`u 2s (ne)\`, and the vnums along it. Nothing if there is none among the nearest \`most_rooms\`, which is at most ${MOST_ROOMS_SEARCHED}. The mask is as for \`room_exits\`, and by default avoids locked doors.`,
      run({ world, lua }, { to, from, mask = LOCKED, most_rooms = MOST_ROOMS_SEARCHED }) {
        const isGoal = ({ vnum }: Room) => {
          lua.charge(WORK_PER_ROOM_SEARCHED);
          return to.has(vnum);
        };
        const path =
          from &&
          findPath(world, from, isGoal, {
            passable: (exit) => (exitBits(exit) & mask) === 0,
            mostRooms: most_rooms,
          });
        if (!path) return undefined;
        const directions = path.map(({ exit }) => exit.direction);
        return results(
          directions.map((each) => SHORT_DIRECTION[each]),
          speedwalk(directions),
          path.map((step) => step.room.vnum),
        );
      },
    }),
    declare({
      name: 'set_exit_state',
      params: { room: roomToChange, direction, letters: optional(doorLetters) },
      doc: 'Sets a door, on both sides: `c` closed, `l` locked, and with neither, open. `s` hides the exit on this side.',
      run(call, { room, direction, letters = '' }) {
        const exit = room.exit(direction) ?? raise(`Room ${room.vnum} has no exit ${direction}`);
        if (/[^cls]/i.test(letters))
          raise(`Bad exit state '${letters.slice(0, 20)}': use the letters c, l and s`);
        const state = /l/i.test(letters) ? 'locked' : /c/i.test(letters) ? 'closed' : 'open';
        if (state !== 'open' && !exit.data.door)
          raise(`The exit ${direction} of room ${room.vnum} has no door`);
        act.changeExit(call, room, exit, state, /s/i.test(letters));
      },
    }),
    declare({
      name: 'randomize_exits',
      params: { room: roomToChange, count: within(0, DIRECTIONS.length) },
      doc: "Shuffles a room's first `count` directions, from north on: 4 for a flat maze, 6 with up and down.",
      run: (call, { room, count }) => act.shuffle(call, room, count),
    }),
    declare({
      name: 'make_trap',
      params: {
        room: roomToChange,
        charges: integer,
        kind: integer,
        level: within(0, 1000),
        triggers: integer,
      },
      doc: `Sets a room's trap, which does one to two times its level in damage to a mortal. Kinds from 1 are: ${TRAP_KINDS.join(', ')}. Triggers add up: 4 on entering, 8 on leaving.`,
      run: (call, { room, charges, kind, level, triggers }) =>
        act.layTrap(call, room, {
          charges,
          level,
          noun: TRAP_KINDS[kind - 1] ?? 'a snare',
          onEntering: (triggers & 4) !== 0,
          onLeaving: (triggers & 8) !== 0,
        }),
    }),
    declare({
      name: 'area_list',
      returns: 'string[]',
      doc: 'The file name of each area.',
      run: ({ world }) => [...world.areas.keys()],
    }),
    declare({
      name: 'area_info',
      params: { file: anyArea },
      returns: 'mud.AreaInfo?',
      doc: 'A copy of the facts about an area. The case and ending of the name do not matter, so `haon.are` finds `haon.yaml`.',
      run(call, { file }) {
        const area = findArea(call, file);
        call.lua.charge(area ? Object.keys(area.data.rooms).length * 20 : 0);
        return area && areaInfo(area === call.zone.area ? call.zone : area.shared);
      },
    }),
  ],
};
