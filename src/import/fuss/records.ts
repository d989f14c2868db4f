import { LineError } from '../../base/text-file.ts';
import { mobSchema, RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import type { AreFile, RecordPlace } from '../are/are-file.ts';
import { affects, damageKinds, mobFlags } from '../are/meanings.ts';
import { alignmentOf, mobTexts, positionOf, sexOf, shopOf, specialOf, tradedTypes } from '../are/mobs.ts';
import { storeObject } from '../are/objects.ts';
import { addProgram } from '../are/programs.ts';
import { smaugProwess } from '../are/prowess.ts';
import { addExtra } from '../are/records.ts';
import { addResetLine } from '../are/resets.ts';
import { storeRoom } from '../are/rooms.ts';
import type { Row, WrittenDice } from '../are/row.ts';
import { setLevels, setResetMinutes } from '../are/sections.ts';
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

/** The row under `key`, with a warning if it is wider than stock. */
function stockRow(file: AreFile, block: Block, key: string): Row {
  const width = file.dialect.columns.keyed?.[block.marker]?.[key] ?? Infinity;
  const row = block.row(key);
  if (row.words.length > width)
    file.warn(row.line, `passed over unknown columns in the ${key} of a ${block.marker}`);
  return row;
}

export function storeFussMob(file: AreFile, place: RecordPlace, block: Block): void {
  const { line } = place;
  const main = stockRow(file, block, 'stats1');
  const more = stockRow(file, block, 'stats4');
  const dice = (key: string): WrittenDice => {
    const row = stockRow(file, block, key);
    return [row.number(0), row.number(1), row.number(2)];
  };
  const [shop] = block.rows('shopdata');
  const [repairs] = block.rows('repairdata');
  if (shop) file.counts.shops++;

  file.store(place, mobSchema, {
    ...mobTexts(file, (field) => block.text(field === 'description' ? 'desc' : field)),
    ...smaugProwess(file, line, {
      level: main.number(1),
      thac0: main.number(2),
      armor: main.number(3),
      gold: main.number(4),
      hit: dice('stats2'),
      damage: dice('stats3'),
      attacks: more.number(2),
      hitroll: more.number(3),
      damroll: more.number(4),
      attributes: block.row('attribs').words.map(Number),
      tactics: [...block.words('attacks'), ...block.words('defenses')],
    }),
    alignment: alignmentOf(main.number(0)),
    race: block.name('race') || undefined,
    class: block.name('class') || undefined,
    sex: sexOf(block.name('gender')),
    position: positionOf(block.name('position')),
    flags: mobFlags(file, line, block.words('actflags')),
    affects: affects(file, line, block.words('affected')),
    resistant: damageKinds(file, line, block.words('resist')),
    immune: damageKinds(file, line, block.words('immune')),
    susceptible: damageKinds(file, line, block.words('suscept')),
    special: specialOf(block.name('specfun')),
    shop: shop && shopOf(file, stockRow(file, block, 'shopdata')),
    repairs: repairs && tradedTypes(file, repairs, 3),
  });
}

export function storeFussObject(file: AreFile, place: RecordPlace, block: Block): void {
  const stats = stockRow(file, block, 'stats');
  if (block.text('action') !== '') file.omit(place.line, 'parts of objects', 'action descriptions');
  storeObject(file, place, {
    keywords: block.text('keywords'),
    short: block.text('short'),
    long: block.text('long'),
    type: block.name('type') || 'none',
    flags: block.words('flags'),
    wear: block.words('wflags'),
    values: stockRow(file, block, 'values'),
    spellNames: block.row('spells'),
    weight: stats.number(0),
    cost: stats.number(1),
    level: stats.number(3),
    layers: stats.number(4),
    applies: [...block.rows('affect'), ...block.rows('affectdata')].map((row) => ({
      modifier: row.number(2),
      location: row.number(3),
      affectBits: row.bits(4),
    })),
    extras: extrasOf(file, block),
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
    sector: block.name('sector') || 'inside',
    flags: block.words('flags'),
    stats: stockRow(file, block, 'stats'),
    exits: block.children('#EXIT').map((exit) => ({
      line: exit.row('toroom').line,
      direction: exit.name('direction'),
      description: exit.text('desc'),
      keywords: exit.text('keywords'),
      flags: exit.words('flags'),
      key: stockRow(file, exit, 'key').number(0),
      to: stockRow(file, exit, 'toroom').number(0),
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
