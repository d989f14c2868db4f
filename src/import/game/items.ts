/** Saved objects: each is a vnum, and the ways in which it differs from that prototype. */
import { isDeepStrictEqual } from 'node:util';
import { LineError } from '../../base/text-file.ts';
import { type ObjectData, objectSchema } from '../../content/areas/schema.ts';
import { type ObjectFlag, RESISTANCES, WEAPON_FLAGS, type WearSlot } from '../../content/vocabulary.ts';
import { counted } from '../../text/words.ts';
import type { ItemState } from '../../world/item.ts';
import { AreFile } from '../are/are-file.ts';
import { itemValues } from '../are/item-values.ts';
import { itemTypes, objectFlags, wearPlaces } from '../are/meanings.ts';
import { Omissions } from '../are/omissions.ts';
import { resistancesIn } from '../are/resistances.ts';
import { Row } from '../are/row.ts';
import { nameOf, namesOfBits } from '../are/tables.ts';
import { influenceOf, savedAffects } from './influences.ts';
import type { Block } from './keyed-file.ts';
import type { Topic } from './report.ts';
import type { OldGameSource } from './source.ts';

export interface OldItem {
  /** 0 for one that no area defines. */
  vnum: number;
  data: ObjectData;
  state: ItemState;
  slot?: WearSlot;
  items: OldItem[];
}

export const ITEM_TEXTS = {
  single: 'name shortdescr shd description desc actiondesc owner exdesckey exdesc',
  double: 'extradescr exde',
};

const MOST_ITEMS_IN_A_FILE = 100_000;
const DEEPEST = 100;

/** What an item's state holds, and so is not among its own traits. */
const KEPT_IN_STATE = [
  'charges',
  'sips',
  'liquid',
  'poisoned',
  'hours',
  'lid',
  'coins',
  'damaged',
  'flags',
] as const;

const NO_PROTOTYPE: Topic = {
  title: 'Items left out, since no area has their objects',
  advice:
    'What they held is kept. If an area is missing from area.lst or failed to load, mend that and import again.',
};
const NO_COUNTERPART: Topic = {
  title: 'What single items had, and this game has no counterpart for',
  advice: 'The items came without it. There is nothing to do.',
};

export function allItems(items: OldItem[], found: OldItem[] = []): OldItem[] {
  for (const item of items) {
    found.push(item);
    allItems(item.items, found);
  }
  return found;
}

export const isItemBlock = ({ kind }: Block) => ['#object', '#o', '#corpse'].includes(kind);

export function improvised(data: Partial<ObjectData>, state: ItemState, items: OldItem[] = []): OldItem {
  return { vnum: 0, data: objectSchema.parse(data), state, items };
}

/** Without the fields that are undefined, or as they are in `usual`. */
function differences<Fields extends object>(fields: Fields, usual: Partial<Fields> = {}): Partial<Fields> {
  const found: Partial<Fields> = {};
  for (const key in fields) {
    const value = fields[key];
    if (value !== undefined && value !== usual[key] && !isDeepStrictEqual(value, usual[key]))
      found[key] = value;
  }
  return found;
}

const unlessEmpty = <Fields extends object>(fields: Fields) =>
  Object.keys(fields).length > 0 ? fields : undefined;

export class ItemReader {
  /** The readers of areas know what values and flags mean. What they would report, the areas have reported. */
  private readonly file: AreFile;
  private readonly savedFlags: ObjectFlag[];

  constructor(private readonly source: OldGameSource) {
    this.file = new AreFile('', '', source.dialect, 'none', new Omissions());
    this.savedFlags = objectFlags(this.file, 0, source.dialect.tables.objectFlags);
  }

