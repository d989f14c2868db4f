import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import type { Fields } from '../are/fields.ts';
import { readRecord } from '../are/layout.ts';
import { readList } from '../are/lists.ts';
import { damageKinds } from '../are/meanings.ts';
import { tradedTypes } from '../are/mobs.ts';
import { programParts } from '../are/programs.ts';
import { SMAUG_ATTACKS, SMAUG_DEFENCES, smaugProwess } from '../are/prowess.ts';
import { addResetLine } from '../are/resets.ts';
import { readRoom } from '../are/rooms.ts';
import { namesOfBits } from '../are/tables.ts';
import { basicsOfMob } from '../merc/records.ts';

export function readSmaugMob(file: AreFile, place: RecordPlace): void {
  const { tables, columns } = file.dialect;
  const fields = readRecord(file, place, columns.mob, programParts(file, place));
  const resistance = (name: string) =>
    damageKinds(file, fields.row(name).line, namesOfBits(fields.bits(name), tables.damageKinds));
  const named = (name: string, table: string[]) =>
    table[fields.number(name)]?.replace(/^-$/, '') || undefined;
  file.store(place, mobSchema, {
    ...basicsOfMob(file, fields),
    ...smaugProwess(file, place.line, {
      ...fightingNumbers(fields),
      hit: fields.dice('hit'),
      damage: fields.dice('damage'),
      tactics: [
        ...namesOfBits(fields.bits('offences'), SMAUG_ATTACKS),
        ...namesOfBits(fields.bits('defences'), SMAUG_DEFENCES),
      ],
    }),
    position: tables.positions.get(fields.number('position')),
    race: named('race', tables.races),
    class: fields.has('class') ? named('class', tables.classes) : 'warrior',
    resistant: resistance('resistant'),
    immune: resistance('immune'),
    susceptible: resistance('susceptible'),
  });
}

/** Those that both of SMAUG's formats write alike. */
export function fightingNumbers(fields: Fields) {
  return {
    level: fields.number('level'),
    thac0: fields.number('thac0'),
    armor: fields.number('armor'),
    gold: fields.number('gold'),
    // AFKMud counts the first blow too, and writes a fraction.
    attacks: fields.number('attacks') || Math.max(0, (Number.parseInt(fields.word('all_attacks')) || 0) - 1),
    hitroll: fields.number('hitroll'),
    damroll: fields.number('damroll'),
    attributes: fields.numbers('attribute'),
  };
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
