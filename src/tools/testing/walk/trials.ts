/** Playing a route, after its prerequisites, in fresh worlds. Nothing is played twice. */
import { setImmediate } from 'node:timers/promises';
import { resetZone } from '../../../rules/resets.ts';
import { PULSES } from '../../../world/clock.ts';
import { discard, type Saves, ScratchGame, type TestedGame } from '../scratch-game.ts';
import type { Terms, Who } from './candidate.ts';
import type { Clues } from './clues.ts';
import { HeadStart } from './head-start.ts';
import type { Manner } from './party.ts';
import { withAreasOpen, withLuck } from './resets.ts';
import type { Route } from './routes.ts';
import { takeTurn, type Turn } from './turn.ts';

const DAY = 24 * 60 * 60 * 1000;
/** What passes between one character and the next, besides a reset. The longer costs too much to use every time. */
const INTERVALS = { brief: { minutes: 1, days: 1 }, long: { minutes: 120, days: 8 } };

export interface TaskPlan {
  route: Route;
  terms: Terms;
}

/** Characters who play one after another in the same world, if the first of them finishes. */
export interface Lineup {
  players: readonly Who[];
  interval?: keyof typeof INTERVALS;
  /** Only the first plays the prerequisites, and the rest are given its `HeadStart`. */
  inherits?: boolean;
}

/** One step, played after those of the legs before it. Together they form a tree. */
interface Leg {
  /** One for each of the lineup who has played. Whoever is stuck keeps that turn in the legs that follow. */
  turns: Turn[];
  /** What the next leg starts from. */
  saves?: Saves;
  /** Its own, and those of the legs before it. */
  routes: Route[];
  next: Map<string, Leg>;
}

export class Trials {
  private readonly starts = new Map<string, Leg>();
  private readonly saves: Saves[] = [];
  private readonly game: TestedGame;
  private gameOfDrafts: TestedGame | undefined;

  constructor(
    game: TestedGame,
    private readonly clues: Clues,
  ) {
    this.game = withLuck(game);
  }

  async play(lineup: Lineup, before: readonly TaskPlan[], last: TaskPlan, manner: Manner): Promise<Turn[]> {
    return (await this.follow(await this.reach(lineup, before), lineup, last, manner)).turns;
  }

  /** Like `play`, with dice of its own. It is not remembered. */
  async sample(
    who: Who,
    before: readonly TaskPlan[],
    last: TaskPlan,
    manner: Manner,
    seed: number,
  ): Promise<Turn[]> {
    const lineup = { players: [who] };
    const game = this.gameFor(last);
    const seeded = { ...game, settings: { ...game.settings, seed } };
    const { turns, saves } = await this.playLeg(
      seeded,
      await this.reach(lineup, before),
      lineup,
      last,
      manner,
    );
    if (saves) discard(saves);
    return turns;
  }

  close(): void {
    this.saves.forEach(discard);
  }

  private gameFor({ route }: TaskPlan): TestedGame {
    const needsOpening = route.task.draft && this.game.content.areas.some(({ data }) => data.closed);
    return needsOpening ? (this.gameOfDrafts ??= withAreasOpen(this.game)) : this.game;
  }

  private async reach(lineup: Lineup, steps: readonly TaskPlan[]): Promise<Leg> {
    const earlier = lineup.inherits ? { players: lineup.players.slice(0, 1) } : lineup;
    const key = JSON.stringify(earlier);
    let leg = this.starts.get(key) ?? { turns: [], routes: [], next: new Map() };
    this.starts.set(key, leg);
    for (const step of steps) leg = await this.follow(leg, earlier, step, {});
    return leg;
  }

  private async follow(before: Leg, lineup: Lineup, step: TaskPlan, manner: Manner): Promise<Leg> {
    const key = JSON.stringify([step.route.title, step.route.ending, step.terms, lineup, manner]);
    const known = before.next.get(key);
    if (known) return known;
    const leg = await this.playLeg(this.gameFor(step), before, lineup, step, manner);
    if (leg.saves) this.saves.push(leg.saves);
    before.next.set(key, leg);
    return leg;
  }

  private async playLeg(
    game: TestedGame,
    before: Leg,
    lineup: Lineup,
    { route, terms }: TaskPlan,
    manner: Manner,
  ): Promise<Leg> {
    if (before.turns[0]?.setback) return { ...before, saves: undefined, next: new Map() };
    const headStart = lineup.inherits ? new HeadStart(before.routes) : undefined;
    const scratch = new ScratchGame(game, before.saves);
    const turns: Turn[] = [];
    try {
      for (const [seat, who] of lineup.players.entries()) {
        const earlier = before.turns[seat];
        if (before.saves && !earlier && !headStart) break;
        if (seat > 0) await passInterval(scratch, turns, lineup);
        // Only the first relogs, since what is saved does not depend on who plays.
        const ownManner = { ...manner, relogs: manner.relogs && seat === 0 };
        const turn = earlier?.setback
          ? earlier
          : await takeTurn(scratch, { who, terms, seat, headStart }, route, ownManner, this.clues);
        turns.push(turn);
        if (turn.setback && (seat === 0 || turn.setback.isDefect)) break;
      }
    } catch (error) {
      discard(await scratch.stop());
      throw error;
    }
    return { turns, saves: await scratch.stop(), routes: [...before.routes, route], next: new Map() };
  }
}

async function passInterval(
  scratch: ScratchGame,
  turns: Turn[],
  { interval = 'brief' }: Lineup,
): Promise<void> {
  const { minutes, days } = INTERVALS[interval];
  const { driver, world } = scratch;
  driver.skip(days * DAY);
  // A script's error meanwhile is kept, and fails the next turn.
  for (let minute = 0; minute < minutes; minute++) {
    driver.pass(PULSES.tick);
    await setImmediate();
  }
  for (const area of turns.at(-1)?.areas ?? [])
    if (world.areas.get(area.file) === area) resetZone(world, area.shared);
}
