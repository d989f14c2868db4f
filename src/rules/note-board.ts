import * as z from 'zod';
import { subscriberOf } from '../net/addresses.ts';
import { counted } from '../text/words.ts';
import { PULSES } from '../world/clock.ts';
import { isImmortal, type Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { refuse } from './refusal.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A note to all is everyone's to read, so there are fewer of those, for less time. */
const TO_ALL = { most: 20, days: 30 };
const TO_ANYONE = { most: 100, days: 365 };
/** So many of the notes to all are news to a new character. */
const UNREAD_BY_NEWCOMERS = 10;

export const noteSchema = z.object({
  /** When it was posted. No two notes share a time, so this is also its key. */
  at: z.number(),
  from: z.string(),
  /** Players' names, `all` or `staff`. */
  to: z.array(z.string()),
  subject: z.string(),
  text: z.string(),
  /** A note without one, such as staff post, stays until it is removed. */
  expires: z.number().optional(),
  /** Its author's address, as limits count it. */
  origin: z.string().optional(),
  /** For a note from another server: the board that it was on. */
  board: z.string().optional(),
  /** Who could read it there, whomever it is `to`: those of some trust, and others by name. */
  readers: z.object({ trust: z.number(), names: z.array(z.string()) }).optional(),
});

export type Note = z.output<typeof noteSchema>;
export type Draft = Pick<Note, 'to' | 'subject' | 'text'>;

/** Where notes are kept, by key. `undefined` deletes. */
interface SavedNotes {
  readonly all: ReadonlyMap<string, Note>;
  set(key: string, note: Note | undefined): void;
}

/** A deleted character's name can be taken again, but not its letters. */
function names(note: Note, name: string, player: Player): boolean {
  return name === player.name && note.at >= player.profile.createdAt;
}

const isAuthor = (note: Note, player: Player) => names(note, note.from, player);
const isPublic = ({ to }: Draft) => to.includes('all');

function isAddressedTo(note: Note, player: Player): boolean {
  const { readers } = note;
  const isReader = readers
    ? player.trust >= readers.trust || readers.names.some((name) => names(note, name, player))
    : note.to.some(
        (name) => name === 'all' || (name === 'staff' && isImmortal(player)) || names(note, name, player),
      );
  return isReader && !player.profile.ignoring.includes(note.from);
}

export function isUnread(note: Note, player: Player): boolean {
  return note.at > player.profile.lastNoteRead && !isAuthor(note, player);
}

/** Written by the player, or to the player by name. */
export function isOwn(note: Note, player: Player): boolean {
  return isAuthor(note, player) || note.to.includes(player.name);
}

export class NoteBoard {
  /** Oldest first. */
  private notes: Note[];
  private lastTime: number;

  constructor(
    private readonly world: World,
    private readonly saved: SavedNotes,
    /** How many players' notes one address may post. */
    private readonly sharesPerAddress: number,
  ) {
    this.notes = [...saved.all.values()].sort((a, b) => a.at - b.at);
    this.lastTime = this.notes.at(-1)?.at ?? 0;
    const expire = () => {
      const now = world.clock.now();
      this.takeDown(({ expires = Infinity }) => expires <= now);
    };
    expire();
    world.clock.every(PULSES.tick, expire);
    world.events.on('player_opened', ({ player, isNew }) => {
      if (isNew)
        player.update({ lastNoteRead: this.notes.filter(isPublic).at(-UNREAD_BY_NEWCOMERS - 1)?.at ?? 0 });
    });
    world.events.on('linked', ({ player }) => {
      const unread = this.unreadBy(player).length;
      if (unread > 0) player.send(`&YYou have ${counted(unread, 'unread note')}. Type "note read".&D`);
    });
  }

  /** Oldest first. */
  visibleTo(player: Player): Note[] {
    return this.notes.filter((note) => isAuthor(note, player) || isAddressedTo(note, player));
  }

  /** Oldest first. */
  unreadBy(player: Player): Note[] {
    const lastRead = this.notes.findLastIndex(({ at }) => at <= player.profile.lastNoteRead);
    return this.notes
      .slice(lastRead + 1)
      .filter((note) => isUnread(note, player) && isAddressedTo(note, player));
  }

  post(author: Player, draft: Draft): void {
    const origin = author.link && subscriberOf(author.link.address);
    const isStaff = isImmortal(author);
    if (!isStaff) {
      this.requireRoom(this.notes, author.name, origin, TO_ANYONE.most, 'notes');
      if (isPublic(draft))
        this.requireRoom(this.notes.filter(isPublic), author.name, origin, TO_ALL.most, 'notes to all');
    }
    const at = (this.lastTime = Math.max(this.lastTime + 1, this.world.clock.now()));
    const expires = at + (isPublic(draft) ? TO_ALL : TO_ANYONE).days * DAY_MS;
    const note: Note = { ...draft, from: author.name, at, ...(!isStaff && { expires, origin }) };
    this.notes.push(note);
    this.saved.set(`${at}`, note);
    const notice = `&YA note from ${author.name} has come. Type "note read".&D`;
    for (const player of this.world.players.values()) {
      if (player !== author && isAddressedTo(note, player)) player.send(notice);
    }
  }

  /** Its author takes a note down for everyone, as can staff a public one. A recipient only gives up their own copy. */
  remove(player: Player, chosen: readonly Note[]): number {
    const allowed = chosen.filter((note) => isImmortal(player) || isOwn(note, player));
    if (allowed.length === 0) refuse('Only its author or the staff can remove that note.');
    const unwanted = new Set<Note>();
    for (const note of allowed) {
      const others = note.to.filter((name) => name !== player.name);
      if (isAuthor(note, player) || others.length === 0 || others.length === note.to.length) {
        unwanted.add(note);
      } else {
        note.to = others;
        if (note.readers) note.readers.names = note.readers.names.filter((name) => name !== player.name);
        this.saved.set(`${note.at}`, note);
      }
    }
    this.takeDown((note) => unwanted.has(note));
    return allowed.length;
  }

  /** Removes notes for everyone, and says how many. */
  takeDown(isUnwanted: (note: Note) => boolean): number {
    const unwanted = this.notes.filter(isUnwanted);
    for (const { at } of unwanted) this.saved.set(`${at}`, undefined);
    if (unwanted.length > 0) this.notes = this.notes.filter((note) => !isUnwanted(note));
    return unwanted.length;
  }

  /** Counts by name and by address, so that neither making the character again nor making another gets round it. */
  private requireRoom(
    notes: Note[],
    name: string,
    origin: string | undefined,
    most: number,
    what: string,
  ): void {
    const advice = 'Make room with "note remove", or wait for some to expire.';
    if (notes.filter(({ from, board }) => from === name && !board).length >= most)
      refuse(`There are already ${most} ${what} in your name. ${advice}`);
    if (origin && notes.filter((note) => note.origin === origin).length >= most * this.sharesPerAddress)
      refuse(`There are too many ${what} from your address. ${advice}`);
  }
}
