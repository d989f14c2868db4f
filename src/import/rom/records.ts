import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { attackIn } from '../are/item-values.ts';
import { matchRows } from '../are/layout.ts';
import { affects, damageKinds, mobFlags } from '../are/meanings.ts';
import { alignmentOf, diceText, positionOf, readMobTexts, sexOf } from '../are/mobs.ts';
import { type Apply, applyPart, storeObject } from '../are/objects.ts';
import { programParts } from '../are/programs.ts';
import { romProwess } from '../are/prowess.ts';
import { extraPart, readBody } from '../are/records.ts';
import { readRoom } from '../are/rooms.ts';
import { Row } from '../are/row.ts';
import { nameOf, namesOfBits } from '../are/tables.ts';

export function readRomMob(file: AreFile, place: RecordPlace): void {
  const { tables, columns } = file.dialect;
  const texts = readMobTexts(file);
  const race = file.phrase(file.scanner.readOptionalText()).toLowerCase();
  const removed = new Map<string, bigint>();
  const remove = ([, set = '']: string[]) =>
    removed.set(set, (removed.get(set) ?? 0n) | file.scanner.readRow().bits(0));
  const rows = readBody(file, place, [
    [/^F\s+(act|aff|off|imm|res|vul|for|par)\w*(?=\s+\S+$)/, remove],
    ...programParts(file, place),
  ]);
  const row = matchRows(file, place, rows, columns.mob);
  const [flags, level, armor, position] = [row('flags'), row('level'), row('armor'), row('position')];
  const [hit, , damage] = level.dice();
  const named = (set: string, bits: bigint, table: string[]) =>
    namesOfBits(bits & ~(removed.get(set) ?? 0n), table);
  const raceFlags = Row.parse(place.line, tables.raceFlags.get(race) ?? '');
  const inborn = (column: number) => raceFlags.bits(column);
  const resistance = (set: string, column: number) =>
    damageKinds(
      file,
      place.line,
      named(set, row('resistances').bits(column) | inborn(column), tables.damageKinds),
    );
  const acts = named('act', flags.bits(0), tables.mobFlags);

  file.store(place, mobSchema, {
    ...texts,
    race: race || undefined,
    flags: mobFlags(file, flags.line, race === 'school monster' ? [...acts, 'noalign'] : acts),
    affects: affects(file, flags.line, named('aff', flags.bits(1) | inborn(0), tables.affects)),
    alignment: alignmentIn(flags),
    level: Math.max(0, level.number(0)),
    hitroll: level.number(1),
    hit: diceText(hit),
    ...romProwess(file, place.line, {
      level: level.number(0),
      damage,
      race,
      size: row('body').word(2),
      flags: acts,
      offences: row('resistances').bits(0),
      removed: removed.get('off') ?? 0n,
    }),
    attack: attackIn(file, level, level.shape.lastIndexOf('d') + 1),
    // Written in tens, against piercing, bashing and slashing.
    armor: armor.isNumber(2)
      ? Math.round(((armor.number(0) + armor.number(1) + armor.number(2)) * 10) / 3)
      : undefined,
    immune: resistance('imm', 1),
    resistant: resistance('res', 2),
    susceptible: resistance('vul', 3),
    position: positionOf(position.word(0)),
    sex: sexOf(position.word(2)),
    gold: Math.max(0, position.number(3)),
  });
}

/** It follows the flags, of which some games have more than two columns, and is not the last column. */
function alignmentIn(row: Row): number {
  for (let column = 2; column < row.words.length - 1; column++) {
    const number = row.isNumber(column) ? row.number(column) : 0;
    if (number !== 0 && (column === 2 || Math.abs(number) <= 1000)) return alignmentOf(number);
  }
  return 0;
}

export function readRomObject(file: AreFile, place: RecordPlace): void {
  const { scanner } = file;
  const { tables, columns } = file.dialect;
  const texts = { keywords: scanner.readName(), short: scanner.readName(), long: scanner.readText() };
  scanner.readOptionalText(); // Its material.
  const applies: Apply[] = [];
  const extras = new Map<string, string>();
  const readGrant = (_start: unknown, line: number) => {
    if (!/^[A-Z](?:\s+-?\d+){2}\s/.test(scanner.peek())) return file.passOver(line, 'objects', 'F');
    const row = scanner.readRow();
    const isAffect = row.word(0) === 'A';
    if (!isAffect) file.omit(line, 'modifiers on objects', 'resistances');
    applies.push({
      location: row.number(1),
      modifier: row.number(2),
      affectBits: isAffect ? row.bits(3) : 0n,
    });
  };
  const rows = readBody(file, place, [
    applyPart(file, applies),
    extraPart(file, extras),
    [/^F(?=$|\s+[AIRV](?:\s+\S+){3}$)/, readGrant],
    ...programParts(file, place),
  ]);
  const row = matchRows(file, place, rows, columns.object);
  const [type, cost] = [row('type'), row('cost')];
  // Games that ran out of object flags put another column of them before the wear flags.
  const wearColumn = Math.max(2, type.shape.lastIndexOf('w'));
  storeObject(file, place, {
    ...texts,
    type: type.isNumber(0) ? nameOf(type.number(0), tables.itemTypes) : type.word(0).toLowerCase() || 'none',
    flags: namesOfBits(type.bits(1), tables.objectFlags),
    wear: namesOfBits(type.bits(wearColumn), tables.wearFlags),
    values: row('values'),
    coinsInValues: true,
    level: cost.number(0),
    // Written in tenths of a pound.
    weight: Math.round(cost.number(1) / 10),
    cost: cost.number(2),
    applies,
    extras,
  });
}

export function readRomRoom(file: AreFile, place: RecordPlace): void {
  const omit = (what: string) => (_start: unknown, line: number) => file.omit(line, 'parts of rooms', what);
  readRoom(file, place, [
    [/^(?:[HM]\s+-?\d+\s*){1,2}$/, omit('healing rates')],
    [/^[CO]\s[^~]*~$/, omit('clans and owners')],
    ...programParts(file, place),
  ]);
}
