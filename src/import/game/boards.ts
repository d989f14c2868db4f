import { parse } from 'node:path';
import { LineError } from '../../base/text-file.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import { escapeMarkup, sealed } from '../../text/markup.ts';
import { playerName } from '../../world/player.ts';
import type { OldClan } from './clans.ts';
import { type Block, readBlocks, textKeys } from './keyed-file.ts';
import { type Ranks, thresholdHere } from './ranks.ts';
import type { Topic } from './report.ts';
import type { OldGameSource } from './source.ts';

/** Those of some trust, and others by name. */
interface Readers {
  trust: number;
  names: string[];
}

export interface OldNote {
  at: number;
  from: string;
  to: string[];
  subject: string;
  text: string;
  board: string;
  expires?: number;
  readers?: Readers;
}

export interface Board {
  path: string;
  /** Absent if each note is for those to whom it is addressed. */
  readers?: Readers;
  /** Only the server's source says who may read it. */
  mayBePrivate?: boolean;
}

const NOTE_TEXTS = textKeys('sender date to subject yesvotes novotes abstentions text');
const STAFF = /^(?:imms?|immortals?|gods?)$/;
const IMPLEMENTORS = /^(?:imps?|implementors?)$/;

const STAFF_ONLY: Topic = {
  title: 'Boards that only staff can read, since their files do not say who could',
  advice: 'Staff can post again whatever is for all to see.',
};

export const boardName = (path: string) => escapeMarkup(parse(path).name.toLowerCase());
export const namesIn = (text = '') => text.split(/[\s,]+/).flatMap((word) => playerName(word) ?? []);

/** Whom a list of recipients lets read a note. */
function addressees(list: string, clans: OldClan[], ranks: Ranks): Readers {
  const words = list.toLowerCase().split(/[\s,]+/);
  const trusts = words.map((word) => {
    if (word === 'all') return 0;
    if (STAFF.test(word)) return LEVEL.immortal;
    if (IMPLEMENTORS.test(word)) return LEVEL.maximum;
    return /^\d+$/.test(word) && words.length === 1 ? thresholdHere(Number(word), ranks) : Infinity;
  });
  const named = words.filter((_word, index) => trusts[index] === Infinity);
  const members = clans
    .filter(({ id, path }) => !path && words.includes(id))
    .flatMap((clan) => [...clan.members.keys()]);
  return { trust: Math.min(LEVEL.maximum + 1, ...trusts), names: [...namesIn(named.join(' ')), ...members] };
}

export function readNotes(source: OldGameSource, clans: OldClan[], ranks: Ranks, now: number): OldNote[] {
  const { tree, report, server, markup } = source;

  function readNote({ path, readers: ofBoard, mayBePrivate }: Board, block: Block): OldNote {
    const [sender, text] = [block.phrase('sender'), block.text('text')];
    if (sender === undefined || text === undefined)
      throw new LineError(block.line, 'this is not a whole note');
    const list = tree.decode(block.phrase('to') ?? 'all').trim();
    let readers = ofBoard ?? addressees(list, clans, ranks);
    if (mayBePrivate && readers.trust < LEVEL.immortal) {
      report.note(STAFF_ONLY, path);
      readers = { trust: LEVEL.immortal, names: [] };
    }
    const word = (written: string) =>
      /^all$/i.test(written)
        ? 'all'
        : STAFF.test(written.toLowerCase())
          ? 'staff'
          : (playerName(written) ?? markup(written));
    const written = 1000 * (block.number('stamp') ?? 0) || Date.parse(block.text('date') ?? '');
    return {
      at: Math.min(now, written > 0 ? written : tree.changedAt(path)),
      from: playerName(sender.trim()) ?? sealed(markup(sender).trim()),
      to: list
        .split(/[\s,]+/)
        .filter(Boolean)
        .map(word),
      subject: sealed(
        markup(block.text('subject') ?? '')
          .replace(/\s+/g, ' ')
          .trim(),
      ),
      text: markup(text),
      board: boardName(path),
      expires: 1000 * (block.number('expire') ?? 0) || undefined,
      readers,
    };
  }

  return server.findBoards(source, clans, ranks).flatMap((board) => {
    const blocks = report.attempt(board.path, () => readBlocks(tree.read(board.path), NOTE_TEXTS, 'text'));
    const notes = (blocks ?? []).flatMap(
      (block) => report.attempt(board.path, () => readNote(board, block)) ?? [],
    );
    return notes.filter(({ expires = Infinity }) => expires > now);
  });
}
