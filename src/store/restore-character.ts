/** Takes one character back in time while everyone else stays, so that nothing exists twice and no gift is lost. */
import type { z } from 'zod';
import { UserError } from '../base/problem.ts';
import { recordSchema } from './character-record.ts';
import { COINS_PASSED_RECORDS, type CoinsPassed, coinsPassedSchema, NONE_PASSED } from './coins-passed.ts';
import type { Database } from './database.ts';
import { corpseOwner, type FloorRecord, floorRecordSchema } from './floors.ts';
import { allRecords, type Belongings, type ItemRecord, namesSchema } from './item-records.ts';
import { FLOOR_RECORDS, VAULT_ITEM_RECORDS } from './rows.ts';
import { vaultItemSchema } from './vaults.ts';

export interface Adjustments {
  /** The names of items in the backup that are now with others, on a floor or in a vault. */
  leftOut: string[];
  /** The names of items that the character has had from others since. */
  kept: string[];
  /** Added to what the backup has. */
  coins: number;
}

/** One database, as it bears on the character. */
interface Holdings {
  record: z.output<typeof recordSchema> | undefined;
  corpses: Map<string, FloorRecord>;
  /** The ids of the items that lie anywhere else, and how many there are of each kind. */
  others: { ids: Set<number>; kinds: Map<string, number> };
  passed: CoinsPassed;
}

/** Damage is a common reason to restore, so it must not stand in the way. */
function parseIfSound<Value>(schema: z.ZodType<Value>, json: string | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}

const kindName = ({ prototypes }: Belongings, item: ItemRecord) =>
  namesSchema.safeParse(prototypes[item.prototype]?.data).data?.short ?? 'something';
const nameOf = (belongings: Belongings, item: ItemRecord) =>
  item.state.own?.short ?? kindName(belongings, item);
const kindOf = (belongings: Belongings, item: ItemRecord) =>
  String(belongings.prototypes[item.prototype]?.vnum || kindName(belongings, item));

function readHoldings(db: Database, schema: 'main' | 'backup', name: string): Holdings {
  const rows = (sql: string) => db.prepare<[], [string, string]>(sql).raw().iterate();
  const records = (kind: string) =>
    rows(`SELECT key, value FROM ${schema}.game_records WHERE kind = '${kind}'`);
  const others = { ids: new Set<number>(), kinds: new Map<string, number>() };
  const holdings: Holdings = { record: undefined, corpses: new Map(), others, passed: NONE_PASSED };
  function count(belongings: Belongings): void {
    for (const item of allRecords(belongings.items)) {
      if (item.id !== undefined) others.ids.add(item.id);
      const kind = kindOf(belongings, item);
      others.kinds.set(kind, (others.kinds.get(kind) ?? 0) + 1);
    }
  }
  for (const [owner, json] of rows(`SELECT name, record FROM ${schema}.characters`)) {
    const record = parseIfSound(recordSchema, json);
    if (owner === name) holdings.record = record;
    else if (record) count(record.belongings);
  }
  for (const [key, json] of records(FLOOR_RECORDS)) {
    const record = parseIfSound(floorRecordSchema, json);
    if (record && corpseOwner(record) === name) holdings.corpses.set(key, record);
    else if (record) count(record);
  }
  for (const [, json] of records(VAULT_ITEM_RECORDS)) {
    const record = parseIfSound(vaultItemSchema, json);
    if (record) count(record);
  }
  for (const [key, json] of records(COINS_PASSED_RECORDS))
    if (key === name) holdings.passed = parseIfSound(coinsPassedSchema, json) ?? NONE_PASSED;
  return holdings;
}

/** In hand, and in corpses. */
const belongingsOf = ({ record, corpses }: Holdings): Belongings[] => [
  ...(record ? [record.belongings] : []),
  ...corpses.values(),
];

function countKinds(holdings: Holdings): Map<string, number> {
  const kinds = new Map<string, number>();
  for (const belongings of belongingsOf(holdings))
    for (const item of allRecords(belongings.items))
      kinds.set(kindOf(belongings, item), (kinds.get(kindOf(belongings, item)) ?? 0) + 1);
  return kinds;
}

