import type { z } from 'zod';
import { setLevel } from '../../rules/experience.ts';
import { toPlain } from '../../script/api/json.ts';
import { stripMarkup } from '../../text/markup.ts';
import { checkValue, formatFault } from '../../text/schema-faults.ts';
import { LEVEL } from '../../world/vocabulary.ts';
import { fail, TestFailure } from '../failure.ts';
import { Attempt } from './attempt.ts';
import { type Bot, whyNot } from './bot.ts';
import { find } from './hunting.ts';
import { Ledger } from './ledger.ts';
import { describeRoom, quoted } from './naming.ts';
import type { Approach, Route } from './routes.ts';
import { attemptSchema, finishedSchema, type Progress, progressSchema, type Task } from './tasks.ts';

const MOST_FRUITLESS_ATTEMPTS = 20;
/** How often bad luck alone may fail an objective that depends on a chance. */
const BAD_LUCK = 1e-4;

/** The bot cannot tell whether the objective can be done. */
export class NoAttempt extends TestFailure {}

function patienceFor(chance = 100): number {
  return Math.max(MOST_FRUITLESS_ATTEMPTS, Math.ceil(Math.log(BAD_LUCK) / Math.log(1 - chance / 100)));
}

function summarise(progress: Progress | undefined): string {
  if (!progress) return 'not on the task';
  const tallies = progress.objectives.map(({ id, done, count }) => `${id} ${done} of ${count}`);
  return [`${progress.status} in stage "${progress.stage}"`, ...tallies].join(', ');
}

function hasLost(before: Progress, after: Progress | undefined): boolean {
  if (!after || after.status === 'failed') return true;
  return (
    after.stage === before.stage &&
    after.objectives.some(({ done }, at) => done < (before.objectives[at]?.done ?? 0))
  );
}

/** The bot's way along one route, from the giver to the reward. */
export class Play {
  readonly #task: Task;
  readonly #ledger: Ledger;
  readonly #stagesLeft = new Set<string>();
  #doing = 'before the task begins';

  constructor(
    private readonly bot: Bot,
    private readonly route: Route,
    private readonly relogs: boolean,
  ) {
    this.#task = route.task;
    this.#ledger = new Ledger(bot.actor);
  }

  /** Where it has got to, for a report. */
  get whereabouts(): string {
    const { actor } = this.bot;
    return actor.playing ? `${this.#doing}, in ${describeRoom(actor.player.room)}` : this.#doing;
  }

  async run(): Promise<void> {
    const { bot } = this;
    if (!bot.actor.evaluate('package.loaded.task ~= nil')[0])
      fail('lua/startup.lua does not require "task".');
    if (this.#finished()) return void bot.notes.add('It had finished by itself during the tasks before it.');
    const atStart = this.#ledger.totals;
    await this.#accept();
    for (let progress = this.#progress(); progress?.status === 'active'; progress = this.#progress()) {
      await this.#playStage(progress.stage);
    }
    // With nobody to hand it in to, the reward came in the middle of something else.
    const beforeReward = this.#progress() ? await this.#handIn() : atStart;
    await this.#checkReward(beforeReward);
  }

  #query<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema> | undefined {
    const [answer] = this.bot.actor.evaluate(`require("task").${name}([==[${this.#task.id}]==])`);
    return answer === undefined ? undefined : schema.parse(toPlain(answer));
  }

