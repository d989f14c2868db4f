/** What the game and the process of a rehearsal say to each other. */
import type { Proofreading } from '../building/code-protocol.ts';
import type { Finding } from '../building/studio-protocol.ts';
import type { AreaData } from '../content/areas/schema.ts';
import type { Settings } from '../content/settings/schema.ts';

/** `area` is a stored name. A check or a test with neither `area` nor `file` is of the whole game. */
export type Job =
  /** With `sequelsOf`, the id of the task in `file`, also what other tasks ask of it in vain. */
  | { do: 'check'; area?: string; file?: string; sequelsOf?: string }
  /** Of one file, or else of the area's script. Its one result has `proofreading`. */
  | { do: 'proofread'; area: string; file?: string }
  | { do: 'test'; area?: string; file?: string }
  | { do: 'walk'; task: string; withDifficulty?: boolean };

/** A game folder, with work laid over it that is not in its files. */
export interface Rehearsal {
  folder: string;
  settings: Settings;
  areas: { file: string; data: AreaData }[];
  /** Texts by their path in the game folder, whose areas are taken to be in `areas/`. */
  files: Record<string, string>;
  jobs: Job[];
}

export type Result = Omit<Finding, 'lines' | 'room'> & { room?: number; proofreading?: Proofreading };

/** After `done`, the process takes another rehearsal. */
export type RehearsalReport = Result | 'done';
