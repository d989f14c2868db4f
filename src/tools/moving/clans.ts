/** Clans, as the plug-in keeps them in the scripts' store: see docs/clans.md. */
import type { OldClan } from '../../import/game/clans.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { Topic } from '../../import/game/report.ts';
import type { Database } from '../../store/database.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { Shelf, MoveTarget } from './ledger.ts';

/** A value of the store may take 64 KiB. */
const MOST_MEMBERS = 2000;
const SMAUG_GUILD = 14;

const KEPT_CLANS: Topic = {
  title: 'Clans left as they are, since they have changed both here and in the old game',
  advice: "To take the old game's, add --replace and the name as it is written here.",
};
const KEPT_MEMBERS: Topic = {
  title: 'Players who stay in the clan that they have here, since that has changed here',
  advice: 'They can leave it, and be invited to the other.',
};
const CROWDED: Topic = {
  title: `Clans of which only the officers and the ${MOST_MEMBERS} who played last have come`,
  advice: 'Raise plugins.clans.most_members, and officers can invite the others as they return.',
};
const LEADERLESS: Topic = {
  title: 'Clans that have members and no leader',
  advice: 'Name one with "clanset CLAN leader WHO".',
};

type Member = [name: string, rank: string];

/** Lua that has a character for each byte, as the store keeps it. */
function luaText(text: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^\w ]/g, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, '0')}`)}"`;
}

function luaTable(fields: [string, string | number | undefined][]): string {
  const given = fields.filter(([, value]) => value !== undefined);
  return `value = { ${given.map((field) => field.join(' = ')).join(', ')} }`;
}

/** The values of a clan's key and of its roster's, as one text. */
function clanEntry({ name, type }: OldClan, members: Member[], hall: number | undefined): string {
  const fields = {
    name: luaText(stripMarkup(name).replaceAll('&', 'and')),
    tag: name === stripMarkup(name) ? undefined : luaText(`${name}&D`),
    kind: type === SMAUG_GUILD ? '"guild"' : undefined,
    smaug_type: type,
    hall,
  };
  const roster = members.map(([member, rank]): Member => [member, `"${rank}"`]);
  return JSON.stringify([luaTable(Object.entries(fields)), luaTable(roster)]);
}

/** By id. A clan, its roster and its members' keys must agree, so they change together. */
function clanShelf(db: Database): Shelf & { clanOf(name: string): string | undefined } {
  const select = db.prepare<[string], string>('SELECT value FROM script_shared WHERE key = ?').pluck();
  const replace = db.prepare('REPLACE INTO script_shared VALUES (?, ?)');
  const remove = db.prepare(
    `DELETE FROM script_shared WHERE key IN (?, ?) OR (key GLOB 'clans.member.*' AND value GLOB ?)`,
  );
  const keysOf = (id: string) => [`clans.clan.${id}`, `clans.roster.${id}`] as const;
  return {
    clanOf: (name) => /"(\w+)"/.exec(select.get(`clans.member.${name}`) ?? '')?.[1],
    get(id) {
      const values = keysOf(id).map((key) => select.get(key));
      return values[0] && JSON.stringify(values);
    },
    set(id, entry) {
      remove.run(...keysOf(id), `*"${id}"*`);
      if (entry === undefined) return;
      const values: [clan: string, roster: string] = JSON.parse(entry);
      keysOf(id).forEach((key, index) => replace.run(key, values[index]));
      for (const [name] of values[1].matchAll(/\w+(?= = ")/g))
        replace.run(`clans.member.${name}`, `value = "${id}"`);
    },
  };
}

/** Returns how many are as the old game has them. */
export function writeClans(target: MoveTarget, game: OldGame, mayReplace: (id: string) => boolean): number {
  const { db, ledger, report, isImported } = target;
  const shelf = clanShelf(db);
  const syncing = { kept: KEPT_CLANS, mayReplace, removes: !report.hasDamage };
  const open = ledger.open(
    'clans',
    shelf,
    game.clans.map(({ id }) => id),
    syncing,
  );

  function mayJoin(name: string, id: string): boolean {
    const present = shelf.clanOf(name) ?? id;
    if (present === id || open.has(present)) return true;
    report.note(KEPT_MEMBERS, name);
    return false;
  }
  const precedence = ([name, rank]: Member) =>
    rank === 'member' ? (game.players.get(name)?.savedAt ?? 0) : Number.MAX_SAFE_INTEGER;

  function entryOf(clan: OldClan): string {
    const { id, name, storeroom } = clan;
    const all = [...clan.members].filter(([member]) => isImported(member) && mayJoin(member, id));
    const members = all
      .toSorted((a, b) => precedence(b) - precedence(a))
      .slice(0, MOST_MEMBERS)
      .sort();
    if (members.length < all.length) report.note(CROWDED, stripMarkup(name));
    if (open.has(id) && members.length > 0 && !members.some(([, rank]) => rank === 'leader'))
      report.note(LEADERLESS, id);
    const isShared = game.clans.some((other) => other !== clan && other.storeroom === storeroom);
    return clanEntry(clan, members, isShared || storeroom === game.startRoom ? undefined : storeroom);
  }
  const wanted = new Map(game.clans.map((clan) => [clan.id, entryOf(clan)]));
  return ledger.sync('clans', shelf, wanted, syncing).size;
}
