import type { Direction, DoorState, ItemType } from '../../content/vocabulary.ts';
import type { ObjectData } from '../../content/areas/schema.ts';
import { optionalVnum, type AreFile } from './are-file.ts';
import { names } from './meanings.ts';
import { diceText } from './mobs.ts';
import type { Row } from './row.ts';
import { spellsIn } from './spells.ts';

const ATTACKS =
  names(`hit slice stab slash whip claw blast pound crush grep bite pierce suction bolt arrow dart
  stone pea`);
const LIQUIDS = `water, beer, wine, ale, dark ale, whisky, lemonade, firebreather, local specialty,
  slime mold juice, milk, tea, coffee, blood, salt water, cola`.split(/,\s+/);

const CONTAINER = { closeable: 1, pickproof: 2, closed: 4, locked: 8 };
const LEVER = { firstDirection: 1 << 3, door: 1 << 9 };
const LEVER_DIRECTIONS: Direction[] = ['north', 'south', 'east', 'west', 'up', 'down'];
/** ROM's gold coin, in the silver coins that its prices are in. */
const ROM_GOLD = 100;

/** What an object's numbered values mean. SMAUG may name the spells on a line of their own. */
export function itemValues(
  file: AreFile,
  type: ItemType,
  values: Row,
  spellNames?: Row,
): Partial<ObjectData> {
  const amount = (column: number) => Math.max(0, values.number(column));
  const spells = (columns: number[]) =>
    spellNames?.words.length ? spellsIn(file, spellNames, [0, 1, 2, 3]) : spellsIn(file, values, columns);
  const isRom = file.dialect === 'rom';
  const poisoned = values.number(3) !== 0 || undefined;

  switch (type) {
    case 'light': {
      const hours = values.number(2);
      return { hours: hours < 0 || (isRom && hours === 999) ? undefined : hours };
    }
    case 'scroll':
    case 'potion':
    case 'pill':
      return { spell_level: amount(0), spells: spells(isRom ? [1, 2, 3, 4] : [1, 2, 3]) };
    case 'wand':
    case 'staff':
      return { spell_level: amount(0), charges: amount(2), spells: spells([3]) };
    case 'weapon':
      return {
        damage: file.dialect === 'merc' ? undefined : diceText([amount(1), amount(2), 0]),
        attack: attackIn(values, 3),
      };
    case 'armor':
      return { armor: protection(file, values) };
    case 'container':
      return { capacity: amount(0), ...lid(values.number(1)), key: optionalVnum(values.number(2)) };
    case 'drink':
      return { capacity: amount(0), sips: amount(1), liquid: liquidIn(values, 2), poisoned };
    case 'fountain':
      return { liquid: liquidIn(values, 2) };
    case 'food':
      return { hours: amount(0), poisoned };
    case 'money':
      return { coins: amount(0) + (isRom ? amount(1) * ROM_GOLD : 0) };
    case 'portal':
      return { to: isRom ? optionalVnum(values.number(3)) : undefined };
    case 'lever':
      return lever(file, values);
    default:
      return {};
  }
}

export function attackIn(row: Row, column: number): string | undefined {
  const attack = row.isNumber(column) ? ATTACKS[row.number(column)] : row.word(column).toLowerCase();
  return attack === 'none' || attack === '' ? undefined : attack;
}

function liquidIn(row: Row, column: number): string {
  return (row.isNumber(column) ? LIQUIDS[row.number(column)] : row.word(column).toLowerCase()) || 'water';
}

/** Merc derives it from the level, and so does SMAUG for 0. ROM has one for each kind of weapon. */
function protection(file: AreFile, values: Row): number | undefined {
  if (file.dialect === 'rom') return Math.round((values.number(0) + values.number(1) + values.number(2)) / 3);
  return (file.dialect === 'smaug' && values.number(0)) || undefined;
}

function lid(bits: number): { lid?: DoorState; flags: ObjectData['flags'] } {
  const flags: ObjectData['flags'] = bits & CONTAINER.pickproof ? ['pickproof'] : [];
  if (bits & CONTAINER.closed) return { lid: bits & CONTAINER.locked ? 'locked' : 'closed', flags };
  return { lid: bits & CONTAINER.closeable ? 'open' : undefined, flags };
}

function lever(file: AreFile, values: Row): Partial<ObjectData> {
  const bits = values.number(0);
  const direction = LEVER_DIRECTIONS.find((_direction, index) => bits & (LEVER.firstDirection << index));
  if (bits & LEVER.door && direction) return { to: optionalVnum(values.number(1)), direction };
  if (bits >= LEVER.door) file.omit(values.line, 'parts of objects', 'levers that do not work a door');
  return {};
}