/** Removes from `then` what others have now. What was in such a bag, and is nowhere now, stays. */
function leaveOutWhatHasMoved(then: Holdings, now: Holdings): string[] {
  // Items of schema 1 have no ids. Of each kind, as many have moved as the character lacks and others have gained.
  const [had, has] = [countKinds(then), countKinds(now)];
  const moved = new Map(
    [...had].map(([kind, count]) => {
      const gained = (now.others.kinds.get(kind) ?? 0) - (then.others.kinds.get(kind) ?? 0);
      return [kind, Math.min(gained, count - (has.get(kind) ?? 0))];
    }),
  );
  const names: string[] = [];
  function hasMoved({ id }: ItemRecord, kind: string): boolean {
    if (id !== undefined) return now.others.ids.has(id);
    const left = moved.get(kind) ?? 0;
    moved.set(kind, left - 1);
    return left > 0;
  }
  for (const belongings of belongingsOf(then)) {
    const sift = (items: ItemRecord[]): ItemRecord[] =>
      items.flatMap((item) => {
        const contents = sift(item.items ?? []);
        if (!hasMoved(item, kindOf(belongings, item))) return { ...item, items: contents };
        names.push(nameOf(belongings, item));
        return contents;
      });
    belongings.items = sift(belongings.items);
  }
  return names;
}

/** Adds to `into` what the character has had from others. What it has earned since is to be earned again. */
function keepWhatWasReceived(name: string, then: Holdings, now: Holdings, into: Belongings): string[] {
  const restored = new Set(belongingsOf(then).flatMap(({ items }) => allRecords(items).map(({ id }) => id)));
  const isReceived = ({ id = 0, state }: ItemRecord) =>
    !restored.has(id) && (then.others.ids.has(id) || (state.firstOwner ?? name) !== name);
  const names: string[] = [];
  for (const belongings of belongingsOf(now)) {
    const sift = (items: ItemRecord[]): ItemRecord[] =>
      items.flatMap((item) => {
        const copy = belongings.prototypes[item.prototype];
        const contents = sift(item.items ?? []);
        if (!copy || !isReceived(item)) return contents;
        names.push(nameOf(belongings, item));
        return { ...item, prototype: into.prototypes.push(copy) - 1, slot: undefined, items: contents };
      });
    into.items.push(...sift(belongings.items));
  }
  return names;
}

const pilesIn = ({ corpses }: Holdings) =>
  [...corpses.values()].flatMap(({ items }) => allRecords(items)).filter(({ state }) => state.coins);
const wealth = (holdings: Holdings) =>
  pilesIn(holdings).reduce((sum, { state }) => sum + (state.coins ?? 0), holdings.record?.body.gold ?? 0);

/** What scripts took may lie in a bank. What they paid is a reward, and the tasks that paid it are undone. */
function coinsDue(then: Holdings, now: Holdings): number {
  const passed = now.passed.hand - then.passed.hand + Math.max(0, now.passed.script - then.passed.script);
  const [had, has] = [wealth(then), wealth(now)];
  return Math.max(Math.min(had, has), had - passed);
}

/** Coins that must go are taken from the purse first. If that is too little, the corpses' piles join the purse. */
function adjustCoins(then: Holdings, body: { gold: number }, change: number): void {
  if (body.gold + change < 0) {
    const piles = pilesIn(then);
    body.gold = wealth(then);
    for (const corpse of [...then.corpses.values()].flatMap(({ items }) => items))
      corpse.items = corpse.items?.filter((item) => !piles.includes(item));
  }
  body.gold += change;
}

/** Call it in a transaction, with the backup attached as `backup`. */
export function restoreCharacter(db: Database, name: string): Adjustments {
  const [then, now] = [readHoldings(db, 'backup', name), readHoldings(db, 'main', name)];
  const { record } = then;
  if (!record) throw new UserError(`The record of ${name} in that backup is damaged. Nothing was changed.`);
  const coins = coinsDue(then, now) - wealth(then);
  adjustCoins(then, record.body, coins);
  const leftOut = leaveOutWhatHasMoved(then, now);
  const count = record.belongings.items.length;
  const kept = keepWhatWasReceived(name, then, now, record.belongings);
  // What is too much to carry then goes into a bundle at the next login.
  record.entrusted = Math.min(count, record.entrusted) + record.belongings.items.length - count;

  for (const table of ['characters', 'script_states']) {
    db.prepare(`DELETE FROM main.${table} WHERE name = ?`).run(name);
    db.prepare(`INSERT INTO main.${table} SELECT * FROM backup.${table} WHERE name = ?`).run(name);
  }
  db.prepare('UPDATE main.characters SET record = ? WHERE name = ?').run(JSON.stringify(record), name);
  for (const key of now.corpses.keys())
    db.prepare('DELETE FROM main.game_records WHERE kind = ? AND key = ?').run(FLOOR_RECORDS, key);
  for (const [key, corpse] of then.corpses)
    db.prepare('REPLACE INTO main.game_records VALUES (?, ?, ?)').run(
      FLOOR_RECORDS,
      key,
      JSON.stringify(corpse),
    );
  return { leftOut, kept, coins };
}
