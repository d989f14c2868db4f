/** Clans, notes and bans. */
import { LEVEL } from '../../content/vocabulary.ts';
import { OLD_GAME } from '../../import/game/bans.ts';
import type { OldClan } from '../../import/game/clans.ts';
import type { OldGame } from '../../import/game/read.ts';
import type { MoveReport, Topic } from '../../import/game/report.ts';
import type { Note } from '../../rules/note-board.ts';
import { type Ban, BAN_RECORDS, banTarget } from '../../store/bans.ts';
import type { Database } from '../../store/database.ts';
import { stripMarkup } from '../../text/markup.ts';
import { playerName } from '../../world/player.ts';
import { fingerprint, type Ledger, recordShelf, type Shelf } from './ledger.ts';

export interface Target {
  db: Database;
  ledger: Ledger;
  report: MoveReport;
  /** The names that mean here whom they meant in the old game. */
  isImported(name: string): boolean;
}

const [CLAN_KEY, MEMBER_KEY] = ['clans.clan.', 'clans.member.'];
/** A value of the store may take 64 KiB. */
const MOST_MEMBERS = 2000;
const SMAUG_GUILD = 14;

const KEPT_CLANS: Topic = {
  title: 'Clans left as they are, since they have changed both here and in the old game',
  advice: "To take the old game's, add --replace and the name as it is written here.",
};
const KEPT_MEMBERS: Topic = {
  title: 'Players who stay in the clan that they have joined here',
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
const KEPT_BANS: Topic = {
  title: 'Bans left as they are, since they have changed both here and in the old game',
  advice: 'See them with "ban".',
};
const KEPT_NOTES: Topic = {
  title: 'Notes that stay as they are here, by the time of their posting',
  advice: 'There is nothing to do.',
};
const BY_HOST_NAME: Topic = {
  title: "Bans left out, since they are of hosts' names, which this game never looks up",
  advice: 'Ban the addresses instead, as in "ban 203.0.113.0/24".',
};

/** Lua that has a character for each byte, as the store keeps it. */
function luaText(text: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^\w ]/g, (byte) => `\\${String(byte.charCodeAt(0)).padStart(3, '0')}`)}"`;
}

function clanValue({ name, type }: OldClan, members: [string, string][], hall: number | undefined): string {
  const fields = Object.entries({
    name: luaText(stripMarkup(name).replaceAll('&', 'and')),
    tag: name === stripMarkup(name) ? undefined : luaText(`${name}&D`),
    members: `{ ${members.map(([member, rank]) => `${member} = "${rank}"`).join(', ')} }`,
    kind: type === SMAUG_GUILD ? '"guild"' : undefined,
    smaug_type: type,
    hall,
  }).filter(([, value]) => value !== undefined);
  return `value = { ${fields.map((field) => field.join(' = ')).join(', ')} }`;
}

function sharedShelf(db: Database, prefix: string): Shelf {
  const select = db.prepare<[string], string>('SELECT value FROM script_shared WHERE key = ?').pluck();
  const remove = db.prepare('DELETE FROM script_shared WHERE key = ?');
  const replace = db.prepare('REPLACE INTO script_shared VALUES (?, ?)');
  return {
    get: (key) => select.get(prefix + key),
    set: (key, value) =>
      void (value === undefined ? remove.run(prefix + key) : replace.run(prefix + key, value)),
  };
}

