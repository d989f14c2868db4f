/** What the code editor asks the game. */
import type { Problem } from '../base/problem.ts';
import type { Api, Directory, Expectation, VnumKind } from '../lint/api.ts';
import type { Setting } from '../lint/reading.ts';

/** Its line is counted from the top of the text. */
export type Mark = Omit<Problem, 'file'>;

/** Names by vnum, as plain text. */
export type AreaNames = Record<VnumKind, Record<string, string>> & { version: string };

export interface CodeKnowledge {
  /** Absent if the page has this version. `task` is what a task's file returns. */
  declarations?: { version: string; api: Api; task: Expectation };
  names: Directory['names'];
  /** By file: those whose version the page does not have. */
  areas: Record<string, AreaNames>;
  /** Otherwise there are more of them, and the page asks again. */
  isWhole: boolean;
}

export interface Proofreading {
  marks: Mark[];
  /** What only the other scripts can tell. */
  surroundings?: Pick<Setting, 'states' | 'neighbours'>;
}

declare module './protocol.ts' {
  interface BuildRequests {
    knowledge: { asks: { version?: string; have: Record<string, string> }; gives: CodeKnowledge };
    /** What `moonkeep check` would say of a text, if it were saved. */
    proofread: { asks: { id: string; text: string }; gives: Proofreading };
  }
}
