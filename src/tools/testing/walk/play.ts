import { setLevel } from '../../../rules/experience.ts';
import { stripMarkup } from '../../../text/markup.ts';
import { checkValue, formatFault, type Path } from '../../../content/schema-faults.ts';
import { LEVEL } from '../../../content/vocabulary.ts';
import { defect, fail, TestFailure } from '../results.ts';
import { Attempt } from './attempt.ts';
import { type Bot, whyNot } from './bot.ts';
import { find } from './hunting.ts';
import { Lacks } from './lacks.ts';
import { Payments, type Totals } from './payments.ts';
import { describeRoom, quoted } from './naming.ts';
import type { Party } from './party.ts';
import type { Approach, Route } from './routes.ts';
import { type Goal, type Progress, summarise, TaskLog } from './task-log.ts';
import { attemptSchema, type Stage, type AttemptStep, type Task } from '../../../content/tasks.ts';
import { regroup } from './travel.ts';

const MOST_FRUITLESS_ATTEMPTS = 20;
/** Of attempts that move one objective on. The pace of the first few tells whether that will be enough. */
const GAINS = { most: 10_000, telling: 50 };
/** How often bad luck alone may fail an objective that depends on a chance. */
const BAD_LUCK = 1e-4;

/** The bot cannot tell whether the objective can be done. */
export class NoAttempt extends TestFailure {}

function patienceFor(chance = 100): number {
  return Math.max(MOST_FRUITLESS_ATTEMPTS, Math.ceil(Math.log(BAD_LUCK) / Math.log(1 - chance / 100)));
}

function stepsOf({ objective, choice }: Approach): AttemptStep[] {
  if (!choice.attempt)
    throw new NoAttempt(`The kind "${objective.kind}" has no attempt. Give this objective one.`);
  const { data, faults } = checkValue(attemptSchema, choice.attempt);
  return data ?? fail(`Its attempt is faulty: ${faults.map(formatFault).join(' ')}`);
}

function describeGoal({ id, text, done, count }: Goal): string {
  return `objective "${id}" (${stripMarkup(text)}${count > 1 ? `, ${done} of ${count}` : ''})`;
}

/** The bot's way along one route, from the giver to the reward. */
export class Play {
  private readonly task: Task;
  private readonly log: TaskLog;
  private readonly payments: Payments;
  private readonly stagesPlayed = new Set<string>();
  private readonly bot: Bot;
  private doing = 'before the task begins';
  /** The part of the task's definition that it is at. Lists count from 1. */
  path: Path = [];
  /** How many times it has got further. */
  milestones = 0;

  constructor(
    private readonly party: Party,
    private readonly route: Route,
  ) {
    this.task = route.task;
    this.bot = party.leader;
    this.log = new TaskLog(this.bot.actor, route.task.id);
    this.payments = new Payments(this.bot.actor);
  }

  /** Where it has got to, for a report. */
  get whereabouts(): string {
    const { actor } = this.bot;
    return actor.playing ? `${this.doing}, in ${describeRoom(actor.player.room)}` : this.doing;
  }

  async run(): Promise<void> {
    const log = this.log;
    if (!log.isLoaded) fail('lua/startup.lua does not require "task".');
    if (log.ending)
      return void this.party.notes.add(
        'It finished by itself before its turn, so its reward was not checked.',
      );
    const atStart = this.payments.totals;
    // One that began by itself may have run out while others had their turns.
    if (this.milestones === 0 && log.hasFailed) await this.bot.type(`task abandon ${this.task.id}`);
    if (!log.hasBegun) await this.accept();
    this.advance();
    while (log.progress?.status === 'active') await this.playStage(log.progress.stage);
    // With nobody to hand it in to, the reward came in the middle of something else.
    await this.checkReward(log.progress ? await this.handIn() : atStart);
  }

  private advance(): void {
    this.milestones++;
    this.party.lacks = new Lacks();
  }

  /** For a refusal whose cause only a script knows. */
  private refused(message: string): never {
    this.party.lacks.permission = true;
    return fail(message);
  }

  private async accept(): Promise<void> {
    const { bot, party } = this;
    const { giver, automatic, max_level } = this.task;
    if (giver !== undefined) {
      [this.doing, this.path] = ['on the way to the giver', ['giver']];
      await regroup(party);
      const cause = await whyNot(() => find(bot, [giver]));
      if (cause) fail(`${cause}\nLink the way there. From a shell, --set start_room=VNUM begins elsewhere.`);
      // Fights on the way may have raised it.
      if (bot.player.level > max_level) setLevel(bot.player, max_level);
      this.advance();
    }

    this.doing = 'taking the task';
    this.path = (['available', 'accept', 'giver'] as const).filter((field) => this.task[field]).slice(0, 1);
    await regroup(party);
    if (giver === undefined && !automatic)
      party.notes.add('It has no giver, so it was started as a script would start it.');
    const reply = await this.take(bot);
    if (!this.log.hasBegun)
      this.refused(`The task was not given to a bot of level ${bot.player.level}: ${quoted(reply)}`);
    for (const companion of bot.company.slice(1)) await this.take(companion);
  }

  /** Returns the game's answer. */
  private async take(bot: Bot): Promise<string> {
    const { id, giver, automatic, draft } = this.task;
    const log = new TaskLog(bot.actor, id);
    if (draft) bot.player.update({ trust: LEVEL.immortal });
    if (giver === undefined && !automatic) log.start();
    const reply = log.hasBegun ? '' : await bot.actor.type(`task accept ${id}`);
    bot.player.update({ trust: 0 });
    await bot.settle();
    return reply;
  }

