import { posix } from 'node:path';
import { clamp } from '../../../base/clamp.ts';
import type { Path } from '../../../content/schema-faults.ts';
import type { Task } from '../../../content/tasks.ts';
import { LEVEL } from '../../../content/vocabulary.ts';
import { type Edition, NO_EDITION } from '../../../lua-files/catalogue.ts';
import { lineInTable } from '../../../lua-files/locate.ts';
import { tasksIn } from '../../../lua-files/tasks.ts';
import { TestFailure } from '../results.ts';
import type { TestedGame } from '../scratch-game.ts';
import { meantForFaults } from './meant-for.ts';
import { CandidateSearch, type WhoCanFinish } from './candidate-search.ts';
import {
  adventurerOf,
  type Candidate,
  classesOf,
  companionsFor,
  describeCandidate,
  racesFor,
} from './candidate.ts';
import { Clues, worldScripts } from './clues.ts';
import { measureDifficulty } from './difficulty.ts';
import { highestLevel } from './next-candidates.ts';
import type { WalkResult } from './report.ts';
import { type Route, routesThrough } from './routes.ts';
import { summarise } from './summary.ts';
import { type TaskPlan, Trials } from './trials.ts';

/** A field of the task makes it pointless to play. */
class Unwalkable extends TestFailure {
  constructor(
    readonly field: keyof Task,
    message: string,
  ) {
    super(message);
  }
}

function unwalkable(field: keyof Task, message: string): never {
  throw new Unwalkable(field, message);
}

/** Any number of a game's tasks. What one has shown of its prerequisites serves the next. */
export class Walker {
  readonly routes: ReadonlyMap<string, Route[]>;
  /** Of each route that another has needed: who can finish it. */
  private readonly finishers = new Map<Route, Candidate | undefined>();
  private readonly edition: Edition;
  private readonly clues: Clues;
  private readonly trials: Trials;

  constructor(private readonly game: TestedGame) {
    this.edition = game.catalogues.get('tasks')?.refresh() ?? NO_EDITION;
    this.routes = new Map(tasksIn(this.edition).map((task) => [task.id, routesThrough(task)]));
    this.clues = new Clues(worldScripts(game).join('\n'));
    this.trials = new Trials(game, this.clues);
  }

  /** With `tries`, each class that can finish it also plays it that often without gifts. */
  async resultOf(route: Route, tries = 0): Promise<WalkResult> {
    const { title, task } = route;
    const outcome = await this.prepare(route);
    const blank = { title, task: task.id, ok: false, can: [], cannot: [], summary: [] };
    if (outcome instanceof Unwalkable)
      return { ...blank, ...this.failureAt(task, [outcome.field], `Not walked. ${outcome.message}`) };

    const { search, usual, before } = outcome;
    const verdict = await search.judge(usual);
    const { rulebook, areas } = this.game.content;
    const opened = task.draft && areas.some(({ data }) => data.closed);
    const result: WalkResult = {
      ...blank,
      can: verdict.can.map(adventurerOf),
      cannot: verdict.cannot.map(({ candidate, setback }) => ({
        ...adventurerOf(candidate),
        reason: setback.cause,
      })),
      summary:
        verdict.failure && verdict.can.length > 0 && verdict.cannot.length === 0
          ? []
          : summarise(verdict, rulebook),
      notes: [
        ...verdict.notes,
        ...(opened ? ['It is a draft, so it was walked as if no area were closed.'] : []),
      ],
    };
    if (verdict.failure) return { ...result, ...this.describeFailure(task, verdict.failure) };
    if (tries === 0) return { ...result, ok: true };

    const difficulty = [];
    const sampling = { tries, seed: this.game.settings.seed ?? 0 };
    for (const [index, candidate] of verdict.can.entries()) {
      if (verdict.can.findIndex(({ who }) => who.class === candidate.who.class) === index)
        difficulty.push(await measureDifficulty(this.trials, before, route, candidate, sampling));
    }
    return { ...result, ok: true, difficulty };
  }

  close(): void {
    this.trials.close();
  }

  private describeFailure(task: Task, { candidate, setback, preface }: NonNullable<WhoCanFinish['failure']>) {
    const { route, path, where, cause, room, transcript } = setback;
    const story = [
      preface,
      `${where}, as a ${describeCandidate(candidate)}.`.replace(/ a ([aeiou])/, ' an $1'),
      cause,
    ];
    const own = this.failureAt(route.task, path, story.filter(Boolean).join('\n'));
    const located =
      route.task === task
        ? own
        : this.failureAt(task, ['requires'], `It needs "${route.task.id}" too.\n${own.failure}`);
    return { ...located, room, transcript };
  }

  private sourceOf({ file }: Task): Uint8Array {
    return this.edition.files.get(file)?.content ?? new Uint8Array();
  }

  private failureAt(task: Task, path: Path, message: string) {
    const source = this.sourceOf(task);
    // Plain objectives are the one stage of a definition, but not of its file.
    const plain = path[0] === 'stages' && task.stages.length === 1 ? path.slice(2) : path;
    const line = Math.max(lineInTable(source, path), lineInTable(source, plain));
    const place = { file: posix.join('lua', task.file), line };
    return { place, failure: `${place.file}:${line}: ${message}` };
  }

