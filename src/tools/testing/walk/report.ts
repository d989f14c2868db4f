/** What a walk comes to. All of it is plain data, so it can be sent from one process to another. */
import type { TestResult } from '../results.ts';

/** A character who tried a task. `party` counts it and its companions. */
export interface Adventurer {
  class: string;
  race: string;
  sex: string;
  level: number;
  party: number;
}

/** How honest characters of one class fared, over many seeds. */
export interface DifficultyRow extends Adventurer {
  tries: number;
  /** How many of the tries finished the task with nobody dying. */
  wins: number;
  /** How many finished it at all. A character goes on after a death, and gives up at the third. */
  finishes: number;
  /** The mean for a try, companions' included. */
  deaths: number;
  /** The median for a finish, from the start room to the reward. Absent if there was none. */
  minutes?: number;
}

/** One branch of one task. `failure` begins with the place, and `transcript` is that of the failure. */
export interface WalkResult extends TestResult {
  /** The task's id. The `title` adds the branch. */
  task: string;
  ok: boolean;
  can: Adventurer[];
  cannot: (Adventurer & { reason: string })[];
  /** Those two lists in a few sentences. */
  summary: string[];
  /** Of a failure: the stage, objective or field. The file is within the game folder. */
  place?: { file: string; line: number };
  /** Of a failure: the vnum of the room where the bot stuck. */
  room?: number;
  /** If it was asked for, and the branch is `ok`. */
  difficulty?: DifficultyRow[];
}
