import * as z from 'zod';
import { stripMarkup } from '../../../text/markup.ts';
import { toPlain } from '../../../vm/index.ts';
import type { Actor } from '../actor.ts';
import { TestFailure } from '../results.ts';
import { quoted } from './naming.ts';

const goalSchema = z.object({ id: z.string(), text: z.string(), done: z.number(), count: z.number() });
const progressSchema = z.object({ status: z.string(), stage: z.string(), objectives: z.array(goalSchema) });

const standingSchema = z.object({
  ending: z.string().optional(),
  progress: progressSchema.optional(),
  /** Why it has failed. */
  why: z.string().optional(),
});
const STANDING = `
  local task = require "task"
  local finished = task.finished(id)
  local progress = not finished and task.progress(id) or nil
  local why = progress and require("task.saved").current[id].failed
  return { id = id, ending = finished and finished.ending, progress = progress, why = why and tostring(why) }`;

export type Goal = z.output<typeof goalSchema>;
export type Progress = z.output<typeof progressSchema>;

/** As when time runs out, or one who is escorted dies. */
export class TaskFailed extends TestFailure {}

export function summarise(progress: Progress | undefined): string {
  if (!progress) return 'not on the task';
  const tallies = progress.objectives.map(({ id, done, count }) => `${id} ${done} of ${count}`);
  return [`${progress.status} in stage "${progress.stage}"`, ...tallies].join(', ');
}

/** What a player's own scripts say of one task. */
export class TaskLog {
  private latest: { moment: number; standing: z.output<typeof standingSchema> } | undefined;

  constructor(
    private readonly actor: Actor,
    private readonly id: string,
  ) {}

  get isLoaded(): boolean {
    return this.ask('return package.loaded.task ~= nil') === true;
  }

  /** Absent until it is finished. */
  get ending(): string | undefined {
    return this.standing.ending;
  }

  /** Absent before it is taken and once it is finished, even if it has begun again. Fails if the task has. */
  get progress(): Progress | undefined {
    const { progress, why } = this.standing;
    if (progress?.status !== 'failed') return progress;
    throw new TaskFailed(`The task has failed: ${quoted(stripMarkup(String(why)))}`);
  }

  get hasFailed(): boolean {
    return this.standing.progress?.status === 'failed';
  }

  get hasBegun(): boolean {
    return this.progress !== undefined || this.ending !== undefined;
  }

  /** Those that are not done. There are none unless that stage is under way. */
  openGoals(stage: string): Goal[] {
    const { progress } = this;
    const isUnderWay = progress?.stage === stage && progress.status === 'active';
    return isUnderWay ? progress.objectives.filter(({ done, count }) => done < count) : [];
  }

  start(): void {
    this.ask('require("task").start(id)');
    this.actor.scratch.catchUp();
  }

  markFinished(ending: string): void {
    this.ask(`require("task.saved").finished[id] = { times = 1, at = os.time(), ending = "${ending}" }`);
  }

  /** The bot wants to know far more often than anything happens. */
  private get standing(): z.output<typeof standingSchema> {
    const { moment } = this.actor.scratch;
    if (this.latest?.moment !== moment)
      this.latest = { moment, standing: standingSchema.parse(toPlain(this.ask(STANDING) ?? false)) };
    return this.latest.standing;
  }

  private ask(code: string) {
    return this.actor.evaluate(`local id = [==[${this.id}]==] ${code}`)[0];
  }
}
