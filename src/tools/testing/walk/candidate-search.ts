/** Finding who can finish one route, and whether one can after another has. */
import type { Rulebook } from '../../../content/rulebook.ts';
import { type Candidate, classesOf, racesFor, type Who, withClass } from './candidate.ts';
import type { Clues } from './clues.ts';
import type { Manner } from './party.ts';
import { NextCandidates } from './next-candidates.ts';
import type { Route } from './routes.ts';
import type { Lineup, TaskPlan, Trials } from './trials.ts';
import type { Setback, Turn } from './turn.ts';

const MOST_TRIED = 40;

export interface Failed {
  candidate: Candidate;
  setback: Setback;
}

export interface WhoCanFinish {
  /** The first is who was found, and the rest differ from it in class or race. */
  can: Candidate[];
  cannot: Failed[];
  /** Why the route fails, if it does. `preface` comes before the setback's own words. */
  failure?: Failed & { preface?: string };
  notes: Set<string>;
}

export interface Prerequisites {
  steps: readonly TaskPlan[];
  /** Whether there is no sign that class or race makes a difference to any of them. */
  areForAll: boolean;
}

export class CandidateSearch {
  private readonly verdict: WhoCanFinish = { can: [], cannot: [], notes: new Set() };
  private readonly nextCandidates: NextCandidates;

  constructor(
    private readonly trials: Trials,
    private readonly rulebook: Rulebook,
    private readonly before: Prerequisites,
    private readonly route: Route,
    private readonly clues: Clues,
  ) {
    this.nextCandidates = new NextCandidates(rulebook, route.task, clues);
  }

  /** No more than who can, which is all that a sequel needs to know. */
  async find(usual: Candidate): Promise<Candidate | undefined> {
    return (await this.search(usual, await this.playAlone(usual, {}))).found;
  }

  async judge(usual: Candidate): Promise<WhoCanFinish> {
    const { verdict } = this;
    // Mostly the usual character can, so the others wait their turn behind it from the start.
    const [turn] = await this.playInLine(usual);
    const { found, failed } = await this.search(usual, turn);
    if (found) {
      verdict.failure = (await this.tryOthers(found)) ?? (await this.runEveryPhase(found));
      // What the usual character lacked is why the terms are what they are.
      const isKnown = keyOf({ ...usual, who: { ...found.who, sex: usual.who.sex } }) === keyOf(found);
      if (!isKnown) verdict.cannot.push(...failed.slice(0, 1));
    } else {
      verdict.cannot = failed;
      verdict.failure = furthest(failed);
      await this.blameRelogs(verdict.failure);
    }
    return verdict;
  }

  private play(lineup: Lineup, { terms }: Candidate, manner: Manner = { relogs: true }): Promise<Turn[]> {
    return this.trials.play(lineup, this.before.steps, { route: this.route, terms }, manner);
  }

  private playInLine(first: Candidate): Promise<Turn[]> {
    return this.play({ players: this.lineupOf(first.who), inherits: this.before.areForAll }, first);
  }

  private async playAlone(candidate: Candidate, manner?: Manner): Promise<Turn | undefined> {
    return (await this.play({ players: [candidate.who] }, candidate, manner))[0];
  }

  /** Goes on from whoever has got furthest, with what that one lacked. */
  private async search(
    first: Candidate,
    firstTurn: Turn | undefined,
    mayPlay: (candidate: Candidate) => boolean = () => true,
  ) {
    const failed: Failed[] = [];
    const waiting: { candidate: Candidate; reach: number }[] = [];
    const tried = new Set<string>();
    let [candidate, turn]: [Candidate | undefined, Turn | undefined] = [first, firstTurn];
    while (candidate) {
      const setback: Setback | undefined = turn?.setback;
      if (!setback) return { found: candidate, failed };
      if (setback.isDefect) return { failed: [{ candidate, setback }] };
      failed.push({ candidate, setback });
      tried.add(keyOf(candidate));
      const reach = setback.route === this.route ? Math.floor(setback.reach) : -1;
      waiting.push(
        ...this.nextCandidates
          .after(candidate, setback.lacks)
          .filter(mayPlay)
          .map((next) => ({ candidate: next, reach })),
      );
      waiting.sort((a, b) => b.reach - a.reach);
      candidate =
        failed.length < MOST_TRIED
          ? waiting.find((next) => !tried.has(keyOf(next.candidate)))?.candidate
          : undefined;
      turn = candidate && (await this.playAlone(candidate));
    }
    return { failed };
  }

