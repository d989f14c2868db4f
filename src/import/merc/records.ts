import { mobSchema } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import type { Layout } from '../are/columns.ts';
import { Fields } from '../are/fields.ts';
import { readRecord } from '../are/layout.ts';
import { affects, mobFlags } from '../are/meanings.ts';
import { alignmentOf, mobTexts, sexOf } from '../are/mobs.ts';
import { type Apply, storeObject } from '../are/objects.ts';
import { programParts } from '../are/programs.ts';
import { extraPart, type Part } from '../are/records.ts';
import { FIRST_SHIELD, nameOf, namesOfBits } from '../are/tables.ts';
import { readColumns } from '../are/tokens.ts';

/** Merc takes no notice of a mob's written gold, but gives it some for each level. */
const GOLD_PER_LEVEL = 10;

/** What the mobs of Merc and SMAUG write alike. */
export function basicsOfMob(file: AreFile, fields: Fields) {
  const { tables } = file.dialect;
  const { line } = fields.row('act');
  return {
    ...mobTexts(file, (name) => fields.text(name)),
    flags: mobFlags(file, line, namesOfBits(fields.bits('act'), tables.mobFlags)),
    affects: affects(file, line, namesOfBits(affectBits(fields), tables.affects)),
    alignment: alignmentOf(fields.number('alignment')),
    sex: sexOf(fields.word('sex')),
  };
}

export function affectBits(fields: Fields): bigint {
  return fields.bits('affects') | (fields.bits('shields') << BigInt(FIRST_SHIELD));
}

/** Merc derives hit points, damage and armour from the level, whatever is written. */
export function readMercMob(file: AreFile, place: RecordPlace, layout = file.dialect.columns.mob): void {
  const fields = readRecord(file, place, layout, programParts(file, place));
  const level = Math.max(0, fields.number('level'));
  file.store(place, mobSchema, {
    ...basicsOfMob(file, fields),
    level,
    gold: level * GOLD_PER_LEVEL,
    race: file.phrase(fields.word('race')).toLowerCase() || undefined,
  });
}

/** The `A` part of an object: a location and a modifier. */
export function applyPart(file: AreFile, { parts: { A: columns = [] } }: Layout, applies: Apply[]): Part {
  const { scanner } = file;
  const read = (_start: unknown, line: number) => {
    const row = readColumns(scanner, columns);
    if (!row) return file.passOver(line, 'objects', 'A');
    const fields = Fields.of(columns, row);
    applies.push({ location: fields.number('location'), modifier: fields.number('modifier') });
    if (scanner.startsLine || /^(?:[A-Z](?!\S)|[#>])/.test(scanner.peek())) return;
    if (scanner.readLine()) file.warn(row.line, 'passed over unknown columns in the modifier of an object');
  };
  // ROM's five values may start with that flag letter too.
  return [/^A(?!(?:\s+-?\d+){4}$)(?=$|\s*-?\d+(?:$|\s+[+-]?\d))/, read];
}

export function readMercObject(
  file: AreFile,
  place: RecordPlace,
  layout = file.dialect.columns.object,
): void {
  const { tables } = file.dialect;
  const applies: Apply[] = [];
  const extras = new Map<string, string>();
  const fields = readRecord(file, place, layout, [
    applyPart(file, layout, applies),
    extraPart(file, layout, extras),
    ...programParts(file, place),
  ]);
  if (fields.text('action') !== '') file.omit(place.line, 'parts of objects', 'action descriptions');
  storeObject(file, place, {
    ...basicsOfObject(file, fields),
    type: nameOf(fields.number('type'), tables.itemTypes),
    layers: fields.number('layers'),
    spellNames: fields.row('spell'),
    applies,
    extras,
  });
}

/** What the objects of Merc, SMAUG and ROM write alike. */
export function basicsOfObject({ dialect: { tables } }: AreFile, fields: Fields) {
  return {
    keywords: fields.text('keywords'),
    short: fields.text('short'),
    long: fields.text('long'),
    flags: namesOfBits(fields.bits('flags'), tables.objectFlags),
    wear: namesOfBits(fields.bits('wear'), tables.wearFlags),
    values: fields.row('value'),
    level: fields.number('level'),
    weight: fields.number('weight'),
    cost: fields.number('cost'),
  };
}
