import { type Draft, isUnread, type Note, NoteBoard, noteSchema } from '../../rules/note-board.ts';
import { refuse } from '../../rules/refusal.ts';
import { requireUnsilenced } from '../../rules/sanctions.ts';
import type { Roster } from '../../store/roster.ts';
import type { Storage } from '../../store/storage.ts';
import { abridged, columns, formatDate } from '../../text/layout.ts';
import { completeWord, parseCount, splitWord } from '../../text/words.ts';
import { type Player, playerName } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { type Command, forPlayers } from '../command.ts';

const LIMITS = { recipients: 20, subject: 80, text: 4000 };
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
        return this.list(player);
      case 'read':
        return this.read(player, text);
      case 'remove':
        this.board.remove(player, this.numbered(player, text));
        return 'The note is removed.';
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

  private list(player: Player): string {
    const rows = this.board
      .visibleTo(player)
      .map((note, index) => [
        `${index + 1}.`,
        isUnread(note, player) ? '&Ynew&D' : '',
        note.from,
        formatDate(note.at),
        subjectOf(note),
      ]);
    return (
      abridged(rows.reverse(), columns).join('\n') ||
      'There are no notes for you. "help note" tells how to write one.'
    );
  }

  private numbered(player: Player, word: string): Note {
    return (
      this.board.visibleTo(player)[(parseCount(word) ?? 0) - 1] ?? refuse('Give a number from "note list".')
    );
  }

  private read(player: Player, word: string): string {
    const next = this.board.visibleTo(player).find((note) => isUnread(note, player));
    const note = word === '' ? (next ?? refuse('You have no unread notes.')) : this.numbered(player, word);
    if (note === next) player.profile.lastNoteRead = note.at;
    return `&cFrom:&D ${note.from}, ${formatDate(note.at)}\n${body(note)}`;
  }
}

export function noteCommand(world: World, storage: Storage): Command {
  const desk = new NoteDesk(new NoteBoard(world, storage.table('notes', noteSchema)), storage.roster);
  return forPlayers({
    name: 'note',
    private: true,
    aliases: ['notes', 'mail'],
    category: 'communication',
    usage: [
      'list',
      'read [NUMBER]',
      'remove NUMBER',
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
}
