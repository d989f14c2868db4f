import type { Direction } from '../content/vocabulary.ts';
import type { ClientInfo } from '../net/messages.ts';
import type { Mob } from './mob.ts';
import type { Player } from './player.ts';

/** Takes the next typed line in place of the command interpreter. */
export interface Question {
  prompt: string;
  /** A secret answer is hidden as it is typed, and is passed on exactly. Any other is escaped as markup. */
  secret?: boolean;
  answer(line: string): void;
  /** Called if the link ends before an answer. */
  abandon?(): void;
}

/** One move of a walk, and the vnum at which it must end, if that is known. */
export interface Step {
  direction: Direction;
  to?: number;
}

/** A character's way to the person who plays it. */
export interface Link {
  readonly address: string;
  readonly open: boolean;
  /** Its player has lately put too much on the screens of others, and may not speak. */
  readonly flooding: boolean;
  readonly client: ClientInfo;
  /** Absent until the login is over. */
  readonly player: Player | undefined;
  /** The mob that typed commands go to, after `switch`. */
  puppet: Mob | undefined;
  /** Sees all that is sent, for `snoop`. */
  onOutput: ((markup: string) => void) | undefined;
  /** How much markup it has been given in all. */
  readonly written: number;
  /** It is on a walk, and has further to go. */
  readonly hurrying: boolean;
  /** Set for a browser: the secret that its marks must bear. `rules/clickable.ts` makes them. */
  readonly markKey: string | undefined;
  write(markup: string): void;
  /** What the command in hand has shown it since `written` was at this mark. */
  writtenSince(mark: number): string;
  /** Takes these steps, a pulse apart, in place of any other walk. */
  walk(steps: readonly Step[]): void;
  /** Sends a GMCP package. */
  sendData(name: string, data: unknown): void;
  /** Questions are put in the order asked, secret ones first. Returns the function that withdraws this one. */
  ask(question: Question): () => void;
  /** Holds back the prompt and further input until the work is over. */
  holdUntil(work: Promise<unknown>): void;
  close(): void;
}
