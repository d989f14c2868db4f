import type { ObjectData } from '../../content/areas/schema.ts';
import { type Direction, type DoorState, type ItemType, WEAPON_FLAGS } from '../../content/vocabulary.ts';
import { type AreFile, optionalVnum } from './are-file.ts';
import { objectFlags } from './meanings.ts';
import { diceText } from './mobs.ts';
import type { Row } from './row.ts';
import { names, namesOfBits } from './tables.ts';

const CONTAINER = { closeable: 1, pickproof: 2, closed: 4, locked: 8 };
const LEVER = { firstDirection: 1 << 3, door: 1 << 9 };
const LEVER_DIRECTIONS: Direction[] = ['north', 'south', 'east', 'west', 'up', 'down'];

/** Any other class of weapon is exotic, and needs no skill. */
const ROM_WEAPON_SKILLS = new Map([
  ...names('sword mace dagger axe flail whip polearm spear').map((name) => [name, name] as const),
  ['staff', 'spear'],
]);

/** What an object's numbered values mean. SMAUG may name the spells on a line of their own. */
export function itemValues(
  file: AreFile,
  type: ItemType,
  values: Row,
  spellNames?: Row,
): Partial<ObjectData> {
  const amount = (column: number) => Math.max(0, values.number(column));
  const spells = (slots: number[]) =>
    spellNames?.words.length ? spellsIn(file, spellNames, [0, 1, 2, 3]) : spellsIn(file, values, slots);
  const { values: columns } = file.dialect.columns;
  const poisoned = values.number(3) !== 0 || undefined;

  switch (type) {
    case 'light': {
      const hours = values.number(2);
      return { hours: hours < 0 || hours === file.dialect.quirks.endlessLight ? undefined : hours };
    }
    case 'scroll':
    case 'potion':
    case 'pill':
      return { spell_level: amount(0), spells: spells(columns.spells) };
    case 'wand':
    case 'staff':
      return { spell_level: amount(0), charges: amount(2), spells: spells([3]) };
    case 'weapon':
      return {
        damage: blowIn(file, values),
        attack: attackIn(file, values, 3),
        skill: ROM_WEAPON_SKILLS.get(values.word(0).toLowerCase()),
        flags: weaponFlagsIn(file, values),
      };
    case 'armor':
      return { armor: protection(file, values) };
    case 'container':
      return { capacity: amount(0), ...lid(values.number(1)), key: optionalVnum(values.number(2)) };
    case 'drink':
      return { capacity: amount(0), sips: amount(1), liquid: liquidIn(file, values, 2), poisoned };
    case 'fountain':
      return { liquid: liquidIn(file, values, 2) };
    case 'food':
      return { hours: amount(0), poisoned };
    case 'money':
      return { coins: columns.coinWorth.reduce((sum, worth, column) => sum + amount(column) * worth, 0) };
    case 'portal':
      return {
        to: columns.portalRoom === undefined ? undefined : optionalVnum(values.number(columns.portalRoom)),
      };
    case 'lever':
      return lever(file, values);
    default:
      return {};
  }
}

/** Nothing if it follows from the level. */
export function blowIn({ dialect }: AreFile, values: Row): string | undefined {
  const { weaponDice } = dialect.columns.values;
  return weaponDice && diceText([values.number(weaponDice[0]), values.number(weaponDice[1]), 0]);
}

function weaponFlagsIn(file: AreFile, values: Row): ObjectData['flags'] {
  const { weaponFlags: column } = file.dialect.columns.values;
  if (column === undefined) return [];
  return objectFlags(file, values.line, namesOfBits(values.bits(column), WEAPON_FLAGS));
}

export function attackIn(file: AreFile, row: Row, column: number): string | undefined {
  const { attacks } = file.dialect.tables;
  const attack = row.isNumber(column) ? attacks[row.number(column)] : row.word(column).toLowerCase();
  return attack === 'none' || attack === '' ? undefined : attack;
}

function liquidIn(file: AreFile, row: Row, column: number): string {
  const { liquids } = file.dialect.tables;
  return (row.isNumber(column) ? liquids[row.number(column)] : row.word(column).toLowerCase()) || 'water';
}

/** Nothing if it follows from the level. */
function protection({ dialect: { columns, quirks } }: AreFile, values: Row): number | undefined {
  const { armor } = columns.values;
  const total = armor.reduce((sum, column) => sum + values.number(column), 0);
  if (total === 0) return quirks.armorFromLevel ? undefined : 0;
  return Math.round(total / armor.length);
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

/** One spell goes by different names in different dialects. */
const SYNONYMS = new Map([
  ['invisibility', 'invis'],
  ['protection evil', 'protection'],
  ['kindred strength', 'giant strength'],
  ['color spray', 'colour spray'],
]);

/** The spells in some columns of a row, each given by name or by slot. */
function spellsIn(file: AreFile, row: Row, columns: number[]): string[] {
  return columns.flatMap((column) => {
    if (row.isNumber(column)) return spellOfSlot(file, row.line, row.number(column));
    const name = row.word(column).toLowerCase();
    return ['', 'none', 'reserved'].includes(name) ? [] : [SYNONYMS.get(name) ?? name];
  });
}

function spellOfSlot(file: AreFile, line: number, slot: number): string[] {
  const name = file.dialect.tables.spells.get(slot);
  if (name === undefined && slot > 0) file.omit(line, 'spells on items', `slot ${slot}`);
  return name === undefined ? [] : [name];
}
