import { fail, TestFailure, type TestResult } from '../results.ts';
import { discard, ScratchGame, type Saves, type TestedGame } from '../scratch-game.ts';
import { Bot } from './bot.ts';
import { NoAttempt, Play } from './play.ts';
import { withLuck } from './resets.ts';
import { type Route, routesThrough } from './routes.ts';
import type { Task } from '../../../content/tasks.ts';
import { tasksIn } from '../../../game/tasks.ts';

const BOT_NAME = 'Walker';

/** One route, played after those of the legs before it. Together they form a tree, so none is played twice. */
interface Leg {
  result: TestResult;
  /** What the next leg starts from. */
  saves?: Saves;
  next: Map<Route, Leg>;
}

class Walk {
  readonly routes: ReadonlyMap<string, Route[]>;
  private readonly start: Leg = { result: { title: '' }, next: new Map() };
  private readonly results = new Map<Route, TestResult>();
  private readonly saves: Saves[] = [];

  constructor(private readonly game: TestedGame) {
    const edition = game.catalogues.get('tasks')?.refresh();
    this.routes = new Map((edition ? tasksIn(edition) : []).map((task) => [task.id, routesThrough(task)]));
  }

  async resultOf(route: Route): Promise<TestResult> {
    const result = this.results.get(route) ?? (await this.playAfterPrerequisites(route));
    this.results.set(route, result);
    return result;
  }

  close(): void {
    this.saves.forEach(discard);
  }

  private async playAfterPrerequisites(route: Route): Promise<TestResult> {
    const { title, task } = route;
    try {
      let leg = this.start;
      for (const [id, ending] of this.prerequisitesOf(task)) {
        leg = await this.play(leg, await this.passingRoute(id, ending));
        const { failure, transcript } = leg.result;
        if (failure)
          return { title, transcript, failure: `${place(task)}: It needs "${id}" too.\n${failure}` };
      }
      return (await this.play(leg, route)).result;
    } catch (error) {
      if (!(error instanceof TestFailure)) throw error;
      return { title, failure: `${place(task)}: Not walked. ${error.message}` };
    }
  }

  /** Each comes after those that it needs itself, with the ending that is asked of it, if any. */
  private prerequisitesOf(task: Task): Map<string, string | undefined> {
    const ordered = new Map<string, string | undefined>();
    const underWay = new Set([task.id]);
    const add = ({ requires }: Task) => {
      for (const { task: id, ending } of requires) {
        const required =
          this.routes.get(id)?.[0]?.task ?? fail(`It needs "${id}", which is missing or broken.`);
        if (underWay.has(id)) fail(`It needs "${id}", which is among its own prerequisites.`);
        underWay.add(id);
        if (!ordered.has(id)) add(required);
        underWay.delete(id);
        const asked = ordered.get(id) ?? ending;
        if (ending && asked !== ending) fail(`It needs "${id}" to end in both "${asked}" and "${ending}".`);
        ordered.set(id, asked);
      }
    };
    add(task);
    return ordered;
  }

  private async passingRoute(id: string, ending: string | undefined): Promise<Route> {
    const routes = this.routes.get(id)?.filter((route) => !ending || route.ending === ending) ?? [];
    if (routes.length === 0) fail(`It needs "${id}" to end in "${ending}", and no branch does.`);
    for (const route of routes) if (!(await this.resultOf(route)).failure) return route;
    return fail(`It needs "${ending ? `${id}:${ending}` : id}", which the bot could not finish.`);
  }

  private async play(before: Leg, route: Route): Promise<Leg> {
    const known = before.next.get(route);
    if (known) return known;
    const { result, saves } = await this.playOnce(before, route, { relogs: true });
    if (result.failure && !(await this.playOnce(before, route, { relogs: false })).result.failure)
      result.notes?.push(
        'It can be finished without relogging, so something that it relies on is not saved.',
      );
    const leg = { result, saves, next: new Map() };
    before.next.set(route, leg);
    return leg;
  }

  private async playOnce(before: Leg, route: Route, { relogs }: { relogs: boolean }) {
    const scratch = new ScratchGame(this.game, before.saves);
    const result: TestResult = { title: route.title };
    let bot: Bot | undefined;
    let play: Play | undefined;
    try {
      bot = new Bot(await scratch.addActor(BOT_NAME));
      play = new Play(bot, route, relogs);
      await play.run();
    } catch (error) {
      if (!(error instanceof TestFailure)) throw error;
      const trouble = error instanceof NoAttempt ? 'No way to attempt it' : 'Stuck';
      result.failure = `${place(route.task)}: ${trouble} ${play?.whereabouts ?? 'at login'}.\n${error.message}`;
      result.transcript = scratch.transcript.lines;
    } finally {
      this.saves.push(await scratch.stop());
    }
    result.notes = [...(bot?.notes ?? [])];
    return { result, saves: this.saves.at(-1) };
  }
}

const place = (task: Task) => `lua/${task.file}`;

/** Plays every branch of each task that is `wanted`, each in a fresh world. */
export async function* walkTasks(
  game: TestedGame,
  wanted: (title: string) => boolean,
): AsyncGenerator<TestResult> {
  const walk = new Walk(withLuck(game));
  try {
    for (const route of [...walk.routes.values()].flat()) if (wanted(route.title)) yield walk.resultOf(route);
  } finally {
    walk.close();
  }
}
