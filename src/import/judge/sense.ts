/** Asks whether the world that was read could be anybody's. One that could not was read with the wrong tables. */
import { type MobData, type ObjectData, RECORD_KEYS, type RecordKind } from '../../content/areas/schema.ts';
import type { WearSlot } from '../../content/vocabulary.ts';
import type { AreFile } from '../are/are-file.ts';
import { formatColumns } from '../are/columns.ts';
import { RESET_COLUMNS } from '../are/reset-columns.ts';
import {
  commonest,
  type Doubt,
  doubted,
  type Misreading,
  groupBy,
  type Trial,
  written,
} from './misreading.ts';

export type HomeOf = (kind: RecordKind, vnum: number) => AreFile | undefined;

/** An object that a reset gives to a mob. */
interface Gift extends Trial {
  vnum: number;
  object: ObjectData;
  home: AreFile;
  /** The number of the slot, if it is worn. */
  slot: number | undefined;
}

export function judgeSense(files: AreFile[], homeOf: HomeOf): Misreading[] {
  const gifts = giftsIn(files, homeOf);
  const untakeable = judgeCarried(gifts);
  // With the wrong wear flags, every slot would seem wrong too.
  const slots = untakeable.length > 0 ? [] : judgeSlots(gifts);
  return [
    ...untakeable,
    ...slots,
    ...judgeWeapons(gifts),
    ...judgeResets(files, homeOf),
    ...judgeFlags(files),
  ];
}

function giftsIn(files: AreFile[], homeOf: HomeOf): Gift[] {
  const gifts = files.flatMap((file) =>
    file.resetLines.flatMap(({ letter, numbers }) => {
      const vnum = numbers.number(1);
      const home = letter === 'E' || letter === 'G' ? homeOf('object', vnum) : undefined;
      const object = home?.data.objects[vnum];
      const slot = letter === 'E' ? numbers.number(3) : undefined;
      return home && object ? { file, line: numbers.line, vnum, object, home, slot } : [];
    }),
  );
  return groupBy(gifts, ({ vnum, slot }) => `${vnum} ${slot}`).map(([first]) => first);
}

const named = ({ vnum, object }: Gift) => `object ${vnum}, ${JSON.stringify(object.short.slice(0, 40))}`;

function lineWith({ dialect }: AreFile, kind: RecordKind, column: string): string {
  const line = dialect.columns[kind].lines.find(({ columns }) => columns.some(({ name }) => name === column));
  return line ? `${kind}.${line.name}: ${formatColumns(line.columns)}` : 'words: { THEIRS: take }';
}

function judgeCarried(gifts: Gift[]): Misreading[] {
  return doubted(
    'carried',
    gifts,
    ({ object }) => object.flags.includes('notake'),
    { fewest: 4, share: 0.6 },
    (bad, all) => ({
      evidence: `${bad.length} of ${all.length} things that mobs carry cannot be taken, such as ${named(bad[0])}`,
      remedy: lineWith(bad[0].home, 'object', 'wear'),
      note: 'That is the order in which the columns were read: put them in the order of its loader, or renumber wear_flags',
    }),
  );
}

const slotOf = ({ file, slot }: Gift) =>
  slot === undefined ? undefined : file.dialect.tables.wearSlots[slot];
const placeOf = (slot: WearSlot) => slot.replace(/^dual_|\d$/, '');

function suits({ type, wear }: ObjectData, slot: WearSlot): boolean {
  if (slot === 'light') return type === 'light';
  return wear.some((place) => place === placeOf(slot)) || (slot === 'hold' && type === 'light');
}

function judgeSlots(gifts: Gift[]): Misreading[] {
  const worn = gifts.filter(
    (gift) => slotOf(gift) && (gift.object.wear.length > 0 || gift.object.type === 'light'),
  );
  const isMisplaced = (gift: Gift) => !suits(gift.object, slotOf(gift) ?? 'light');
  const bySlot = groupBy(worn, ({ slot }) => slot).sort(([a], [b]) => (a.slot ?? 0) - (b.slot ?? 0));
  const misreadings = bySlot.flatMap((group) =>
    doubted('wear_slots', group, isMisplaced, { fewest: 4, share: 0.7 }, (bad, all) => ({
      evidence: `${bad.length} of ${all.length} things that mobs wear in slot ${bad[0].slot}, ${slotOf(bad[0])}, do not go there, such as ${named(bad[0])}`,
    })),
  );
  const [first] = misreadings;
  if (!first) return [];
  const taken = new Set<string>();
  const changes = bySlot.flatMap((group) => {
    const isWrong = group.filter(isMisplaced).length * 2 > group.length;
    const place = commonest(group.map(({ object }) => (object.type === 'light' ? 'light' : object.wear[0])));
    const slot = isWrong ? slotsFor(place).find((free) => !taken.has(free)) : slotOf(group[0]);
    if (slot) taken.add(slot);
    return isWrong ? [[group[0].slot ?? 0, slot ?? 'none'] as const] : [];
  });
  const others = misreadings.length > 1 ? `. So it is in ${misreadings.length - 1} more of the slots` : '';
  const note = 'That is a guess from where the things can be worn: hold it against WEAR_ in its source';
  return [{ ...first, evidence: first.evidence + others, remedy: written('wear_slots', changes), note }];
}