  /** Each class, and each race if race seems to matter. */
  private lineupOf(who: Who): Who[] {
    const { rulebook } = this;
    const meant = this.route.task.meant_for;
    const races = meant?.race ?? (this.clues.mention('race') ? [...rulebook.races.keys()] : []);
    const ofRace = (race: string): Who[] => {
      const classes = [who.class, ...(meant?.class ?? classesOf(rulebook))];
      const calling = classes.find((each) => racesFor(rulebook, each).includes(race));
      return calling ? [{ ...who, class: calling, race }] : [];
    };
    const ofClasses = (meant?.class ?? classesOf(rulebook))
      .map((calling) => withClass(rulebook, who, calling))
      .filter(({ race }) => meant?.race?.includes(race) ?? true);
    const everyone = [who, ...ofClasses, ...races.flatMap(ofRace)];
    return [...new Map(everyone.map((each) => [`${each.race} ${each.class}`, each])).values()];
  }

  private async tryOthers(found: Candidate): Promise<WhoCanFinish['failure']> {
    const { verdict } = this;
    const players = this.lineupOf(found.who);
    const turns = await this.playInLine(found);
    for (const note of turns[0]?.notes ?? []) verdict.notes.add(note);
    let failure: WhoCanFinish['failure'];
    for (const [seat, who] of players.entries()) {
      const candidate = { who, terms: found.terms };
      const inLine = turns[seat];
      // Only a fresh world tells a character's own shortcoming from what those before it have used up.
      const { setback } =
        (inLine && (!inLine.setback || inLine.setback.isDefect) ? inLine : await this.playAlone(candidate)) ??
        {};
      if (setback?.isDefect) return { candidate, setback };
      if (setback) failure ??= await this.judgeShortcoming({ candidate, setback }, found);
      else verdict.can.push(candidate);
      if (!setback && inLine?.setback) failure ??= await this.repeat(candidate, seat + 1);
    }
    const hasFollowed = turns.slice(1).some(({ setback }) => !setback) && !this.clues.mention('class');
    return failure ?? (hasFollowed ? undefined : await this.repeat(found, 2));
  }

  /** One whom the task names must be able to, if need be on other terms. */
  private async judgeShortcoming(failed: Failed, found: Candidate): Promise<WhoCanFinish['failure']> {
    const { who } = failed.candidate;
    const meant = this.route.task.meant_for;
    const isNamed = who.class === found.who.class ? meant?.race : meant?.class;
    const isSame = ({ who: other }: Candidate) => other.class === who.class && other.race === who.race;
    const outcome = isNamed
      ? await this.search(failed.candidate, await this.playAlone(failed.candidate), isSame)
      : undefined;
    if (outcome?.found) return void this.verdict.can.push(outcome.found);
    this.verdict.cannot.push(failed);
    return (
      outcome && {
        ...furthest(outcome.failed),
        preface: `It is meant for a ${who.race} ${who.class}, who cannot finish it.`,
      }
    );
  }

  /** Has several who are just alike play in turn, so that only what they leave behind can make a difference. */
  private async repeat(candidate: Candidate, count: number): Promise<WhoCanFinish['failure']> {
    if (this.route.task.meant_for?.once) return undefined;
    const players = Array.from({ length: count }, () => candidate.who);
    const stuckSeat = (turns: Turn[]) => turns.findIndex(({ setback }) => setback?.route === this.route);
    if (stuckSeat(await this.play({ players, inherits: true }, candidate)) < 0) return undefined;
    const turns = await this.play({ players, interval: 'long' }, candidate);
    const seat = stuckSeat(turns);
    const setback = turns[seat]?.setback;
    const who = seat === 1 ? 'player' : `${seat} players`;
    const preface = `Only the first ${who} in a world can finish it. If that is meant, add meant_for = { once = true }.\nThe next came after a reset and a long wait.`;
    return setback && { candidate, setback, preface: seat > 0 ? preface : undefined };
  }

  /** A drawn-out fight is not one that a player would have, so only a script's error counts against it. */
  private async runEveryPhase(found: Candidate): Promise<WhoCanFinish['failure']> {
    if (!(await this.playInLine(found))[0]?.metScripts) return undefined;
    const { setback, notes = [] } = (await this.playAlone(found, { lingers: true })) ?? {};
    for (const note of notes) this.verdict.notes.add(note);
    return setback?.isDefect ? { candidate: found, setback } : undefined;
  }

  private async blameRelogs({ candidate, setback }: Failed): Promise<void> {
    if (setback.route !== this.route || setback.lacks.foeLevel !== undefined || setback.reach === 0) return;
    if (!(await this.playAlone(candidate, {}))?.setback)
      this.verdict.notes.add(
        'It can be finished without relogging, so something that it relies on is not saved.',
      );
  }
}

const keyOf = ({ who, terms: { level, companions, alignment, gold } }: Candidate) =>
  JSON.stringify([who.class, who.race, who.sex, level, companions, alignment, gold]);

/** The first of those who got furthest. */
function furthest(failed: Failed[]): Failed {
  return failed.reduce((best, other) => (other.setback.reach > best.setback.reach ? other : best));
}
