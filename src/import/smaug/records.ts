import { type MobData, mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { matchRows } from '../are/layout.ts';
import { readList } from '../are/lists.ts';
import { damageKinds } from '../are/meanings.ts';
import { diceText, readMobTexts, sexOf, tradedTypes } from '../are/mobs.ts';
import { programParts } from '../are/programs.ts';
import { readBody } from '../are/records.ts';
import { addResetLine } from '../are/resets.ts';
import { readRoom } from '../are/rooms.ts';
import type { WrittenDice } from '../are/row.ts';
import { namesOfBits } from '../are/tables.ts';
import { flagsOfMob } from '../merc/records.ts';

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

export function readSmaugMob(file: AreFile, place: RecordPlace): void {
  const { tables, columns } = file.dialect;
  const texts = readMobTexts(file);
  const row = matchRows(file, place, readBody(file, place, programParts(file, place)), columns.mob);
  const [level, race, combat] = [row('level'), row('race'), row('combat')];
  const [hit, damage] = level.dice();
  const resistance = (column: number) =>
    damageKinds(file, combat.line, namesOfBits(combat.bits(column), tables.damageKinds));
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
    position: tables.positions.get(row('position').number(0)),
    sex: sexOf(row('position').word(2)),
    race: named(0, tables.races),
    class: race.words.length > 0 ? named(1, tables.classes) : 'warrior',
    resistant: resistance(3),
    immune: resistance(4),
    susceptible: resistance(5),
  });
}

export function readSmaugRoom(file: AreFile, place: RecordPlace): void {
  readRoom(file, place, [
    [/^R(?=\s+[A-Z](?:\s+-?\d+){3})/, () => addResetLine(file, file.scanner.readRow(), { inRoom: true })],
    [/^M(?:\s+-?\d+){3}.*/, (_start, line) => file.omit(line, 'parts of rooms', 'map cells')],
    ...programParts(file, place),
  ]);
}

export function readRepairs(file: AreFile): void {
  readList(file, '#REPAIRS', (row) => {
    if (!row.isNumber(0)) return false;
    file.mobRoles.push({
      vnum: row.number(0),
      line: row.line,
      fields: { repairs: tradedTypes(file, row.from(1), 3) },
    });
    return true;
  });
}
