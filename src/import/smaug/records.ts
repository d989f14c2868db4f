import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { matchRows } from '../are/layout.ts';
import { readList } from '../are/lists.ts';
import { damageKinds } from '../are/meanings.ts';
import { readMobTexts, sexOf, tradedTypes } from '../are/mobs.ts';
import { programParts } from '../are/programs.ts';
import { SMAUG_ATTACKS, SMAUG_DEFENCES, smaugProwess } from '../are/prowess.ts';
import { readBody } from '../are/records.ts';
import { addResetLine } from '../are/resets.ts';
import { readRoom } from '../are/rooms.ts';
import { namesOfBits } from '../are/tables.ts';
import { flagsOfMob } from '../merc/records.ts';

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
  file.store(place, mobSchema, {
    ...texts,
    ...flagsOfMob(file, row('flags')),
    ...smaugProwess(file, place.line, {
      level: level.number(0),
      thac0: level.number(1),
      armor: level.number(2),
      gold: row('gold').number(0),
      hit,
      damage,
      attacks: race.number(6),
      hitroll: combat.number(0),
      damroll: combat.number(1),
      attributes: row('attributes').words.map(Number),
      tactics: [
        ...namesOfBits(combat.bits(6), SMAUG_ATTACKS),
        ...namesOfBits(combat.bits(7), SMAUG_DEFENCES),
      ],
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
