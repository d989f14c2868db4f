import { mobSchema } from '../../content/areas/schema.ts';
import type { Resistance } from '../../content/vocabulary.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { layout } from '../are/columns.ts';
import { attackIn } from '../are/item-values.ts';
import { readRecord } from '../are/layout.ts';
import { affects, damageKinds, mobFlags } from '../are/meanings.ts';
import { alignmentOf, diceText, positionOf, mobTexts, sexOf } from '../are/mobs.ts';
import { type Apply, storeObject } from '../are/objects.ts';
import { programParts } from '../are/programs.ts';
import { romProwess } from '../are/prowess.ts';
import { extraPart } from '../are/records.ts';
import { readRoom } from '../are/rooms.ts';
import { Row } from '../are/row.ts';
import { FIRST_SHIELD, nameOf, namesOfBits, stockWord } from '../are/tables.ts';
import { readColumns } from '../are/tokens.ts';
import { affectBits, applyPart, basicsOfObject } from '../merc/records.ts';

/** An object's `F` part, which gives its wearer affects, shields or resistances. */
const { F: GRANT = [] } = layout({
  lines: {},
  parts: { F: 'where location modifier bits' },
  kinds: { letter: 'where', flags: 'bits' },
}).parts;
const FIRST_BIT_OF_GRANT = new Map([
  ['A', 0],
  ['S', FIRST_SHIELD],
]);
const RESISTANCE_OF_GRANT = new Map<string, Resistance>([
  ['I', 'immune'],
  ['R', 'resistant'],
  ['V', 'susceptible'],
]);

export function readRomMob(file: AreFile, place: RecordPlace): void {
  const { tables, columns } = file.dialect;
  const removed = new Map<string, bigint>();
  const remove = ([, set = '', flags = '']: string[]) =>
    removed.set(set, (removed.get(set) ?? 0n) | Row.parse(place.line, flags).bits(0));
  const fields = readRecord(file, place, columns.mob, [
    [/^F\s+(act|aff|shd|off|imm|res|vul|for|par)\w*\s+(\S+)(?=$|\s+[#A-Z])/, remove],
    ...programParts(file, place),
  ]);
  const race = file.phrase(fields.text('race')).toLowerCase();
  const { line } = fields.row('act');
  const armor = fields.numbers('armor');
  const shieldsRemoved = (removed.get('shd') ?? 0n) << BigInt(FIRST_SHIELD);
  const named = (set: string, bits: bigint, table: string[]) =>
    namesOfBits(bits & ~(removed.get(set) ?? 0n), table);
  const raceFlags = Row.parse(place.line, tables.raceFlags.get(race) ?? '');
  const inborn = (column: number) => raceFlags.bits(column);
  const resistance = (set: string, name: string, column: number) =>
    damageKinds(file, place.line, named(set, fields.bits(name) | inborn(column), tables.damageKinds));
  const acts = named('act', fields.bits('act'), tables.mobFlags);

  file.store(place, mobSchema, {
    ...mobTexts(file, (name) => fields.text(name)),
    race: race || undefined,
    flags: mobFlags(file, line, race === 'school monster' ? [...acts, 'noalign'] : acts),
    affects: affects(
      file,
      line,
      named('aff', (affectBits(fields) & ~shieldsRemoved) | inborn(0), tables.affects),
    ),
    alignment: alignmentOf(fields.number('alignment')),
    level: Math.max(0, fields.number('level')),
    hitroll: fields.number('hitroll'),
    hit: diceText(fields.dice('hit')),
    ...romProwess(file, place.line, {
      level: fields.number('level'),
      damage: fields.dice('damage'),
      race,
      size: fields.word('size'),
      flags: acts,
      offences: fields.bits('offences'),
      removed: removed.get('off') ?? 0n,
    }),
    attack: attackIn(file, fields.row('attack'), 0),
    // Written in tens, against piercing, bashing and slashing.
    armor:
      armor.length > 0
        ? Math.round((armor.reduce((sum, each) => sum + each) * 10) / armor.length)
        : undefined,
    immune: resistance('imm', 'immune', 1),
    resistant: resistance('res', 'resistant', 2),
    susceptible: resistance('vul', 'susceptible', 3),
    position: positionOf(fields.word('position')),
    sex: sexOf(fields.word('sex')),
    gold: Math.max(0, fields.number('gold')),
  });
}

export function readRomObject(file: AreFile, place: RecordPlace): void {
  const { tables, columns } = file.dialect;
  const applies: Apply[] = [];
  const extras = new Map<string, string>();
  const readGrant = (_start: unknown, line: number) => {
    const row = readColumns(file.scanner, GRANT);
    if (!row) return file.passOver(line, 'objects', 'F');
    const firstBit = FIRST_BIT_OF_GRANT.get(row.word(0));
    const so = RESISTANCE_OF_GRANT.get(row.word(0));
    if (firstBit === undefined && !so) file.omit(line, 'modifiers on objects', `F ${row.word(0)}`);
    applies.push({
      location: row.number(1),
      modifier: row.number(2),
      affectBits: firstBit === undefined ? 0n : row.bits(3) << BigInt(firstBit),
      grants: so && { so, bits: row.bits(3) },
    });
  };
  const fields = readRecord(file, place, columns.object, [
    applyPart(file, columns.object, applies),
    extraPart(file, columns.object, extras),
    [/^F(?=$|\s+[AIRVS](?:$|\s+-?\d))/, readGrant],
    ...programParts(file, place),
  ]);
  const type = fields.row('type');
  storeObject(file, place, {
    ...basicsOfObject(file, fields),
    type: type.isNumber(0)
      ? nameOf(type.number(0), tables.itemTypes)
      : stockWord(tables, type.word(0)) || 'none',
    coinsInValues: true,
    // Written in tenths of a pound.
    weight: Math.round(fields.number('weight') / 10),
    applies,
    extras,
  });
}

export function readRomRoom(file: AreFile, place: RecordPlace): void {
  const omit = (what: string) => (_start: unknown, line: number) => file.omit(line, 'parts of rooms', what);
  readRoom(file, place, [
    [/^(?:[HM]\s+-?\d+\s*){1,2}(?=$|[A-Z#])/, omit('healing rates')],
    [/^[CO]\s[^~]*~/, omit('clans and owners')],
    ...programParts(file, place),
  ]);
}
