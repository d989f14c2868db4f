/** Records that the format allows, and that will not work as their builder must have meant. */
import type { Problem } from '../base/problem.ts';
import { type LoadedArea, Warnings } from '../content/areas/loaded-area.ts';
import type { AreaData, ExitData, ObjectData, ResetData } from '../content/areas/schema.ts';
import { formatFault, type Path } from '../content/schema-faults.ts';
import { DIRECTIONS, OPPOSITE, TYPES_WITH_SPELLS, WEAR_SLOTS, type WearSlot } from '../content/vocabulary.ts';
import { slotsFor } from '../rules/items/equipment.ts';
import type { World } from '../world/world.ts';

interface Oversight {
  path: Path;
  /** Those of one topic are listed as one. */
  topic: string;
  message: string;
  /** Old servers' worlds are full of these, on purpose. */
  isHabit?: boolean;
}

function inObject(vnum: string, object: ObjectData, world: World): Oversight[] {
  const { type, wear, spells = [], lid, key, to, direction, flags } = object;
  const isScenery = flags.includes('notake');
  const isDevice = type === 'wand' || type === 'staff';
  const door = type === 'lever' && to && direction ? world.rooms.get(to)?.data.exits[direction]?.door : true;
  const cases: [isSo: unknown, field: string, message: string, isHabit?: true][] = [
    [
      isDevice && !isScenery && wear.length === 0,
      'wear',
      `this ${type} cannot be held, so it cannot be used. Add "hold"`,
    ],
    [
      type === 'weapon' && !isScenery && !wear.includes('wield') && !wear.includes('missile_wield'),
      'wear',
      'this weapon cannot be wielded. Add "wield"',
    ],
    [
      type === 'armor' && !isScenery && wear.length === 0,
      'wear',
      'this armour cannot be worn anywhere',
      true,
    ],
    [TYPES_WITH_SPELLS.includes(type) && spells.length === 0, 'spells', `this ${type} has no spell`, true],
    [type === 'portal' && to === undefined, 'to', 'this portal leads nowhere', true],
    [key !== undefined && lid === undefined, 'key', 'it has a key, and no lid to lock', true],
    [
      !door && world.rooms.has(to ?? 0),
      'direction',
      `room ${to} has no door that way for this lever to work`,
      true,
    ],
  ];
  return cases
    .filter(([isSo]) => isSo)
    .map(([, field, message, isHabit]) => ({
      path: ['objects', vnum, field],
      topic: type + field,
      message,
      isHabit,
    }));
}

function inExit(from: number, path: Path, exit: ExitData, back: ExitData | undefined): Oversight[] {
  const found = (topic: string, message: string, isHabit?: true) => [{ path, topic, message, isHabit }];
  if (!exit.door)
    return exit.key === undefined ? [] : found('key', 'it has a key, and no door to lock', true);
  if (back?.to !== from) return [];
  const side = `from room ${exit.to}`;
  if (!back.door) return found('one side', `this door is on one side only: the way back ${side} has none`);
  // Both sides would otherwise tell of the same difference.
  if (from > (exit.to ?? 0) || back.door === exit.door) return [];
  return found('state', `this door is ${exit.door} from here, and ${back.door} ${side}`, true);
}

function inRooms(rooms: AreaData['rooms'], world: World): Oversight[] {
  return Object.entries(rooms).flatMap(([vnum, { exits }]) =>
    DIRECTIONS.flatMap((direction) => {
      const exit = exits[direction];
      const back = world.rooms.get(exit?.to ?? 0)?.data.exits[OPPOSITE[direction]];
      return exit ? inExit(Number(vnum), ['rooms', vnum, 'exits', direction], exit, back) : [];
    }),
  );
}

const placeOf = (slot: WearSlot) => (slot === 'dual_wield' ? 'wield' : slot.replace(/\d$/, ''));

function inReset(reset: ResetData, index: number, world: World): Oversight[] {
  if (!('mob' in reset)) return [];
  return WEAR_SLOTS.flatMap((slot) => {
    const vnum = reset.wears[slot]?.object ?? 0;
    const prototype = world.objectPrototypes.get(vnum);
    const place = placeOf(slot);
    if (!prototype || slotsFor(prototype).some((fit) => placeOf(fit) === place)) return [];
    const lack = place === 'light' ? 'is not a light' : `has no wear place "${place}"`;
    const message = `object ${vnum} ${lack}, so a player who takes it cannot use it so`;
    return { path: ['resets', index, 'wears', slot], topic: 'worn', message, isHabit: place !== 'wield' };
  });
}

/** The file is named as within the folder of areas. */
export function checkOversights({ file, data, lineOf }: LoadedArea, world: World): Problem[] {
  const isImported = data.family !== 'moonkeep';
  const warnings = new Warnings(file);
  const oversights = [
    ...Object.entries(data.objects).flatMap(([vnum, object]) => inObject(vnum, object, world)),
    ...inRooms(data.rooms, world),
    ...data.resets.flatMap((reset, index) => inReset(reset, index, world)),
  ];
  for (const { path, topic, message, isHabit } of oversights) {
    const text = formatFault({ path, message });
    if (!isImported || !isHabit) warnings.add(lineOf(path), isImported ? topic : text, text);
  }
  return warnings.problems();
}