  /** Each block lies in the last before it that is nested less deep. Throws a LineError. */
  read(blocks: Block[]): OldItem[] {
    const outermost: OldItem[] = [];
    const open = [{ depth: -1, items: outermost }];
    let total = 0;
    for (const block of blocks) {
      const [depth, count] = [block.number('nest') ?? 0, Math.max(1, block.number('count') ?? 1)];
      if (!block.ended) throw new LineError(block.line, 'this object has no End');
      if (depth < 0 || depth > DEEPEST) throw new LineError(block.line, `objects may nest ${DEEPEST} deep`);
      if ((total += count) > MOST_ITEMS_IN_A_FILE)
        throw new LineError(block.line, `a file may hold ${MOST_ITEMS_IN_A_FILE} objects`);
      while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
      const siblings = open.at(-1)?.items ?? outermost;
      const item = this.readOne(block);
      open.push({ depth, items: item?.items ?? siblings });
      if (!item) continue;
      if (depth > 0) item.slot = undefined;
      siblings.push(item);
      for (let copy = 1; copy < count; copy++) siblings.push({ ...item, slot: undefined, items: [] });
    }
    if (this.source.server.items.savesBackwards)
      for (const list of [outermost, ...allItems(outermost).map(({ items }) => items)]) list.reverse();
    return outermost;
  }

  private readOne(block: Block): OldItem | undefined {
    const { objects, server, report, dialect } = this.source;
    const vnum = block.number('vnum');
    if (vnum === undefined) throw new LineError(block.line, 'this object has no vnum');
    const data = objects.get(vnum);
    if (server.items.coinVnums.includes(vnum) && (data?.type ?? 'money') === 'money')
      return this.coins(block);
    if (!data) return void report.note(NO_PROTOTYPE, `object ${vnum}`);

    const type = this.typeOf(block) ?? data.type;
    const values = this.values(block, type, data);
    const { charges, sips, capacity, liquid, poisoned, hours, lid, coins, damaged } = values ?? data;
    const { enchantment, ...enchanted } = this.enchantments(block, data);
    const own = differences<Partial<ObjectData>>(
      Object.assign(this.traits(block), values, enchanted, { type }),
      data,
    );
    for (const field of KEPT_IN_STATE)
      if (field in own && (field !== 'hours' || type === 'light')) Reflect.deleteProperty(own, field);
    const place = block.number('wearloc', 'wear') ?? -1;
    const slot = dialect.tables.wearSlots[place];
    if (place >= 0 && !slot) report.note(NO_COUNTERPART, `wear location ${place}, so it is carried`);
    const timer = block.number('timer', 'time') ?? 0;
    const state: ItemState = {
      level: Math.max(0, block.number('level', 'lev') ?? server.items.unsavedLevel(data)),
      charges,
      liquid,
      poisoned,
      lid,
      coins,
      enchantment,
      // A corpse stays until its owner has emptied it.
      timer: timer > 0 && type !== 'corpse' ? timer : undefined,
      wear: damaged || undefined,
      sips: type === 'drink' ? (sips ?? capacity ?? 0) : undefined,
      hours: type === 'light' ? hours : undefined,
      flags: unlessEmpty(this.flags(block, data, type === 'weapon' ? values?.flags : undefined)),
      own: unlessEmpty(own),
    };
    return { vnum, data, state, slot, items: [] };
  }

  private coinsIn(values: Row): number {
    const { coinWorth } = this.source.dialect.columns.values;
    return coinWorth.reduce((sum, worth, column) => sum + worth * Math.max(0, values.number(column)), 0);
  }

  private coins(block: Block): OldItem {
    const values = block.row('values', 'val');
    const coins = Math.max(1, values ? this.coinsIn(values) : 0);
    const short = counted(coins, 'gold coin');
    const long = `${short} ${coins === 1 ? 'lies' : 'lie'} here.`;
    const data = { keywords: 'coins gold money', short, long, type: 'money', coins, weight: 0 } as const;
    return improvised(data, { level: 0, coins });
  }

  private typeOf(block: Block): ObjectData['type'] | undefined {
    const number = block.number('itemtype', 'ityp');
    if (number === undefined) return undefined;
    return itemTypes(this.file, 0, [nameOf(number, this.source.dialect.tables.itemTypes)])[0] ?? 'trash';
  }