  private cluesTo(task: Task): Clues {
    return new Clues(Buffer.from(this.sourceOf(task)).toString(), this.clues);
  }

  /** Finds a way through the route's prerequisites. */
  private async prepare(
    route: Route,
  ): Promise<{ search: CandidateSearch; usual: Candidate; before: TaskPlan[] } | Unwalkable> {
    const { task } = route;
    const { rulebook } = this.game.content;
    try {
      const passed = [];
      for (const [id, ending] of this.prerequisitesOf(task)) passed.push(await this.passingRoute(id, ending));
      const steps = passed.map(({ route: earlier, candidate }) => ({
        route: earlier,
        terms: candidate.terms,
      }));
      const areForAll = passed.every(({ route: earlier, candidate }) =>
        this.isForAll(earlier.task, candidate),
      );
      const search = new CandidateSearch(
        this.trials,
        rulebook,
        { steps, areForAll },
        route,
        this.cluesTo(task),
      );
      return {
        search,
        usual: this.usualCandidate(
          task,
          passed.map(({ candidate }) => candidate),
        ),
        before: steps,
      };
    } catch (error) {
      if (error instanceof Unwalkable) return error;
      throw error;
    }
  }

  private isForAll(task: Task, { who }: Candidate): boolean {
    const { rulebook, areas } = this.game.content;
    const clues = this.cluesTo(task);
    return (
      who.class === classesOf(rulebook)[0] &&
      who.race === racesFor(rulebook, who.class)[0] &&
      !clues.mention('class') &&
      !clues.mention('race') &&
      !areas.some(({ data }) =>
        Object.values(data.objects).some(({ barred_classes }) => barred_classes?.length),
      )
    );
  }

  /** Whom the task names, or else who did the last of its prerequisites, at the least level that it and they ask. */
  private usualCandidate(task: Task, earlier: Candidate[]): Candidate {
    const { rulebook } = this.game.content;
    const meant = task.meant_for ?? {};
    const [fault] = meantForFaults(task, rulebook);
    if (fault) unwalkable('meant_for', fault.message);
    const least = meant.level ?? task.min_level;
    if (least > LEVEL.avatar) unwalkable('min_level', `No mortal reaches level ${least}.`);

    const last = earlier.at(-1)?.who;
    const everyone = classesOf(rulebook).flatMap((calling) =>
      racesFor(rulebook, calling).map((race) => ({ class: calling, race, sex: last?.sex ?? 'male' })),
    );
    const who =
      [...(last ? [last] : []), ...everyone].find(
        (each) => (meant.class?.includes(each.class) ?? true) && (meant.race?.includes(each.race) ?? true),
      ) ?? unwalkable('meant_for', 'No character can be of that class and race.');
    const level = clamp(
      Math.max(least, ...earlier.map(({ terms }) => terms.level)),
      least,
      highestLevel(task),
    );
    return { who, terms: { level, companions: companionsFor(rulebook, who.class, meant.party ?? 1) } };
  }

  /** Each comes after those that it needs itself, with the ending that is asked of it, if any. */
  private prerequisitesOf(task: Task): Map<string, string | undefined> {
    const ordered = new Map<string, string | undefined>();
    const underWay = new Set([task.id]);
    const needs: (what: string) => never = (what) => unwalkable('requires', `It needs ${what}.`);
    const add = ({ requires }: Task) => {
      for (const { task: id, ending } of requires) {
        const required = this.routes.get(id)?.[0]?.task ?? needs(`"${id}", which is missing or broken`);
        if (required.draft && !task.draft) needs(`"${id}", which is a draft, so no player can take it`);
        if (underWay.has(id)) needs(`"${id}", which is among its own prerequisites`);
        underWay.add(id);
        if (!ordered.has(id)) add(required);
        underWay.delete(id);
        const asked = ordered.get(id) ?? ending;
        if (ending && asked !== ending) needs(`"${id}" to end in both "${asked}" and "${ending}"`);
        ordered.set(id, asked);
      }
    };
    add(task);
    return ordered;
  }

  private async passingRoute(
    id: string,
    ending: string | undefined,
  ): Promise<{ route: Route; candidate: Candidate }> {
    const routes = this.routes.get(id)?.filter((route) => !ending || route.ending === ending) ?? [];
    if (routes.length === 0)
      unwalkable('requires', `It needs "${id}" to end in "${ending}", and no branch does.`);
    for (const route of routes) {
      if (!this.finishers.has(route)) {
        const prepared = await this.prepare(route);
        this.finishers.set(
          route,
          prepared instanceof Unwalkable ? undefined : await prepared.search.find(prepared.usual),
        );
      }
      const candidate = this.finishers.get(route);
      if (candidate) return { route, candidate };
    }
    return unwalkable(
      'requires',
      `It needs "${ending ? `${id}:${ending}` : id}", which the bot could not finish.`,
    );
  }
}