function slotsFor(place = 'none'): string[] {
  if (place === 'wield') return [place, 'dual_wield'];
  return ['finger', 'neck', 'wrist', 'ankle'].includes(place) ? [`${place}1`, `${place}2`] : [place];
}

function judgeWeapons(gifts: Gift[]): Misreading[] {
  const wielded = gifts.filter((gift) => slotOf(gift) === 'wield' && gift.object.wear.includes('wield'));
  return doubted(
    'weapons',
    wielded,
    ({ object }) => object.type !== 'weapon',
    { fewest: 3, share: 0.6 },
    (bad, all) => {
      const type = commonest(bad.map(({ home, vnum }) => home.evidence.itemTypes.get(vnum))) ?? '';
      return {
        evidence: `${bad.length} of ${all.length} things that mobs wield are not weapons, such as ${named(bad[0])}`,
        remedy: written(/^\d+$/.test(type) ? 'item_types' : 'words', [[type, 'weapon']]),
        note: 'Other types will have moved too: see ITEM_ in its source',
      };
    },
  );
}

/** A file alone may name the records of others, but most of what it resets is its own. */
function judgeResets(files: AreFile[], homeOf: HomeOf): Misreading[] {
  const spawns = files
    .filter(({ counts }) => counts.mobs > 0 && counts.rooms > 0)
    .flatMap((file) =>
      file.resetLines
        .filter(({ letter }) => letter === 'M')
        .map(({ numbers }) => ({
          file,
          line: numbers.line,
          mob: numbers.number(1),
          room: numbers.number(3),
        })),
    );
  const isLost = ({ mob, room }: { mob: number; room: number }) =>
    !homeOf('room', room) || (!homeOf('mob', mob) && files.length > 1);
  return doubted('resets', spawns, isLost, { fewest: 8, share: 0.8 }, ([first, ...more], all) => ({
    evidence: `${more.length + 1} of ${all.length} resets of mobs name a mob or room that no file has, such as mob ${first.mob} in room ${first.room}`,
    remedy: `reset.M: ${RESET_COLUMNS.get('M')?.join(' ')}`,
    note: 'That is the stock order: put the columns of each letter in the order of its loader',
  }));
}

function recordsOf<Data extends object>(files: AreFile[], records: (file: AreFile) => Record<string, Data>) {
  return files.flatMap((file) =>
    Object.entries(records(file)).map(([vnum, data]) => ({
      file,
      line: file.lines.get(data) ?? 1,
      vnum,
      data,
    })),
  );
}

/** Flags that few records have, and types that most have. Renumbering shows in them first. */
function judgeFlags(files: AreFile[]): Misreading[] {
  const mobs = recordsOf(files, ({ data }) => data.mobs);
  const rooms = recordsOf(files, ({ data }) => data.rooms);
  const objects = recordsOf(files, ({ data }) => data.objects);
  const rare = <Data>(
    table: Doubt,
    kind: RecordKind,
    records: (Trial & { vnum: string; data: Data })[],
    what: string,
    has: (data: Data) => boolean,
    share: number,
  ) =>
    doubted(
      table,
      records,
      ({ data }) => has(data),
      { fewest: 30, share },
      (bad, all) => ({
        evidence: `${bad.length} of ${all.length} ${RECORD_KEYS[kind]} ${what}, such as ${kind} ${bad[0].vnum}`,
        remedy: `${table}: { NUMBER: NAME }`,
        note: 'Give an entry for each that its source, as a rule merc.h or mud.h, numbers otherwise',
      }),
    );
  const isAfflicted = ({ affects }: MobData) =>
    affects.some((affect) => ['blind', 'sleep', 'poison'].includes(affect));
  return [
    ...rare('affects', 'mob', mobs, 'are blind, poisoned or under a spell of sleep', isAfflicted, 0.4),
    ...rare(
      'room_flags',
      'room',
      rooms,
      'are death traps or pet shops',
      ({ flags }) => flags.includes('death') || flags.includes('petshop'),
      0.25,
    ),
    ...rare(
      'item_types',
      'object',
      objects,
      'are worn on the body, legs or head and are food, drink or magic to use up',
      isWornAndEaten,
      0.08,
    ),
  ];
}

function isWornAndEaten({ type, wear }: ObjectData): boolean {
  return (
    [
      'potion',
      'pill',
      'scroll',
      'wand',
      'staff',
      'food',
      'drink',
      'money',
      'key',
      'fountain',
      'weapon',
    ].includes(type) && wear.some((place) => ['body', 'legs', 'head', 'feet', 'arms'].includes(place))
  );
}
