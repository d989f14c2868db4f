import { LineError } from '../../base/text-file.ts';
import { mobSchema, RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import { RESISTANCES } from '../../content/vocabulary.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { fits, type LineLayout } from '../are/columns.ts';
import { Fields } from '../are/fields.ts';
import { affects, damageKinds, mobFlags } from '../are/meanings.ts';
import { alignmentOf, mobTexts, positionOf, sexOf, shopOf, specialOf, tradedTypes } from '../are/mobs.ts';
import { type Apply, storeObject } from '../are/objects.ts';
import { addProgram } from '../are/programs.ts';
import { smaugProwess } from '../are/prowess.ts';
import { addExtra } from '../are/records.ts';
import { addResetLine } from '../are/resets.ts';
import { storeRoom } from '../are/rooms.ts';
import type { Row, WrittenDice } from '../are/row.ts';
import { setLevels, setResetMinutes } from '../are/sections.ts';
import { stockWord } from '../are/tables.ts';
import { fightingNumbers } from '../smaug/records.ts';
import { type Block, readBlock } from './blocks.ts';

/** The reader of one kind of record, with its programs. */
export function recordBlock(
  kind: RecordKind,
  store: (file: AreFile, place: RecordPlace, block: Block) => void,
) {
  return (file: AreFile): void => {
    file.counts[RECORD_KEYS[kind]]++;
    const block = readBlock(file);
    const vnum = block.row('vnum');
    if (!vnum.isNumber(0)) throw new LineError(block.line, 'it has no Vnum');
    const place = { kind, vnum: vnum.number(0), line: vnum.line };
    store(file, place, block);
    addPrograms(file, place, block.children('#MUDPROG'));
  };
}

export function addPrograms(file: AreFile, owner: Pick<RecordPlace, 'kind' | 'vnum'>, blocks: Block[]): void {
  for (const block of blocks) {
    const { text: body = '', line = block.line } = block.texts.get('comlist') ?? {};
    addProgram(file, owner, { type: block.name('progtype'), argument: block.text('arglist'), body, line });
  }
}

export function readFussHeader(file: AreFile): void {
  const block = readBlock(file);
  const { data } = file;
  data.name = file.phrase(block.text('name')) || data.name;
  data.author = file.phrase(block.text('author')) || undefined;
  data.reset_message = file.phrase(block.text('resetmsg')) || undefined;
  setLevels(file, block.row('ranges'));
  setResetMinutes(file, block.row('resetfreq').number(0));
}

/** The columns of the keyed lines that its layout names. */
function fieldsOf(file: AreFile, place: RecordPlace, block: Block): Fields {
  const layout = file.dialect.columns[place.kind];
  const fields = new Fields(place.line);
  for (const line of layout.lines.filter((line) => !isApply(line))) {
    const [row] = block.rows(line.name);
    if (row) fields.add(line.columns, row);
    const differs = row ? !fits(line.columns, row.shape) : !line.optional;
    if (differs) file.evidence.misfits.push({ place, layout, line, row });
  }
  file.evidence.weigh(place, layout, fields);
  return fields;
}

/** Such a line may come many times. */
const isApply = ({ columns }: LineLayout) => columns.some(({ name }) => name === 'location');

/** The row under `key`, with a warning if it is wider than stock. */
function stockRow(file: AreFile, block: Block, key: string, width: number): Row {
  const row = block.row(key);
  if (row.words.length > width)
    file.warn(row.line, `passed over unknown columns in the ${key} of a ${block.marker}`);
  return row;
}

function wordsOf({ dialect }: AreFile, block: Block, key: string): string[] {
  return block.words(key).map((word) => stockWord(dialect.tables, word));
}

export function storeFussMob(file: AreFile, place: RecordPlace, block: Block): void {
  const { line } = place;
  const { hitDie } = file.dialect.quirks;
  const fields = fieldsOf(file, place, block);
  const dice = (name: string): WrittenDice => [
    fields.number(`${name}_dice`),
    fields.number(`${name}_sides`),
    fields.number(`${name}_plus`),
  ];
  const [shop] = block.rows('shopdata');
  const [repairs] = block.rows('repairdata');
  if (shop) file.counts.shops++;

  file.store(place, mobSchema, {
    ...mobTexts(file, (field) => block.text(field === 'description' ? 'desc' : field)),
    ...smaugProwess(file, line, {
      ...fightingNumbers(fields),
      hit: hitDie ? [fields.number('level'), hitDie, fields.number('hit_plus')] : dice('hit'),
      damage: dice('damage'),
      tactics: [...block.words('attacks'), ...block.words('defenses')],
    }),
    alignment: alignmentOf(fields.number('alignment')),
    race: block.name('race') || undefined,
    class: block.name('class') || undefined,
    sex: sexOf(block.name('gender')),
    position: positionOf(block.name('position')),
    flags: mobFlags(file, line, wordsOf(file, block, 'actflags')),
    affects: affects(file, line, wordsOf(file, block, 'affected')),
    resistant: damageKinds(file, line, wordsOf(file, block, 'resist')),
    immune: damageKinds(file, line, wordsOf(file, block, 'immune')),
    susceptible: damageKinds(file, line, wordsOf(file, block, 'suscept')),
    special: specialOf(block.name('specfun')),
    shop: shop && shopOf(file, stockRow(file, block, 'shopdata', 9)),
    repairs: repairs && tradedTypes(file, repairs, 3),
  });
}

export function storeFussObject(file: AreFile, place: RecordPlace, block: Block): void {
  const fields = fieldsOf(file, place, block);
  if (block.text('action') !== '') file.omit(place.line, 'parts of objects', 'action descriptions');
  storeObject(file, place, {
    keywords: block.text('keywords'),
    short: block.text('short'),
    long: block.text('long'),
    type: stockWord(file.dialect.tables, block.name('type')) || 'none',
    flags: wordsOf(file, block, 'flags'),
    wear: wordsOf(file, block, 'wflags'),
    values: fields.row('value'),
    spellNames: block.row('spells'),
    weight: fields.number('weight'),
    cost: fields.number('cost'),
    level: fields.number('level'),
    layers: fields.number('layers'),
    applies: appliesOf(file, block),
    extras: extrasOf(file, block),
  });
}

function appliesOf(file: AreFile, block: Block): Apply[] {
  const { tables, columns } = file.dialect;
  const written = columns.object.lines
    .filter(isApply)
    .flatMap((line) => block.rows(line.name).map((row) => Fields.of(line.columns, row)));
  return written.flatMap((fields) => {
    const modifier = fields.number('modifier');
    const place = fields.row('location');
    if (place.isNumber(0)) return { location: place.number(0), modifier, affectBits: fields.bits('bits') };
    // AFKMud writes the location as a word, and so the affect or resistance that it may give.
    const word = stockWord(tables, place.word(0));
    const affect =
      word === 'affected' ? tables.affects.indexOf(stockWord(tables, fields.word('modifier'))) : -1;
    if (affect >= 0) return { location: 0, modifier: 0, affectBits: 1n << BigInt(affect) };
    const so = RESISTANCES.find((each) => each === word);
    const kind = so ? tables.damageKinds.indexOf(stockWord(tables, fields.word('modifier'))) : -1;
    if (so && kind >= 0) return { location: 0, modifier: 0, grants: { so, bits: 1n << BigInt(kind) } };
    if (word !== 'affected' && tables.applies.includes(word))
      return { location: tables.applies.indexOf(word), modifier };
    file.omit(place.line, 'modifiers on objects', word);
    return [];
  });
}

export function storeFussRoom(file: AreFile, place: RecordPlace, block: Block): void {
  for (const row of block.rows('reset')) {
    if (!addResetLine(file, row, { inRoom: true }))
      file.passOver(row.line, '#ROOM', `Reset ${row.words.join(' ')}`);
  }
  for (const row of [...block.rows('affect'), ...block.rows('affectdata')])
    file.omit(row.line, 'parts of rooms', 'affects');
  storeRoom(file, place, {
    name: block.text('name'),
    description: block.text('desc'),
    sector: stockWord(file.dialect.tables, block.name('sector')) || 'inside',
    flags: wordsOf(file, block, 'flags'),
    fields: fieldsOf(file, place, block),
    exits: block.children('#EXIT').map((exit) => ({
      line: exit.row('toroom').line,
      direction: exit.name('direction'),
      description: exit.text('desc'),
      keywords: exit.text('keywords'),
      flags: exit.words('flags'),
      key: stockRow(file, exit, 'key', 1).number(0),
      to: stockRow(file, exit, 'toroom', 1).number(0),
    })),
    extras: extrasOf(file, block),
  });
}

function extrasOf(file: AreFile, block: Block): Map<string, string> {
  const extras = new Map<string, string>();
  for (const extra of block.children('#EXDESC'))
    addExtra(file, extras, extra.text('exdesckey'), extra.text('exdesc'));
  return extras;
}
