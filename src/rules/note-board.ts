import { z } from 'zod';
import { counted } from '../text/words.ts';
import { isImmortal, type Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { refuse } from './refusal.ts';

const MOST_NOTES_BY_ONE = 100;

export const noteSchema = z.object({
  /** When it was posted. No two notes share a time, so this is also its key. */
  at: z.number(),
  from: z.string(),
  /** Players' names, `all` or `staff`. */
  to: z.array(z.string()),
  subject: z.string(),
  text: z.string(),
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

function isAddressedTo(note: Note, player: Player): boolean {
  return (
    !player.profile.ignoring.includes(note.from) &&
    note.to.some(
      (name) => name === 'all' || (name === 'staff' && isImmortal(player)) || names(note, name, player),
    )
  );
}

export function isUnread(note: Note, player: Player): boolean {
  return note.at > player.profile.lastNoteRead && !isAuthor(note, player);
}

export class NoteBoard {
  private lastTime: number;

  constructor(
    private readonly world: World,
    private readonly notes: SavedNotes,
  ) {
    this.lastTime = [...notes.all.values()].reduce((last, { at }) => Math.max(last, at), 0);
    world.events.on('linked', ({ player }) => {
      const unread = this.visibleTo(player).filter((note) => isUnread(note, player)).length;
      if (unread > 0) player.send(`&YYou have ${counted(unread, 'unread note')}. Type "note read".&D`);
    });
  }

  /** Oldest first. */
  visibleTo(player: Player): Note[] {
    return [...this.notes.all.values()]
      .filter((note) => isAuthor(note, player) || isAddressedTo(note, player))
      .sort((a, b) => a.at - b.at);
  }

  post(author: Player, draft: Draft): void {
    if (this.visibleTo(author).filter((note) => isAuthor(note, author)).length >= MOST_NOTES_BY_ONE)
      refuse(`You have ${MOST_NOTES_BY_ONE} notes posted. Make room with "note remove NUMBER".`);
    this.lastTime = Math.max(this.lastTime + 1, this.world.clock.now());
    const note = { ...draft, from: author.name, at: this.lastTime };
    this.notes.set(`${note.at}`, note);
    const notice = `&YA note from ${author.name} has come. Type "note read".&D`;
    for (const player of this.world.players.values()) {
      if (player !== author && isAddressedTo(note, player)) player.send(notice);
    }
  }

  /** Its author takes a note down for everyone, as can staff a public one. A recipient only gives up their own copy. */
  remove(player: Player, note: Note): void {
    const others = note.to.filter((name) => name !== player.name);
    const isNamed = others.length < note.to.length;
    const forAll = isAuthor(note, player) || (isImmortal(player) && !isNamed);
    if (!forAll && !isNamed) refuse('Only its author or the staff can remove that note.');
    this.notes.set(`${note.at}`, forAll || others.length === 0 ? undefined : { ...note, to: others });
  }
}
