import { type ObjectData, objectSchema } from '../../content/areas/schema.ts';
import { STATS } from '../../content/vocabulary.ts';
import type { AreFile, RecordPlace } from './are-file.ts';
import { blowIn, itemValues } from './item-values.ts';
import { affects, itemTypes, objectFlags, wearPlaces } from './meanings.ts';
import { isResistance, resistancesIn, type Ward } from './resistances.ts';
import type { Row } from './row.ts';
import { nameOf, namesOfBits } from './tables.ts';

/** What wearing an object does. */
export interface Apply extends Ward {
  affectBits?: bigint;
}

/** An object in the words of its dialect. */
export interface WrittenObject {
  keywords: string;
  short: string;
  long: string;
  type: string;
  flags: string[];
  wear: string[];
  values: Row;
  /** This form of record says what a heap of money is worth, whatever the dialect's older one does. */
  coinsInValues?: true;
  spellNames?: Row;
  level: number;
  layers?: number;
  weight: number;
  cost: number;
  applies: Apply[];
  extras: Map<string, string>;
}

/** SMAUG's later classes are barred with the one that they take after. */
const CLASS_BARS = new Map(
  Object.entries({
    antiwarrior: ['warrior', 'ranger', 'paladin', 'savage'],
    antimage: ['mage', 'augurer', 'nephandi'],
    antithief: ['thief'],
    anticleric: ['cleric'],
    antivampire: ['vampire'],
    antidruid: ['druid'],
  }),
);

export function storeObject(file: AreFile, place: RecordPlace, written: WrittenObject): void {
  const { line } = place;
  const [type = 'trash'] = itemTypes(file, line, [written.type]);
  const values = itemValues(file, type, written.values, written.spellNames);
  if (type === 'money' && !written.coinsInValues && file.dialect.quirks.coinsFromCost)
    values.coins = Math.max(1, written.cost);
  file.blows.set(place.vnum, blowIn(file, written.values));
  const barred = written.flags.flatMap((flag) => CLASS_BARS.get(flag) ?? []);
  const otherFlags = written.flags.filter((flag) => !CLASS_BARS.has(flag));
  const flags = [...objectFlags(file, line, otherFlags), ...(values.flags ?? [])];
  file.store(place, objectSchema, {
    keywords: file.phrase(written.keywords),
    short: file.phrase(written.short),
    long: file.phrase(written.long),
    type,
    level: Math.max(0, written.level),
    weight: Math.max(0, written.weight),
    cost: Math.max(0, written.cost),
    wear: wearPlaces(file, line, written.wear),
    layers: Math.max(0, written.layers ?? 0) || undefined,
    barred_classes: barred.length > 0 ? barred : undefined,
    extras: Object.fromEntries(written.extras),
    ...values,
    ...effectsOf(file, line, written.applies),
    ...resistancesIn(file, line, written.applies),
    flags: written.wear.includes('take') ? flags : ['notake', ...flags],
  });
}

function effectsOf(file: AreFile, line: number, applies: Apply[]): Pick<ObjectData, 'modifiers' | 'affects'> {
  const { tables } = file.dialect;
  const modifiers: ObjectData['modifiers'] = {};
  let affectBits = 0n;
  for (const apply of applies) {
    const { modifier } = apply;
    const location = nameOf(apply.location, tables.applies);
    const stat = STATS.find((name) => name === location);
    affectBits |= apply.affectBits ?? 0n;
    if (stat === 'saves') {
      // Five saving throws are one here, so the strongest stands for all.
      if (Math.abs(modifier) > Math.abs(modifiers.saves ?? 0)) modifiers.saves = modifier;
    } else if (stat) {
      modifiers[stat] = (modifiers[stat] ?? 0) + modifier;
    } else if (location === 'affected') {
      affectBits |= BigInt(modifier >>> 0);
    } else if (location !== 'none' && !isResistance(location)) {
      file.omit(line, 'modifiers on objects', location);
    }
  }
  return { modifiers, affects: affects(file, line, namesOfBits(affectBits, tables.affects)) };
}
