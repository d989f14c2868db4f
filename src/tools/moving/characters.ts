import { fingerprint } from '../../base/fingerprint.ts';
import { appendTo } from '../../base/grouping.ts';
import type { Lying } from '../../import/game/floors.ts';
import type { OldItem } from '../../import/game/items.ts';
import type { OldPlayer } from '../../import/game/player-file.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { Topic } from '../../import/game/report.ts';
import { DELETION_RECORDS } from '../../store/accounts.ts';
import { readFacts } from '../../store/character-facts.ts';
import { recordSchema } from '../../store/character-record.ts';
import type { Database } from '../../store/database.ts';
import { allRecords, type Belongings } from '../../store/item-records.ts';
import { NOT_IMPORTED } from '../../store/passwords.ts';
import { FLOOR_RECORDS } from '../../store/rows.ts';
import { type ItemIds, parseBelongings, toBelongings } from './belongings.ts';
import { type LedgerEntry, type OldHolder, wasGivenTo } from './holders.ts';
import { type Ledger, recordShelf } from './ledger.ts';

const NAME_TAKEN: Topic = {
  title: 'Characters left out, since someone made here has the name',
  advice: 'Rename one in the old game, or use "moonkeep player delete" on the other. Then import again.',
  isFailure: true,
};
const BEING_DELETED: Topic = {
  title: 'Characters left out, since the game has yet to finish deleting someone of the name',
  advice: 'Start the server and stop it, and import again.',
  isFailure: true,
};

const describe = (value: unknown) => fingerprint(JSON.stringify(value));

/** A prototype is the areas' business, and is known by its vnum. */
const outline = (items: OldItem[]): unknown[] =>
  items.map((item) => [item.vnum, item.state, item.slot, outline(item.items)]);

/** Nothing that is stored may depend on the password, or it would be a weak hash of it. */
function describePlayer(player: OldPlayer, corpses: Lying[]): string {
  const lying = corpses.map(({ room, item }) => [room, outline([item])]);
  return describe([{ ...player, password: '', path: '', savedAt: 0, items: outline(player.items) }, lying]);
}

/** What lies on the game's floors. */
class Floors {
  private readonly shelf;
  /** The rows of each room's vnum, and of each name that has corpses. */
  private readonly rows = new Map<string, { key: string; belongings: Belongings }[]>();

  constructor(db: Database) {
    this.shelf = recordShelf(db, FLOOR_RECORDS);
    for (const [key, json] of this.shelf.all()) {
      const belongings = parseBelongings(json);
      appendTo(this.rows, belongings.items[0]?.state.owner ?? String(parseInt(key)), { key, belongings });
    }
  }

  of(holder: string) {
    return this.rows.get(holder) ?? [];
  }

  remove(rows: { key: string }[]): void {
    for (const { key } of rows) this.shelf.set(key, undefined);
  }

  lay(room: number, items: OldItem[], ids: ItemIds): Belongings[] {
    return items.map((item, index) => {
      const belongings = toBelongings([item], ids);
      const record = JSON.stringify({ order: index + 1, ...belongings });
      this.shelf.set(`${room} ${belongings.items[0]?.id}`, record);
      return belongings;
    });
  }
}

function storeroom(floors: Floors, room: number, things: Lying[]): OldHolder {
  const [key, items] = [String(room), things.map(({ item }) => item)];
  const imported = (entry: LedgerEntry | undefined) =>
    floors.of(key).filter(({ belongings }) => wasGivenTo(entry, belongings.items[0]?.id));
  const mark = (rows: Belongings[]) =>
    describe(rows.flatMap((row) => allRecords(row.items).map(({ id }) => id)).sort());
  return {
    ...{ key, items, source: describe(outline(items)) },
    present: (entry) => mark(imported(entry).map(({ belongings }) => belongings)),
    clear: (entry) => floors.remove(imported(entry)),
    write: (sift, ids) => mark(floors.lay(room, sift(items), ids)),
  };
}

/** The old game's characters, each with its corpses, and its storerooms. */
export function holdersOf(db: Database, ledger: Ledger, game: OldGame): OldHolder[] {
  const floors = new Floors(db);
  const deletions = recordShelf(db, DELETION_RECORDS);
  const trusts = ledger.part('trust');
  const select = db.prepare<[string], { record: string; trust: number }>(
    'SELECT record, trust FROM characters WHERE name = ?',
  );
  const upsert = db.prepare(
    `INSERT INTO characters VALUES (:name, :password, :trust, :level, :savedAt, :record)
     ON CONFLICT (name) DO UPDATE SET trust = :trust, level = :level, saved_at = :savedAt, record = :record,
       password = iif(:isReplacing, :password, password)`,
  );

  function character(player: OldPlayer): OldHolder {
    const { name, room, body, base, savedAt } = player;
    const corpses = game.corpses.get(name) ?? [];
    return {
      key: name,
      source: describePlayer(player, corpses),
      items: [...player.items, ...corpses.map(({ item }) => item)],
      present(entry) {
        const row = select.get(name);
        if (deletions.get(name)) return BEING_DELETED;
        const mark = row && fingerprint(row.record);
        if (!row || mark === entry?.written) return mark;
        const { id } = readFacts(row.record).profile;
        return entry && (id === undefined || id === importedId(name)) ? mark : NAME_TAKEN;
      },
      clear: () => floors.remove(floors.of(name)),
      write(sift, ids, isReplacing) {
        const row = select.get(name);
        const id = (row && importedId(name)) || ids.next();
        const profile = { ...player.profile, id, lastNoteRead: savedAt };
        const belongings = toBelongings(sift(player.items), ids);
        const record = JSON.stringify(
          recordSchema.parse({ format: 1, room, body, base, profile, belongings }),
        );
        const wasSetHere = row && !isReplacing && String(row.trust) !== trusts.get(name);
        const trust = wasSetHere ? row.trust : player.trust;
        upsert.run({
          name,
          password: NOT_IMPORTED,
          trust,
          level: body.level,
          savedAt,
          record,
          isReplacing: +isReplacing,
        });
        if (!wasSetHere) trusts.set(name, String(trust));
        characterIds.set(name, String(id));
        for (const corpse of corpses) floors.lay(corpse.room, sift([corpse.item]), ids);
        return fingerprint(record);
      },
    };
  }
  const characterIds = ledger.part('ids');
  const importedId = (name: string) => Number(characterIds.get(name));

  return [
    ...[...game.players.values()].map(character),
    ...[...game.storerooms].map(([room, things]) => storeroom(floors, room, things)),
  ];
}
