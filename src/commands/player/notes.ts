import { AddressRange } from '../../net/addresses.ts';
import { type Draft, isOwn, isUnread, type Note, NoteBoard, noteSchema } from '../../rules/note-board.ts';
import { refuse } from '../../rules/refusal.ts';
import { requireUnsilenced } from '../../rules/sanctions.ts';
import type { Roster } from '../../store/roster.ts';
import type { Storage } from '../../store/storage.ts';
import { columns, formatDate } from '../../text/layout.ts';
import { completeWord, counted, parseCount, splitWord } from '../../text/words.ts';
import { type Player, playerName } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { type Command, forPlayers } from '../command.ts';
import { RANK, requirePowerOver, staffCommand, storedRank } from '../staff/authority.ts';

const LIMITS = { recipients: 20, subject: 80, text: 4000 };
const NOTES_PER_LIST = 100;
const ACTIONS = [
  'list',
  'read',
  'send',
  'to',
  'subject',
  '+',
  '-',
  'show',
  'clear',
  'post',
  'remove',
  'catchup',
] as const;
const BLANK: Draft = { to: [], subject: '', text: '' };

function readRecipient(roster: Roster, word: string): string {
  if (/^all$/i.test(word)) return 'all';
  if (/^(staff|imm|immortals?)$/i.test(word)) return 'staff';
  const name = playerName(word);
  return name && roster.has(name) ? name : refuse(`No character is called ${word}.`);
}

function withinLimits(draft: Draft): Draft {
  if (draft.to.length > LIMITS.recipients) refuse(`A note may go to at most ${LIMITS.recipients} names.`);
  if (draft.subject.length > LIMITS.subject)
    refuse(`A subject may have at most ${LIMITS.subject} characters.`);
  if (draft.text.length > LIMITS.text) refuse(`A note may have at most ${LIMITS.text} characters.`);
  return draft;
}

const subjectOf = ({ subject }: Draft) => subject || '(no subject)';
const body = (draft: Draft) =>
  `&cTo:&D ${draft.to.join(', ')}\n&cSubject:&D ${subjectOf(draft)}\n${draft.text}`.trimEnd();

const removed = (count: number) =>
  count === 1 ? 'The note is removed.' : `${counted(count, 'note')} are removed.`;

class NoteDesk {
  private readonly drafts = new WeakMap<Player, Draft>();

  constructor(
    private readonly board: NoteBoard,
    private readonly roster: Roster,
  ) {}

  /** Returns the answer. */
  act(player: Player, action: (typeof ACTIONS)[number], text: string): string {
    const draft = this.drafts.get(player) ?? BLANK;
    switch (action) {
      case 'list':
        return this.list(player, text);
      case 'read':
        return this.read(player, text);
      case 'remove':
        return removed(this.board.remove(player, this.chosen(player, text)));
      case 'catchup':
        player.update({
          lastNoteRead: this.board.unreadBy(player).at(-1)?.at ?? player.profile.lastNoteRead,
        });
        return 'All your notes are marked as read.';
      case 'to':
        return this.keep(player, { ...draft, to: this.recipients(text) });
      case 'subject':
        return this.keep(player, { ...draft, subject: text });
      case '+':
        return this.keep(player, { ...draft, text: `${draft.text}${text}\n` });
      case '-':
        return this.keep(player, { ...draft, text: draft.text.replace(/^.*\n$(?!.|\n)/m, '') });
      case 'clear':
        return this.keep(player, BLANK);
      case 'show':
        return body(draft);
      case 'send':
      case 'post':
        return text === '' ? this.postDraft(player, draft) : this.postLine(player, text);
    }
  }

  private recipients(text: string): string[] {
    return [
      ...new Set(
        text
          .split(/[\s,]+/)
          .filter(Boolean)
          .map((word) => readRecipient(this.roster, word)),
      ),
    ];
  }

  private keep(player: Player, draft: Draft): string {
    this.drafts.set(player, withinLimits(draft));
    return 'Done. "note show" shows your draft, and "note post" sends it.';
  }

  private postDraft(player: Player, draft: Draft): string {
    const answer = this.post(player, draft);
    this.drafts.delete(player);
    return answer;
  }

  private postLine(player: Player, line: string): string {
    const [to, text] = splitWord(line);
    return this.post(player, withinLimits({ to: this.recipients(to), subject: '', text }));
  }

  private post(player: Player, draft: Draft): string {
    requireUnsilenced(player);
    if (draft.to.length === 0) refuse('Address it first, with "note to NAME".');
    if (draft.text.trim() === '') refuse('The note has no text. See "help note".');
    this.board.post(player, draft);
    return `Your note to ${draft.to.join(', ')} is posted.`;
  }

