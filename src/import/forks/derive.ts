/** Makes the dialect that a fork file describes. */
import type { RecordKind } from '../../content/areas/schema.ts';
import { DIRECTIONS, WEAR_SLOTS } from '../../content/vocabulary.ts';
import { ownStyle } from '../are/colour.ts';
import { type Layout, SKIP } from '../are/columns.ts';
import type { Dialect } from '../are/dialect.ts';
import { RESET_COLUMNS } from '../are/reset-columns.ts';
import { FIRST_SHIELD, type Tables } from '../are/tables.ts';
import { type ForkSettings, linesOf, NONE, partOf, placeOf, resetOf, settingsOf, textsOf } from './schema.ts';

/** A fork file that has passed its schema. */
type Written = Record<string, unknown>;
type Changes = Record<string, string> | string[] | undefined;

const UNNAMED = '-';

export function derive(parent: Dialect, name: string, written: Written): Dialect {
  const settings = settingsOf(parent).parse(written);
  const tables = tablesOf(parent.tables, settings);
  const sections = Object.entries(settings.sections).map(([own, stock]) => ({
    own: own.replace(/^#/, ''),
    stock,
  }));
  const resets = [...RESET_COLUMNS].flatMap(([letter, stock]) => {
    const columns = resetOf(stock).optional().parse(written[`reset.${letter}`]);
    return columns ? [[letter, columns] as const] : [];
  });
  return {
    ...parent,
    name,
    signs: [],
    colours: settings.colours ? ownStyle(settings.colours) : parent.colours,
    fork: {
      stock: parent.fork?.stock ?? parent,
      generation: (parent.fork?.generation ?? 0) + 1,
      signs: settings.signs,
      signsAgainst: settings.signs_against,
      believed: [...(parent.fork?.believed ?? []), ...settings.believe],
      skipped: [
        ...(parent.fork?.skipped ?? []),
        ...sections.filter(({ stock }) => stock === SKIP).map(({ own }) => own),
      ],
      resets: new Map([...(parent.fork?.resets ?? []), ...resets]),
    },
    sections: Object.fromEntries([
      ...Object.entries(parent.sections).filter(([stock]) => !sections.some(({ own }) => own === stock)),
      ...sections.flatMap(({ own, stock }) =>
        parent.sections[stock] ? [[own, parent.sections[stock]] as const] : [],
      ),
    ]),
    tables,
    columns: {
      ...parent.columns,
      mob: layoutOf('mob', parent.columns.mob, written),
      object: layoutOf('object', parent.columns.object, written),
      room: layoutOf('room', parent.columns.room, written),
    },
    // A fork that says where an exit's key is leaves nothing to guess.
    quirks: {
      ...parent.quirks,
      flagsBeforeKey: parent.quirks.flagsBeforeKey && !written['room.D'],
      hitDie: settings.hit_die ?? parent.quirks.hitDie,
    },
    language: { ...parent.language, tables },
  };
}

function layoutOf(kind: RecordKind, parent: Layout, written: Written): Layout {
  const own = new Map(
    Object.entries(written)
      .filter(([key, value]) => key.startsWith(`${kind}.`) && value !== null)
      .map(([key, value]) => [key.slice(kind.length + 1), value]),
  );
  const isPart = (key: string) => /^[A-Z]$/.test(key);
  const added = [...own.keys()]
    .filter((key) => key !== 'texts' && !isPart(key) && !parent.lines.some(({ name }) => name === key))
    .map((key) => ({ name: key, columns: [], optional: true }));
  const lines = [...parent.lines, ...added].flatMap((line, index, all) => {
    if (!own.has(line.name)) return line;
    // The parent may have made several lines of this one too.
    if (all.findIndex(({ name }) => name === line.name) < index) return [];
    return linesOf(parent)
      .parse(own.get(line.name))
      .filter((columns) => columns.length > 0)
      .map((columns) => ({ ...line, name: line.name.toLowerCase(), columns }));
  });
  const parts = [...own]
    .filter(([key]) => isPart(key))
    .map(([key, text]) => [key, partOf(parent).parse(text)] as const);
  return {
    ...parent,
    texts: textsOf(parent).optional().parse(own.get('texts')) ?? parent.texts,
    lines,
    parts: { ...parent.parts, ...Object.fromEntries(parts) },
  };
}

function changed(parent: readonly (string | undefined)[], changes: Changes, none = UNNAMED): string[] {
  const table = Array.isArray(changes) ? [] : [...parent];
  for (const [key, word] of Object.entries(changes ?? {})) table[placeOf(key)] = word === NONE ? none : word;
  return Array.from(table, (word) => word ?? none);
}

function tablesOf(parent: Tables, fork: ForkSettings): Tables {
  const affects = changed(parent.affects.slice(0, FIRST_SHIELD), fork.affects).slice(0, FIRST_SHIELD);
  const shields = changed(parent.affects.slice(FIRST_SHIELD), fork.shields);
  return {
    ...parent,
    mobFlags: changed(parent.mobFlags, fork.mob_flags),
    affects: [...affects, ...Array<string>(FIRST_SHIELD - affects.length).fill(UNNAMED), ...shields],
    damageKinds: changed(parent.damageKinds, fork.damage_kinds),
    races: changed(parent.races, fork.races),
    classes: changed(parent.classes, fork.classes),
    itemTypes: changed(parent.itemTypes, fork.item_types, NONE),
    objectFlags: changed(parent.objectFlags, fork.object_flags),
    wearFlags: changed(parent.wearFlags, fork.wear_flags),
    applies: changed(parent.applies, fork.applies, NONE),
    attacks: changed(parent.attacks, fork.attacks, NONE),
    liquids: changed(parent.liquids, fork.liquids, ''),
    roomFlags: changed(parent.roomFlags, fork.room_flags),
    sectors: changed(parent.sectors, fork.sectors),
    doors: changed(parent.doors, fork.doors, ''),
    exitFlags: changed(parent.exitFlags, fork.exit_flags),
    directions: changed(parent.directions, fork.directions).map((word) =>
      DIRECTIONS.find((ours) => ours === word),
    ),
    wearSlots: changed(parent.wearSlots, fork.wear_slots).map((word) =>
      WEAR_SLOTS.find((ours) => ours === word),
    ),
    spells: new Map([
      ...parent.spells,
      ...Object.entries(fork.spells).map(([slot, spell]) => [Number(slot), spell] as const),
    ]),
    words: new Map([...parent.words, ...Object.entries(fork.words)]),
  };
}