  private traits(block: Block): Partial<ObjectData> {
    const { markup, server, dialect } = this.source;
    const phrase = (text: string | undefined) => (text && markup(text).trim()) || undefined;
    const [weight, cost] = [block.number('weight', 'wt'), block.number('cost')];
    const wear = block.row('wearflags', 'weaf');
    const texts = block.all('exdesc');
    const extras = [
      ...block.all('extradescr', 'exde').map((field) => field.texts),
      ...block.all('exdesckey').map(({ texts: [key], line }, index, keys) => {
        const text = texts.find(
          (field) => field.line > line && field.line < (keys[index + 1]?.line ?? Infinity),
        );
        return [key, text?.texts[0]];
      }),
    ].map(([key = '', text = '']) => [markup(key).trim(), markup(text)]);
    const usual = this.source.objects.get(block.number('vnum') ?? 0);
    return {
      keywords: phrase(block.phrase('name')),
      short: phrase(block.phrase('shortdescr', 'shd')),
      long: phrase(block.text('description', 'desc')),
      weight: weight && Math.max(0, Math.round(weight / server.items.weightPerPound)),
      cost: cost && Math.max(0, cost),
      wear: wear && wearPlaces(this.file, 0, namesOfBits(wear.bits(0), dialect.tables.wearFlags)),
      extras: extras.length > 0 ? { ...usual?.extras, ...Object.fromEntries(extras) } : undefined,
    };
  }

  private values(block: Block, type: ObjectData['type'], usual: ObjectData): Partial<ObjectData> | undefined {
    const row = block.row('values', 'val', 'vals');
    if (!row) return undefined;
    // Where an area has a spell's slot, these files have a number that means nothing, and its name on another line.
    const named = block.rows('spell').map((line) => line.words[1] ?? '');
    const read = itemValues(this.file, type, row, new Row(row.line, [...named, "'none'"]));
    if (type === 'money') return { coins: this.coinsIn(row) };
    return { ...read, ...this.source.server.items.values({ type, row, read }, usual) };
  }

  /** `ofWeapon` are those among a weapon's values, if they were saved. */
  private flags(block: Block, usual: ObjectData, ofWeapon?: ObjectFlag[]): NonNullable<ItemState['flags']> {
    const { tables } = this.source.dialect;
    const [extra, wear] = [block.row('extraflags', 'extf'), block.row('wearflags', 'weaf')];
    const saved = extra && objectFlags(this.file, 0, namesOfBits(extra.bits(0), tables.objectFlags));
    const flags = new Map(saved && this.savedFlags.map((flag) => [flag, saved.includes(flag)]));
    if (wear) flags.set('notake', !namesOfBits(wear.bits(0), tables.wearFlags).includes('take'));
    // Venom that was to wear off would otherwise last for ever.
    const passing = savedAffects(block)
      .filter(({ duration }) => duration >= 0)
      .flatMap(({ weaponBits }) => namesOfBits(weaponBits, WEAPON_FLAGS));
    if (ofWeapon)
      for (const flag of WEAPON_FLAGS) flags.set(flag, ofWeapon.includes(flag) && !passing.includes(flag));
    return Object.fromEntries([...flags].filter(([flag, on]) => on !== usual.flags.includes(flag)));
  }

  /** Those of an item that ROM marks as enchanted take the place of its prototype's. Any others add to them. */
  private enchantments(
    block: Block,
    usual: ObjectData,
  ): Partial<ObjectData> & Pick<ItemState, 'enchantment'> {
    const { server, report } = this.source;
    const lines = savedAffects(block);
    if (lines.length === 0 && !block.field('enchanted')) return {};
    const lasting = lines.filter(({ duration }) => duration < 0 || !server.items.affectsExpire);
    if (lasting.length < lines.length) report.note(NO_COUNTERPART, 'a spell that was to wear off');
    const { modifiers, affects, unknown } = influenceOf(this.source, lasting);
    for (const name of unknown) report.note(NO_COUNTERPART, `the modifier ${name}`);
    const kept = block.field('enchanted') ? undefined : usual;
    const resistances = resistancesIn(this.file, block.line, lasting);
    for (const so of RESISTANCES)
      if (usual[so]) resistances[so] = [...new Set([...(kept?.[so] ?? []), ...(resistances[so] ?? [])])];
    return {
      ...resistances,
      enchantment: unlessEmpty(modifiers),
      modifiers: kept?.modifiers ?? {},
      affects: [...new Set([...(kept?.affects ?? []), ...affects])],
    };
  }
}
