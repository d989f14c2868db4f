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
  write(markup: string): void;
  /** Sends a GMCP package. */
  sendData(name: string, data: unknown): void;
  /** Questions are put in the order asked, secret ones first. Returns the function that withdraws this one. */
  ask(question: Question): () => void;
  /** Holds back the prompt and further input until the work is over. */
  holdUntil(work: Promise<unknown>): void;
  close(): void;
}