  private pathTo(stage: string): Path {
    return ['stages', this.task.stages.findIndex(({ id }) => id === stage) + 1];
  }

  private async playStage(stage: string): Promise<void> {
    [this.doing, this.path] = [`at stage "${stage}"`, this.pathTo(stage)];
    const branch = this.route.branches.find((candidate) => candidate.stage.id === stage);
    if (!branch) this.refused('The task took another branch than the one that the bot was trying.');
    if (this.stagesPlayed.has(stage)) fail('The task has gone back to a stage that was done.');
    await this.relog();
    // One objective can undo another, as dropping what must be brought does.
    for (let rounds = 0; this.log.openGoals(stage).length > 0; rounds++) {
      if (rounds === MOST_FRUITLESS_ATTEMPTS) fail('Its objectives keep undoing one another.');
      for (const approach of branch.approaches) await this.pursue(stage, approach);
    }
    this.stagesPlayed.add(stage);
  }

  private async pursue(stage: string, approach: Approach): Promise<void> {
    const { id, chance } = approach.objective;
    const openGoal = () => this.log.openGoals(stage).find((goal) => goal.id === id);
    let attempt: Attempt | undefined;
    let best: number | undefined;
    let fruitless = 0;
    let gains = 0;
    let hasRelogged = false;
    const position = this.stage(stage)?.objectives.indexOf(approach.objective) ?? 0;

    for (let goal = openGoal(); goal; goal = openGoal()) {
      this.doing = `at stage "${stage}", ${describeGoal(goal)}`;
      this.path = [...this.pathTo(stage), 'objectives', position + 1];
      attempt ??= new Attempt(this.bot, stepsOf(approach), () => openGoal() !== undefined);
      best ??= goal.done;
      await attempt.run();

      const done: number = openGoal()?.done ?? goal.count;
      if (done > best) {
        [best, fruitless] = [done, 0];
        if (++gains >= GAINS.telling && gains * goal.count > GAINS.most * done)
          throw new NoAttempt(`At this pace it takes more than ${GAINS.most} attempts. Is its count right?`);
        this.advance();
        // Once part-way, and once at the end unless the stage is over, since the next has a relog of its own.
        if ((!hasRelogged || done === goal.count) && this.log.openGoals(stage).length > 0) await this.relog();
        hasRelogged = true;
      } else if (++fruitless === patienceFor(chance)) {
        const answer = attempt.reply && ` The last answer: ${quoted(attempt.reply)}`;
        this.refused(`${fruitless} attempts in a row did not move it on.${answer}`);
      }
    }
  }

  private async relog(): Promise<void> {
    if (!this.party.manner.relogs) return;
    const before = this.log.progress;
    await this.bot.actor.quit();
    await this.bot.actor.login();
    const after = this.log.progress;
    if (before && !this.log.ending && this.hasLost(before, after))
      defect(`Progress was lost on relog. Before: ${summarise(before)}. After: ${summarise(after)}.`);
  }

  private hasLost(before: Progress, after: Progress | undefined): boolean {
    if (!after) return true;
    if (after.stage !== before.stage) return this.stagesPlayed.has(after.stage);
    return after.objectives.some(({ done }, index) => done < (before.objectives[index]?.done ?? 0));
  }

  /** Returns the totals of the payments from just before. */
  private async handIn(): Promise<Totals> {
    const { bot } = this;
    [this.doing, this.path] = ['handing the task in', [this.task.complete ? 'complete' : 'receiver']];
    await this.relog();
    const receiver = this.stage(this.log.progress?.stage)?.receiver ?? this.task.receiver;
    bot.barred.clear();
    await regroup(this.party);
    if (receiver !== undefined) await find(bot, [receiver]);
    await regroup(this.party);
    const before = this.payments.totals;
    const reply = await bot.type(`task finish ${this.task.id}`);
    if (this.log.progress) this.refused(`It was not taken: ${quoted(reply)}`);
    return before;
  }

  private stage(id: string | undefined): Stage | undefined {
    return this.task.stages.find((stage) => stage.id === id);
  }

  private async checkReward(beforeReward: Totals): Promise<void> {
    const payments = this.payments;
    const ending = this.log.ending ?? fail('The task has gone from the log without being finished.');
    [this.doing, this.path] = [
      'after the task',
      this.stage(ending)?.reward ? [...this.pathTo(ending), 'reward'] : ['reward'],
    ];
    if (ending !== this.route.ending)
      fail(`It ended in stage "${ending}", and not in "${this.route.ending}".`);
    const reward = this.stage(ending)?.reward ?? this.task.reward;
    const unpaid = payments.timesPaid(reward, beforeReward).find(({ times }) => times < 1);
    if (unpaid) defect(`The reward of ${unpaid.part} was not paid.`);

    const afterReward = payments.totals;
    const owned = payments.holdings(reward);
    await this.relog();
    if (!this.log.ending) defect('Progress was lost on relog: the task is no longer finished.');
    if (payments.holdings(reward).some((amount, index) => amount < (owned[index] ?? 0)))
      defect('Some of the reward was lost on relog.');
    // Not as the bot types, which would wait out a fight and earn by it.
    await this.bot.actor.type(`task finish ${this.task.id}`);
    const repeated = payments.timesPaid(reward, afterReward).find(({ times }) => times > 0);
    if (repeated) defect(`The reward of ${repeated.part} was paid a second time.`);
  }
}
