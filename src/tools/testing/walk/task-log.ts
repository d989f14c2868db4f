import * as z from 'zod';
import { stripMarkup } from '../../../text/markup.ts';
import { toPlain } from '../../../vm/index.ts';
import type { Actor } from '../actor.ts';
import { fail } from '../results.ts';
import { quoted } from './naming.ts';

const goalSchema = z.object({ id: z.string(), text: z.string(), done: z.number(), count: z.number() });
const progressSchema = z.object({ status: z.string(), stage: z.string(), objectives: z.array(goalSchema) });

export type Goal = z.output<typeof goalSchema>;
export type Progress = z.output<typeof progressSchema>;

export function summarise(progress: Progress | undefined): string {
  if (!progress) return 'not on the task';
  const tallies = progress.objectives.map(({ id, done, count }) => `${id} ${done} of ${count}`);
  return [`${progress.status} in stage "${progress.stage}"`, ...tallies].join(', ');
}

/** What a player's own scripts say of one task. */
export class TaskLog {
  constructor(
    private readonly actor: Actor,
    private readonly id: string,
  ) {}

  get isLoaded(): boolean {
    return this.ask('package.loaded.task ~= nil') === true;
  }

  /** Absent until it is finished. */
  get ending(): string | undefined {
    return this.ask('(require("task").finished(id) or {}).ending')?.toString();
  }

  /** Absent before it is taken and once it is finished, even if it has begun again. Fails if the task has. */
  get progress(): Progress | undefined {
    const answer = this.ask('not require("task").finished(id) and require("task").progress(id)');
    const progress = answer ? progressSchema.parse(toPlain(answer)) : undefined;
    if (progress?.status !== 'failed') return progress;
    const why = this.ask('require("task.saved").current[id].failed');
    return fail(`The task has failed: ${quoted(stripMarkup(String(why)))}`);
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
  }

  private ask(expression: string) {
    return this.actor.evaluate(`local id = [==[${this.id}]==] return ${expression}`)[0];
  }
}