  /** Newest first: of the board that is named, if one is, and from the number given. */
  private list(player: Player, text: string): string {
    const [, board = '', from = ''] = /^(.*?)\s*\b(\d*)$/.exec(text.toLowerCase()) ?? [];
    const notes = [...this.board.visibleTo(player).entries()].slice(0, parseCount(from));
    const ofBoard = notes.filter(([, note]) => note.board === board);
    const chosen = ofBoard.length > 0 ? ofBoard : notes;
    const rows = chosen
      .slice(-NOTES_PER_LIST)
      .map(([index, note]) => [
        `${index + 1}.`,
        isUnread(note, player) ? '&Ynew&D' : '',
        note.from,
        formatDate(note.at),
        (note.board ? `[${note.board}] ` : '') + subjectOf(note),
      ]);
    const lines = columns(rows.reverse());
    const [older] = chosen.at(-NOTES_PER_LIST - 1) ?? [];
    if (older !== undefined)
      lines.push(`Type "note list ${chosen === ofBoard ? `${board} ` : ''}${older + 1}" for older ones.`);
    return lines.join('\n') || 'There are no notes for you. "help note" tells how to write one.';
  }

  /** By number, `FIRST-LAST`, `all`, or their author's name. */
  private chosen(player: Player, text: string): Note[] {
    const notes = this.board.visibleTo(player);
    const [, first, last = first] = /^([1-9]\d*)(?:\s*-\s*(\d+))?$/.exec(text) ?? [];
    const name = playerName(text.replace(/^from\s+/i, ''));
    const chosen = first
      ? notes.slice(Number(first) - 1, Number(last))
      : notes.filter((note) => (name === 'All' ? isOwn(note, player) : note.from === name));
    return chosen.length > 0
      ? chosen
      : refuse('Give a number from "note list", a range such as 3-9, an author, or "all".');
  }

  private read(player: Player, word: string): string {
    const [next] = this.board.unreadBy(player);
    const note =
      word === ''
        ? (next ?? refuse('You have no unread notes.'))
        : (this.board.visibleTo(player)[(parseCount(word) ?? 0) - 1] ??
          refuse('Give a number from "note list".'));
    if (note === next) player.update({ lastNoteRead: note.at });
    const expiry = note.expires ? `, kept until ${formatDate(note.expires)}` : '';
    return `&cFrom:&D ${note.from}, ${formatDate(note.at)}${expiry}\n${body(note)}`;
  }
}

function purgeCommand(board: NoteBoard, roster: Roster): Command {
  return staffCommand(RANK.moderator, {
    name: 'notepurge',
    usage: ['NAME', 'ADDRESS', 'ADDRESS/BITS'],
    help: 'Remove every note, private ones too, that was posted in a name or from an address. The name may be a deleted one.',
    inFull: true,
    run(call) {
      const { actor, text } = call;
      const name = playerName(text);
      if (name) requirePowerOver(call, storedRank(actor.world, roster, name));
      const range = name
        ? undefined
        : (AddressRange.ofSubscriber(text) ?? refuse('Give a whole name, or an address.'));
      const count = board.takeDown(
        ({ from, origin = '' }) => range?.includes(AddressRange.parse(origin)) ?? from === name,
      );
      actor.send(count > 0 ? removed(count) : 'There are no such notes.');
    },
  });
}

export function noteCommands(world: World, storage: Storage, sharesPerAddress: number): Command[] {
  const board = new NoteBoard(world, storage.table('notes', noteSchema), sharesPerAddress);
  const desk = new NoteDesk(board, storage.roster);
  const note = forPlayers({
    name: 'note',
    verbatim: (_actor, text) => !/^(list|read|catchup|remove|show)\b/i.test(text),
    private: true,
    aliases: ['notes', 'mail'],
    category: 'communication',
    usage: [
      'list [BOARD] [NUMBER]',
      'read [NUMBER]',
      'catchup',
      'remove NUMBER|FIRST-LAST|AUTHOR|all',
      'send WHO TEXT',
      'to WHO...',
      'subject TEXT',
      '+ TEXT',
      '-',
      'show',
      'clear',
      'post',
    ],
    help: [
      'Read and write notes, which wait for those who are not playing. WHO is a name, "staff" or "all".',
      '"note send" posts one line. For more, use "note to", "note subject", "note +" for each line, and "note post".',
      '"note catchup" marks everything as read. Staff can remove all that someone has posted with "notepurge".',
    ].join('\n'),
    position: 'sleeping',
    run({ actor, text }) {
      const [word, rest] = splitWord(text || 'list');
      actor.send(
        desk.act(
          actor,
          completeWord(word, ACTIONS) ?? refuse('See "help note" for what you can do with notes.'),
          rest,
        ),
      );
    },
  });
  return [note, purgeCommand(board, storage.roster)];
}
