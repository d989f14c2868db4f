import { fingerprint } from '../base/fingerprint.ts';
import { UserError } from '../base/problem.ts';
import type { Player } from '../world/player.ts';
import { Conflict } from './merge.ts';
import { hasConflicts, UNSETTLED } from './merge-text.ts';
import type { VersionedText } from './protocol.ts';

/** Where one kind of text is kept. `read` and `write` throw a UserError for whoever may not, and for a bad text. */
export interface TextKind {
  title(name: string): string;
  /** Empty for one that is yet to be written. */
  read(builder: Player, name: string): string;
  write(builder: Player, name: string, text: string): void;
}

export interface AcceptedText {
  id: string;
  before: string;
  text: string;
  /** Nobody, for a file that was read from the disk. */
  by?: Player;
}

/**
 * The scripts, tasks and files that builders edit whole, each known as `KIND:NAME`. A write names the version that it
 * began from, so that nobody overwrites what they have not seen. The writer then merges, and tries again.
 */
export class Texts {
  private readonly kinds = new Map<string, TextKind>();
  private readonly listeners: ((accepted: AcceptedText) => void)[] = [];
  private writing: string | undefined;

  define(name: string, kind: TextKind): void {
    this.kinds.set(name, kind);
  }

  /** Hears once of each change to any text, however it was made. */
  onAccepted(listener: (accepted: AcceptedText) => void): void {
    this.listeners.push(listener);
  }

  read(builder: Player, id: string): VersionedText {
    const [kind, name] = this.find(id);
    const text = kind.read(builder, name);
    return { id, title: kind.title(name), text, version: fingerprint(text) };
  }

  /** Throws a Conflict unless `version` is the latest, and a UserError if the text is refused. */
  write(builder: Player, id: string, version: string, text: string): void {
    const [kind, name] = this.find(id);
    const latest = this.read(builder, id);
    if (latest.text === text) return;
    if (latest.version !== version) throw new Conflict([latest.title]);
    if (hasConflicts(text)) throw new UserError(UNSETTLED);
    this.writing = id;
    try {
      kind.write(builder, name, text);
    } finally {
      this.writing = undefined;
    }
    this.noteChange(id, latest.text, text, builder);
  }

  /** For a change that did not come by `write`, such as an undo. */
  noteChange(id: string, before: string, text: string, by?: Player): void {
    if (id === this.writing || text === before) return;
    for (const listener of this.listeners) listener({ id, before, text, by });
  }

  private find(id: string): [TextKind, name: string] {
    const [, kindName = '', name = ''] = /^(\w+):(.*)$/s.exec(id) ?? [];
    const kind = this.kinds.get(kindName);
    if (!kind) throw new UserError(`There is no text "${id}".`);
    return [kind, name];
  }
}