/** Returns how many are as the old game has them. */
export function writeClans(target: Target, game: OldGame, mayReplace: (id: string) => boolean): number {
  const { db, ledger, report } = target;
  const memberShelf = sharedShelf(db, MEMBER_KEY);
  const placed = ledger.part('members').all();
  function hasJoinedAnother(name: string, id: string): boolean {
    const present = memberShelf.get(name);
    return !!present && !present.includes(`"${id}"`) && fingerprint(present) !== placed.get(name);
  }
  const precedence = ([name, rank]: [string, string]) =>
    rank === 'member' ? (game.players.get(name)?.savedAt ?? 0) : Number.MAX_SAFE_INTEGER;

  const rosters = new Map<string, string[]>();
  const values = new Map<string, string>();
  for (const clan of game.clans) {
    const { id, name, storeroom } = clan;
    const all = [...clan.members].filter(([member]) => {
      if (hasJoinedAnother(member, id)) report.note(KEPT_MEMBERS, member);
      return target.isImported(member) && !hasJoinedAnother(member, id);
    });
    const members = all
      .toSorted((a, b) => precedence(b) - precedence(a))
      .slice(0, MOST_MEMBERS)
      .sort();
    if (members.length < all.length) report.note(CROWDED, stripMarkup(name));
    if (members.length > 0 && !members.some(([, rank]) => rank === 'leader')) report.note(LEADERLESS, id);
    const isShared = game.clans.some((other) => other !== clan && other.storeroom === storeroom);
    values.set(
      id,
      clanValue(clan, members, isShared || storeroom === game.startRoom ? undefined : storeroom),
    );
    rosters.set(
      id,
      members.map(([member]) => member),
    );
  }
  const current = ledger.sync('clans', sharedShelf(db, CLAN_KEY), values, { kept: KEPT_CLANS, mayReplace });

  // A member's key must agree with the clan, so it follows only those that were written.
  const part = ledger.part('members');
  const keys = new Map(
    [...current].flatMap((id) => rosters.get(id)?.map((name) => [name, `value = "${id}"`]) ?? []),
  );
  const ofCurrent = new Set([...current].map((id) => `value = "${id}"`));
  for (const name of new Set([...keys.keys(), ...placed.keys()])) {
    const value = keys.get(name);
    if (value === undefined && !ofCurrent.has(memberShelf.get(name) ?? '')) continue;
    memberShelf.set(name, value);
    part.set(name, value && fingerprint(value));
  }
  return current.size;
}

/** Returns how many are here. */
export function writeNotes({ db, ledger, isImported }: Target, game: OldGame): number {
  const shelf = recordShelf(db, 'notes');
  const placed = ledger.part('note times');
  const taken = new Set([...shelf.all().keys(), ...placed.all().values()]);
  const wanted = new Map<string, string>();
  const seen = new Map<string, number>();
  for (const old of game.notes) {
    // A note's time is its key, so it must be the only one with that time, and keep it from import to import.
    const likeness = fingerprint(JSON.stringify([old.board, old.from, old.subject, old.text]));
    seen.set(likeness, (seen.get(likeness) ?? 0) + 1);
    const identity = `${likeness} ${seen.get(likeness)}`;
    let at = Number(placed.get(identity));
    if (!at) for (at = old.at; taken.has(String(at));) at++;
    taken.add(String(at));
    placed.set(identity, String(at));
    const readers = old.readers && {
      ...old.readers,
      names: [...new Set(old.readers.names)].filter(isImported),
    };
    wanted.set(String(at), JSON.stringify({ ...old, at, readers } satisfies Note));
  }
  return ledger.sync('notes', shelf, wanted, { kept: KEPT_NOTES }).size;
}

/** Returns how many are here. */
export function writeBans({ db, ledger, report, isImported }: Target, game: OldGame): number {
  const bans = new Map<string, Ban>();
  for (const { site, ...ban } of game.bans) {
    // A host called "grub" is not the character of that name.
    const target = playerName(site) ? undefined : banTarget(site);
    if (!target) report.note(BY_HOST_NAME, site);
    else if (ban.trust > (bans.get(target)?.trust ?? 0)) bans.set(target, ban);
  }
  for (const { name, isDenied } of game.players.values())
    if (isDenied && isImported(name))
      bans.set(name, { by: OLD_GAME, trust: LEVEL.maximum, at: 0, reason: '' });
  const wanted = new Map([...bans].map(([target, ban]) => [target, JSON.stringify(ban)]));
  return ledger.sync('bans', recordShelf(db, BAN_RECORDS), wanted, {
    kept: KEPT_BANS,
    removes: !report.hasDamage,
  }).size;
}