  #finished() {
    return this.#query('finished', finishedSchema);
  }

  #progress(): Progress | undefined {
    // An automatic task that repeats may have begun again.
    const progress = this.#finished() ? undefined : this.#query('progress', progressSchema);
    if (progress?.status !== 'failed') return progress;
    const [why] = this.bot.actor.evaluate(`require("task.saved").current[ [==[${this.#task.id}]==] ].failed`);
    return fail(`The task has failed: ${quoted(stripMarkup(String(why)))}`);
  }

  async #accept(): Promise<void> {
    const { bot } = this;
    const { id, giver, automatic, draft, min_level, max_level } = this.#task;
    const hasBegun = () => this.#progress() ?? this.#finished();
    const suitLevel = () => {
      const level = Math.min(Math.max(bot.player.level, min_level), max_level);
      if (level > LEVEL.avatar) fail(`No mortal reaches level ${level}.`);
      if (level !== bot.player.level) setLevel(bot.player, level);
    };
    suitLevel();
    if (hasBegun()) return;
    if (giver !== undefined) {
      this.#doing = 'on the way to the giver';
      const cause = await whyNot(() => find(bot, [giver]));
      if (cause) fail(`${cause}\nTo begin somewhere else, add --set start_room=VNUM.`);
      // Fights on the way may have raised it.
      suitLevel();
    }

    this.#doing = 'taking the task';
    if (draft) bot.player.profile.trust = LEVEL.immortal;
    if (giver === undefined && !automatic) {
      bot.notes.add('It has no giver, so it was started as a script would start it.');
      bot.actor.evaluate(`require("task").start([==[${id}]==])`);
    }
    const reply = hasBegun() ? '' : await bot.type(`task accept ${id}`);
    bot.player.profile.trust = 0;
    if (!hasBegun()) fail(`The task was not given to a bot of level ${bot.player.level}: ${quoted(reply)}`);
  }

  async #playStage(stage: string): Promise<void> {
    this.#doing = `at stage "${stage}"`;
    const branch = this.route.branches.find((candidate) => candidate.stage.id === stage);
    if (!branch) fail('The task took another branch than the one that the bot was trying.');
    await this.#relog();
    // One objective can undo another, as dropping what must be brought does.
    for (
      let rounds = 0;
      this.#progress()?.stage === stage && this.#progress()?.status === 'active';
      rounds++
    ) {
      if (rounds === MOST_FRUITLESS_ATTEMPTS) fail('Its objectives keep undoing one another.');
      for (const approach of branch.approaches) await this.#pursue(stage, approach);
    }
    this.#stagesLeft.add(stage);
  }

  async #pursue(stage: string, { objective, choice }: Approach): Promise<void> {
    const open = () => {
      const progress = this.#progress();
      const current = progress?.stage === stage && progress.status === 'active' ? progress.objectives : [];
      return current.find(({ id, done, count }) => id === objective.id && done < count);
    };
    let goal = open();
    if (!goal) return;
    const name = `at stage "${stage}", objective "${objective.id}" (${stripMarkup(goal.text)}`;
    this.#doing = `${name})`;
    if (!choice.attempt)
      throw new NoAttempt(`The kind "${objective.kind}" has no attempt. Give this objective one.`);
    const { data: steps, faults } = checkValue(attemptSchema, choice.attempt);
    if (!steps) fail(`Its attempt is faulty: ${faults.map(formatFault).join(' ')}`);

    const attempt = new Attempt(this.bot, steps);
    let [best, fruitless, hasRelogged] = [goal.done, 0, false];
    while (goal) {
      if (goal.count > 1) this.#doing = `${name}, ${goal.done} of ${goal.count})`;
      if (fruitless === patienceFor(objective.chance))
        fail(
          `${fruitless} attempts in a row did not move it on.${attempt.reply && ` The last answer: ${quoted(attempt.reply)}`}`,
        );
      const cause = await whyNot(() => attempt.run(() => open() !== undefined));
      goal = open();
      if (goal && cause && goal.done <= best) fail(cause);
      fruitless = goal && goal.done <= best ? fruitless + 1 : 0;
      best = Math.max(best, goal?.done ?? 0);
      if (fruitless > 0 || (goal && hasRelogged)) continue;
      // A new stage has a relog of its own.
      const progress = this.#progress();
      if (progress?.stage === stage && progress.status === 'active') await this.#relog();
      hasRelogged = true;
      goal = open();
    }
  }

  async #relog(): Promise<void> {
    if (!this.relogs) return;
    const before = this.#progress();
    await this.bot.actor.quit();
    await this.bot.actor.login();
    const after = this.#progress();
    if (!before || this.#finished()) return;
    if (
      hasLost(before, after) ||
      (after && after.stage !== before.stage && this.#stagesLeft.has(after.stage))
    )
      fail(`Progress was lost on relog. Before: ${summarise(before)}. After: ${summarise(after)}.`);
  }

  /** Returns the ledger's totals from just before. */
  async #handIn() {
    const { bot } = this;
    this.#doing = 'handing the task in';
    await this.#relog();
    const receiver = this.#stage(this.#progress()?.stage)?.receiver ?? this.#task.receiver;
    bot.barred.clear();
    if (receiver !== undefined) await find(bot, [receiver]);
    const before = this.#ledger.totals;
    const reply = await bot.type(`task finish ${this.#task.id}`);
    if (this.#progress()) fail(`It was not taken: ${quoted(reply)}`);
    return before;
  }

  #stage(id: string | undefined) {
    return this.#task.stages.find((stage) => stage.id === id);
  }

  async #checkReward(beforeReward: Ledger['totals']): Promise<void> {
    const { bot } = this;
    const { ending } = this.#finished() ?? fail('The task has gone from the log without being finished.');
    this.#doing = 'after the task';
    if (ending !== this.route.ending)
      fail(`It ended in stage "${ending}", and not in "${this.route.ending}".`);
    const reward = this.#stage(ending)?.reward ?? this.#task.reward;
    const unpaid = this.#ledger.timesPaid(reward, beforeReward).find(({ times }) => times < 1);
    if (unpaid) fail(`The reward of ${unpaid.part} was not paid.`);

    const wealth = () => [
      bot.player.profile.experience,
      bot.player.gold,
      ...reward.item.map((vnum) => bot.actor.count(vnum)),
    ];
    const [afterReward, earned] = [this.#ledger.totals, wealth()];
    await this.#relog();
    if (!this.#finished()) fail('Progress was lost on relog: the task is no longer finished.');
    if (wealth().some((amount, at) => amount < (earned[at] ?? 0)))
      fail('Some of the reward was lost on relog.');
    // Not as the bot types, which would wait out a fight and earn by it.
    await bot.actor.type(`task finish ${this.#task.id}`);
    const repeated = this.#ledger.timesPaid(reward, afterReward).find(({ times }) => times > 0);
    if (repeated) fail(`The reward of ${repeated.part} was paid a second time.`);
  }
}
