import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { matchRows } from '../are/layout.ts';
import { affects, mobFlags } from '../are/meanings.ts';
import { alignmentOf, readMobTexts, sexOf } from '../are/mobs.ts';
import { type Apply, applyPart, storeObject } from '../are/objects.ts';
import { programParts } from '../are/programs.ts';
import { extraPart, readBody } from '../are/records.ts';
import { Row } from '../are/row.ts';
import { nameOf, namesOfBits } from '../are/tables.ts';

/** Merc takes no notice of a mob's written gold, but gives it some for each level. */
const GOLD_PER_LEVEL = 10;

/** The first line of a mob's numbers. Alignment comes last before the letter, whatever a game put between. */
export function flagsOfMob(file: AreFile, row: Row) {
  const { tables } = file.dialect;
  const letter = row.shape.indexOf('w', 3);
  return {
    flags: mobFlags(file, row.line, namesOfBits(row.bits(0), tables.mobFlags)),
    affects: affects(file, row.line, namesOfBits(row.bits(1), tables.affects)),
    alignment: alignmentOf(row.number(letter < 0 ? 2 : letter - 1)),
  };
}

/** Merc derives hit points, damage and armour from the level, whatever is written. */
export function readMercMob(file: AreFile, place: RecordPlace, lines = file.dialect.columns.mob): void {
  const texts = readMobTexts(file);
  const row = matchRows(file, place, readBody(file, place, programParts(file, place)), lines);
  const level = Math.max(0, row('level').number(0));
  file.store(place, mobSchema, {
    ...texts,
    ...flagsOfMob(file, row('flags')),
    level,
    gold: level * GOLD_PER_LEVEL,
    sex: sexOf(row('position').word(2)),
  });
}

export function readMercObject(file: AreFile, place: RecordPlace, lines = file.dialect.columns.object): void {
  const { scanner } = file;
  const { tables, columns } = file.dialect;
  const texts = { keywords: scanner.readName(), short: scanner.readName(), long: scanner.readText() };
  if (scanner.readLastText() !== '') file.omit(place.line, 'parts of objects', 'action descriptions');
  const applies: Apply[] = [];
  const extras = new Map<string, string>();
  const rows = readBody(file, place, [
    applyPart(file, applies),
    extraPart(file, extras),
    ...programParts(file, place),
  ]);
  const row = matchRows(file, place, rows.map(withoutTildes), lines);
  storeObject(file, place, {
    ...texts,
    type: nameOf(row('type').number(0), tables.itemTypes),
    flags: namesOfBits(row('type').bits(1), tables.objectFlags),
    wear: namesOfBits(row('type').bits(2), tables.wearFlags),
    level: columns.objectLevel === undefined ? 0 : row('type').number(columns.objectLevel),
    layers: file.dialect.family === 'smaug' ? row('type').number(3) : 0,
    values: row('values'),
    spellNames: row('spells'),
    weight: row('cost').number(0),
    cost: row('cost').number(1),
    applies,
    extras,
  });
}

/** Envy writes an object's values as texts, so that spells can be named: `12~ cure light~ ~ ~`. */
function withoutTildes(row: Row): Row {
  const values = row.words
    .join(' ')
    .split('~')
    .slice(0, -1)
    .map((value) => value.trim());
  if (values.length < 4) return row;
  return new Row(
    row.line,
    values.map((value) => (/^-?\d+$/.test(value) ? value : `'${value}'`)),
  );
}
