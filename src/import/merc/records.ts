import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { programParts } from '../are/programs.ts';
import { matchRows, shape } from '../are/layout.ts';
import { affects, mobFlags, nameOf, namesOfBits } from '../are/meanings.ts';
import { alignmentOf, readMobTexts, sexOf } from '../are/mobs.ts';
import { applyPart, storeObject, type Apply } from '../are/objects.ts';
import { extraPart, readBody, recordSection } from '../are/records.ts';
import { readRoom } from '../are/rooms.ts';
import { Row } from '../are/row.ts';
import type { Sections } from '../are/sections.ts';
import { TABLES } from '../are/tables.ts';

/** SMAUG's mobs and objects start as Merc's do, and ROM reads Merc's in its "old" sections. */
export const MERC_MOB = {
  flags: shape('flags', 'ffnw', { loose: 'ffn' }),
  level: shape('level and dice', 'nnndd', { loose: 'n[^d]*d' }),
  gold: shape('gold', 'nn'),
  position: shape('position and sex', 'n.n'),
};

export const MERC_OBJECT = {
  type: shape('type and flags', 'nff'),
  values: shape('values', '[nq]{4}'),
  cost: shape('weight and cost', 'nnn'),
  spells: shape('spells', 'q{1,4}', { optional: true }),
};

/** Merc takes no notice of a mob's written gold, but gives it some for each level. */
const GOLD_PER_LEVEL = 10;

/** The first line of a mob's numbers. Alignment comes last before the letter, whatever a game put between. */
export function flagsOfMob(file: AreFile, row: Row) {
  const tables = TABLES[file.dialect];
  const letter = row.shape.indexOf('w', 3);
  return {
    flags: mobFlags(file, row.line, namesOfBits(row.bits(0), tables.mobFlags)),
    affects: affects(file, row.line, namesOfBits(row.bits(1), tables.affects)),
    alignment: alignmentOf(row.number(letter < 0 ? 2 : letter - 1)),
  };
}

/** Merc derives hit points, damage and armour from the level, whatever is written. */
export function readMercMob(file: AreFile, place: RecordPlace): void {
  const texts = readMobTexts(file);
  const row = matchRows(file, place, readBody(file, place, programParts(file, place)), MERC_MOB);
  const level = Math.max(0, row('level').number(0));
  file.store(place, mobSchema, {
    ...texts,
    ...flagsOfMob(file, row('flags')),
    level,
    gold: level * GOLD_PER_LEVEL,
    sex: sexOf(row('position').word(2)),
  });
}

export function readMercObject(file: AreFile, place: RecordPlace, layout = MERC_OBJECT): void {
  const { scanner } = file;
  const tables = TABLES[file.dialect];
  const texts = { keywords: scanner.readName(), short: scanner.readName(), long: scanner.readText() };
  if (scanner.readLastText() !== '') file.omit(place.line, 'parts of objects', 'action descriptions');
  const applies: Apply[] = [];
  const extras = new Map<string, string>();
  const rows = readBody(file, place, [
    applyPart(file, applies),
    extraPart(file, extras),
    ...programParts(file, place),
  ]);
  const row = matchRows(file, place, rows.map(withoutTildes), layout);
  storeObject(file, place, {
    ...texts,
    type: nameOf(row('type').number(0), tables.itemTypes),
    flags: namesOfBits(row('type').bits(1), tables.objectFlags),
    wear: namesOfBits(row('type').bits(2), tables.wearFlags),
    // SMAUG goes on with layers and, from #VERSION 2, a level.
    level: file.dialect === 'smaug' ? row('type').number(4) : 0,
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

export const MERC_SECTIONS: Sections = {
  MOBILES: recordSection('mob', readMercMob),
  OBJECTS: recordSection('object', readMercObject),
  ROOMS: recordSection('room', (file, place) => readRoom(file, place, programParts(file, place))),
};
