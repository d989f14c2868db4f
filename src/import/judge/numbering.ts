/** Holds the tables by which files were read against their server's source. The files alone hide most renumbering. */
import { isDeepStrictEqual } from 'node:util';
import { RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import type { AreFile } from '../are/are-file.ts';
import type { Dialect } from '../are/dialect.ts';
import { FIRST_SHIELD, type Tables } from '../are/tables.ts';
import type { Constant } from '../forks/constants.ts';
import { derive } from '../forks/derive.ts';
import { type Misreading, groupBy, written } from './misreading.ts';

interface Numbering {
  /** Its key in a fork file. */
  table: string;
  entries: (tables: Tables) => string[];
  /** What the names of its constants start with. */
  prefix: RegExp;
  /** The field of a record in which it shows. */
  shows: [RecordKind, string];
}

/** Wear slots and directions are not here: some servers convert them as they load, and the files show them well. */
const NUMBERINGS: Numbering[] = [
  { table: 'mob_flags', entries: (t) => t.mobFlags, prefix: /^ACT_/, shows: ['mob', 'flags'] },
  {
    table: 'affects',
    entries: (t) => t.affects.slice(0, FIRST_SHIELD),
    prefix: /^AFF_/,
    shows: ['mob', 'affects'],
  },
  {
    table: 'shields',
    entries: (t) => t.affects.slice(FIRST_SHIELD),
    prefix: /^SHD_/,
    shows: ['mob', 'affects'],
  },
  { table: 'damage_kinds', entries: (t) => t.damageKinds, prefix: /^(?:IMM|RIS)_/, shows: ['mob', 'immune'] },
  { table: 'item_types', entries: (t) => t.itemTypes, prefix: /^ITEM_/, shows: ['object', 'type'] },
  { table: 'object_flags', entries: (t) => t.objectFlags, prefix: /^ITEM_/, shows: ['object', 'flags'] },
  {
    table: 'wear_flags',
    entries: (t) => t.wearFlags,
    prefix: /^ITEM_(?:WEAR_|(?=TAKE$|WIELD$|HOLD$))/,
    shows: ['object', 'wear'],
  },
  { table: 'applies', entries: (t) => t.applies, prefix: /^APPLY_/, shows: ['object', 'modifiers'] },
  { table: 'room_flags', entries: (t) => t.roomFlags, prefix: /^ROOM_/, shows: ['room', 'flags'] },
  { table: 'sectors', entries: (t) => t.sectors, prefix: /^SECT_/, shows: ['room', 'sector'] },
  { table: 'exit_flags', entries: (t) => t.exitFlags, prefix: /^EX_/, shows: ['room', 'exits'] },
];

/** Where our tables do not spell a word as the constants do. */
const SPELLINGS: [constant: RegExp, word: string][] = [
  [/^APPLY_AC$/, 'armor'],
  [/^APPLY_HIT$/, 'max_hit'],
  [/^APPLY_MANA$/, 'max_mana'],
  [/^APPLY_MOVE$/, 'max_move'],
  [/^APPLY_EXP$/, 'experience'],
  [/^APPLY_AFFECT$/, 'affected'],
  [/^APPLY_SAVING_/, 'saves'],
  [/^ITEM_CLOTHING$/, 'worn'],
  [/^ITEM_CORPSE_NPC$/, 'corpse'],
  [/^IMM_BASH$/, 'blunt'],
  [/^IMM_LIGHTNING$/, 'electricity'],
  [/^IMM_NEGATIVE$/, 'drain'],
];
/** With fewer constants than this, bits cannot be told from their numbers. */
const FEWEST_CONSTANTS = 5;
const LAST_PLACE = 999;

interface Move extends Constant {
  name: string;
  word: string;
  place: number;
}

const squeezed = (word: string) => word.toLowerCase().replaceAll('_', '');

/** Where the source has each word that the table knows. */
function placesOf({ prefix }: Numbering, words: string[], constants: Map<string, Constant>): Move[] {
  const known = new Map(words.map((word) => [squeezed(word), word]));
  const found = [...constants].flatMap(([name, constant]) => {
    if (!prefix.test(name)) return [];
    const spelling = SPELLINGS.find(([pattern]) => pattern.test(name))?.[1] ?? name.replace(prefix, '');
    const word = known.get(squeezed(spelling));
    return word && word !== 'none' ? { ...constant, name, word } : [];
  });
  if (found.length < FEWEST_CONSTANTS) return [];
  const isBit = ({ value }: Constant) => Number.isInteger(Math.log2(value));
  const areBits = found.filter(isBit).length > found.length * 0.8;
  return found
    .map((entry) => ({ ...entry, place: areBits ? Math.log2(entry.value) : entry.value }))
    .filter(({ place }) => Number.isInteger(place) && place >= 0 && place <= LAST_PLACE);
}

function renumbering(dialect: Dialect, numbering: Numbering, constants: Map<string, Constant>) {
  const ours = numbering.entries(dialect.tables);
  const stock = numbering.entries((dialect.fork?.stock ?? dialect).tables);
  const places = placesOf(numbering, [...stock, ...ours], constants);
  // Two names may share a place.
  const moves = places.filter(
    ({ place }) => !places.some((it) => it.place === place && it.word === ours[place]),
  );
  const [example] = moves;
  if (!example) return [];
  const vacated = ours.flatMap((word, place) => {
    const isTaken = places.some((it) => it.place === place);
    const hasLeft = word === stock[place] && moves.some((move) => move.word === word);
    return hasLeft && !isTaken ? [[place, 'none'] as const] : [];
  });
  const changes = [...new Map([...vacated, ...moves.map(({ place, word }) => [place, word] as const)])];
  return {
    ...numbering,
    example,
    was: ours.indexOf(example.word),
    changes: changes.sort(([a], [b]) => a - b),
  };
}

export function judgeNumbering(files: AreFile[], constants: Map<string, Constant>): Misreading[] {
  return groupBy(files, ({ dialect }) => dialect).flatMap((group) => {
    const [{ dialect }] = group;
    if (dialect.fork?.believed.includes('numbering')) return [];
    const changed = NUMBERINGS.flatMap((numbering) => renumbering(dialect, numbering, constants));
    if (changed.length === 0) return [];
    const tables = Object.fromEntries(
      changed.map(({ table, changes }) => [table, Object.fromEntries(changes)]),
    );
    const renumbered = derive(dialect, dialect.name, { from: dialect.name, ...tables });
    const pairs = group.map((file) => ({ file, again: file.readAs(renumbered) }));

    return changed.flatMap(({ table, shows: [kind, field], example, was, changes }): Misreading | [] => {
      const [first, ...more] = pairs.flatMap(({ file, again }) => differences(file, again, kind, field));
      if (!first) return [];
      const stock = was < 0 ? 'lacks it' : `has it at ${was}`;
      return {
        file: first.file,
        line: first.line,
        evidence:
          `${example.file} has ${example.name} at ${example.place}, where ${dialect.name} ${stock}. ` +
          `Its ${table} change ${more.length + 1} of the ${RECORD_KEYS[kind]}, such as ${kind} ${first.vnum}`,
        remedy: written(table, changes),
        doubt: 'numbering',
      };
    });
  });
}

function differences(file: AreFile, again: AreFile, kind: RecordKind, field: string) {
  const others: Record<string, object> = again.data[RECORD_KEYS[kind]];
  // The order of flags follows their numbers, and means nothing.
  const valueIn = (record: object = {}): unknown => {
    const value: unknown = Reflect.get(record, field);
    return Array.isArray(value) ? new Set(value) : value;
  };
  return Object.entries<object>(file.data[RECORD_KEYS[kind]])
    .filter(([vnum, record]) => !isDeepStrictEqual(valueIn(record), valueIn(others[vnum])))
    .map(([vnum, record]) => ({ file, vnum, line: file.lines.get(record) ?? 1 }));
}
