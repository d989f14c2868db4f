import { clamp } from '../../base/clamp.ts';
import type { Position } from '../../content/vocabulary.ts';
import { mobSchema, type MobData } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { programParts } from '../are/programs.ts';
import { matchRows, shape } from '../are/layout.ts';
import { readList } from '../are/lists.ts';
import { damageKinds, names, namesOfBits } from '../are/meanings.ts';
import { flagsOfMob, MERC_MOB, MERC_OBJECT, readMercObject } from '../merc/records.ts';
import { diceText, readMobTexts, sexOf, tradedTypes } from '../are/mobs.ts';
import { readBody, recordSection } from '../are/records.ts';
import { addResetLine } from '../are/resets.ts';
import { readRoom } from '../are/rooms.ts';
import type { WrittenDice, Row } from '../are/row.ts';
import type { Sections } from '../are/sections.ts';
import { SMAUG } from '../are/tables.ts';

/** A mob whose letter is not S has these four lines more. */
const MOB = {
  ...MERC_MOB,
  attributes: shape('attributes', 'n{7}', { loose: 'n{5}', optional: true }),
  saves: shape('saves', 'n{5}', { optional: true }),
  race: shape('race and class', 'n{7}', { optional: true }),
  combat: shape('hitroll and resistances', 'n{8}', { optional: true }),
};
const OBJECT = {
  ...MERC_OBJECT,
  type: shape('type and flags', 'nffn{0,2}'),
  values: shape('values', 'n{4,6}'),
};

const RACES = names(`human elf dwarf halfling pixie vampire half-ogre half-orc half-troll half-elf gith drow
  sea-elf lizardman gnome - - - - troll ant ape baboon bat bear bee beetle boar bugbear cat dog dragon ferret fly
  gargoyle gelatin ghoul gnoll gnome goblin golem gorgon harpy hobgoblin kobold lizardman locust lycanthrope
  minotaur mold mule neanderthal ooze orc rat rustmonster shadow shapeshifter shrew shrieker skeleton slime snake
  spider stirge thoul troglodyte undead wight wolf worm zombie bovine canine feline porcine mammal rodent avis
  reptile amphibian fish crustacean insect spirit magical horse animal humanoid monster god`);
const CLASSES = names('mage cleric thief warrior vampire druid ranger augurer paladin nephandi savage');
/** Numbers from 100 are the later numbering. */
const POSITIONS = new Map<number, Position>([
  [4, 'sleeping'],
  [5, 'resting'],
  [6, 'sitting'],
  [104, 'sleeping'],
  [106, 'resting'],
  [108, 'sitting'],
]);

interface Combat {
  level: number;
  armor: number;
  gold: number;
  hit?: WrittenDice;
  damage?: WrittenDice;
  attacks: number;
  hitroll: number;
  damroll: number;
}

/** In SMAUG, an armour or a number of dice of 0 leaves it to the level. */
export function combatOfMob({
  level,
  armor,
  gold,
  hit,
  damage,
  attacks,
  hitroll,
  damroll,
}: Combat): Partial<MobData> {
  return {
    level: Math.max(0, level),
    armor: armor || undefined,
    gold: Math.max(0, gold),
    hit: diceText(hit),
    damage: damage && diceText([damage[0], damage[1], damage[2] + damroll]),
    attacks: attacks > 0 ? attacks : undefined,
    hitroll,
  };
}

function readMob(file: AreFile, place: RecordPlace): void {
  const texts = readMobTexts(file);
  const row = matchRows(file, place, readBody(file, place, programParts(file, place)), MOB);
  const [level, race, combat] = [row('level'), row('race'), row('combat')];
  const [hit, damage] = level.dice();
  const resistance = (column: number) =>
    damageKinds(file, combat.line, namesOfBits(combat.bits(column), SMAUG.damageKinds));
  const named = (column: number, table: string[]) =>
    table[race.number(column)]?.replace(/^-$/, '') || undefined;
  if (combat.bits(6) || combat.bits(7)) file.omit(combat.line, 'parts of mobs', 'attacks and defences');
  file.store(place, mobSchema, {
    ...texts,
    ...flagsOfMob(file, row('flags')),
    ...combatOfMob({
      level: level.number(0),
      armor: level.number(2),
      gold: row('gold').number(0),
      hit,
      damage,
      attacks: race.number(6),
      hitroll: combat.number(0),
      damroll: combat.number(1),
    }),
    position: POSITIONS.get(row('position').number(0)),
    sex: sexOf(row('position').word(2)),
    race: named(0, RACES),
    class: race.words.length > 0 ? named(1, CLASSES) : 'warrior',
    resistant: resistance(3),
    immune: resistance(4),
    susceptible: resistance(5),
  });
}

function readSmaugRoom(file: AreFile, place: RecordPlace): void {
  readRoom(file, place, [
    [/^R(?=\s+[A-Z](?:\s+-?\d+){3})/, () => addResetLine(file, file.scanner.readRow(), { inRoom: true })],
    [/^M(?:\s+-?\d+){3}.*/, (_start, line) => file.omit(line, 'parts of rooms', 'map cells')],
    ...programParts(file, place),
  ]);
}

/** From the levels that an area suits, which come before those that it admits. */
export function setLevels(file: AreFile, row: Row): void {
  const level = (column: number) => clamp(row.number(column), 0, 1000);
  if (row.isNumber(1)) file.data.levels = [level(0), level(1)];
}

export function setResetMinutes(file: AreFile, minutes: number): void {
  if (minutes > 0 && Number.isFinite(minutes)) file.data.reset_minutes = minutes;
}

/** A stock header section that means nothing here. */
function skipHeader({ scanner }: AreFile): void {
  while (!scanner.atEnd && !scanner.peek().startsWith('#')) scanner.readLine();
}

export const SMAUG_SECTIONS: Sections = {
  AUTHOR: (file) => (file.data.author = file.phrase(file.scanner.readText()) || undefined),
  RESETMSG: (file) => (file.data.reset_message = file.phrase(file.scanner.readText()) || undefined),
  RANGES: (file) => {
    setLevels(file, file.scanner.readRow());
    skipHeader(file);
  },
  FLAGS: (file) => setResetMinutes(file, file.scanner.readRow().number(1)),
  VERSION: skipHeader,
  ECONOMY: skipHeader,
  CLIMATE: skipHeader,
  NEIGHBOR: skipHeader,
  SPELLLIMIT: skipHeader,
  MOBILES: recordSection('mob', readMob),
  OBJECTS: recordSection('object', (file, place) => readMercObject(file, place, OBJECT)),
  ROOMS: recordSection('room', readSmaugRoom),
  REPAIRS: (file) =>
    readList(file, '#REPAIRS', (row) => {
      if (!row.isNumber(0)) return false;
      file.mobRoles.push({
        vnum: row.number(0),
        line: row.line,
        fields: { repairs: tradedTypes(file, row.from(1), 3) },
      });
      return true;
    }),
};
