/** One character's go at one route, in a world that is already running. */
import type { Path } from '../../../content/schema-faults.ts';
import { PULSES } from '../../../world/clock.ts';
import type { Area } from '../../../world/area.ts';
import type { Actor } from '../actor.ts';
import { Defect, TestFailure } from '../results.ts';
import type { ScratchGame } from '../scratch-game.ts';
import { type Candidate, withClass } from './candidate.ts';
import type { Clues } from './clues.ts';
import { Lacks } from './lacks.ts';
import type { HeadStart } from './head-start.ts';
import { makeOrdinary } from './outfit.ts';
import { Death, type Manner, Party } from './party.ts';
import { NoAttempt, Play } from './play.ts';
import { highestLevel } from './next-candidates.ts';
import { recoverBelongings } from './resting.ts';
import type { Route } from './routes.ts';
import { TaskFailed } from './task-log.ts';

/** An honest character gives up when its party has died this often for each of its members. */
const MOST_DEATHS = 3;

export interface Setback {
  route: Route;
  path: Path;
  /** Such as `Stuck at stage "main", in room 1 (Hall)`. */
  where: string;
  cause: string;
  isDefect: boolean;
  room?: number;
  transcript: string[];
  lacks: Lacks;
  /** Greater for one that came later in the task. */
  reach: number;
}

export interface Turn {
  /** Absent if it finished. */
  setback?: Setback;
  notes: string[];
  /** It fought a mob that a script watches. */
  metScripts: boolean;
  areas: Area[];
  wasHurt: boolean;
  deaths: number;
  minutes: number;
}

export interface Entrant extends Candidate {
  /** Its place among those who play in this world. The same seat is the same character from one task to the next. */
  seat: number;
  headStart?: HeadStart;
}

const letters = (...numbers: number[]) =>
  numbers.map((number) => String.fromCharCode(97 + (number % 26))).join('');

async function logIn(scratch: ScratchGame, { who, terms, seat }: Entrant): Promise<[Actor, ...Actor[]]> {
  const { rulebook } = scratch.world;
  const mark = letters(Math.floor(seat / 26), seat);
  const actors: [Actor, ...Actor[]] = [await scratch.addActor(seat === 0 ? 'Walker' : `Walker${mark}`, who)];
  for (const [index, calling] of terms.companions.entries()) {
    const name = `Friend${mark}${letters(index, [...rulebook.classes.keys()].indexOf(calling))}`;
    actors.push(await scratch.addActor(name, withClass(rulebook, who, calling)));
  }
  return actors;
}

async function playThroughDeaths(party: Party, play: Play): Promise<void> {
  for (;;) {
    try {
      for (const member of party.deaths > 0 ? party.members : []) await recoverBelongings(member);
      return await play.run();
    } catch (error) {
      if (!(
        error instanceof Death &&
        party.manner.honest &&
        party.deaths < MOST_DEATHS * party.members.length
      ))
        throw error;
    }
  }
}

export async function takeTurn(
  scratch: ScratchGame,
  entrant: Entrant,
  route: Route,
  manner: Manner,
  clues: Clues,
): Promise<Turn> {
  const { task } = route;
  const { level, alignment, gold = 0 } = entrant.terms;
  const start = scratch.world.clock.pulse;
  let party: Party | undefined;
  let play: Play | undefined;
  let setback: Setback | undefined;
  scratch.transcript.clear();
  try {
    const actors = await logIn(scratch, entrant);
    entrant.headStart?.share(actors[0]);
    party = new Party(scratch, actors, manner, clues);
    party.highestLevel = highestLevel(task);
    for (const vnum of [task.giver, task.receiver, ...task.stages.map(({ receiver }) => receiver)])
      if (vnum !== undefined) party.spared.add(vnum);
    play = new Play(party, route);
    for (const bot of party.members) {
      makeOrdinary(bot.player, level);
      bot.player.alignment = alignment ?? bot.player.alignment;
      bot.provideGold(gold);
    }
    await playThroughDeaths(party, play);
  } catch (error) {
    if (!(error instanceof TestFailure)) throw error;
    const actor = party?.leader.actor;
    // Those who end their fights sooner might have lived, or been in time.
    if (party && (error instanceof Death || error instanceof TaskFailed))
      party.lacks.foeLevel = party.fighting.highestFoeLevel;
    setback = {
      route,
      path: play?.path ?? [],
      where: `${error instanceof NoAttempt ? 'No way to attempt it' : 'Stuck'} ${play?.whereabouts ?? 'at login'}`,
      cause: error.message,
      isDefect: error instanceof Defect,
      room: actor?.playing ? actor.player.room.vnum : undefined,
      transcript: scratch.transcript.lines,
      lacks: party?.lacks ?? new Lacks(),
      reach: (play?.milestones ?? 0) + (party?.fighting.headway ?? 0) / 2,
    };
  }
  party?.disband();
  return {
    setback,
    notes: [...(party?.notes ?? [])],
    metScripts: party?.fighting.highestFoeLevel !== undefined,
    areas: [...(party?.areasSeen ?? [])],
    wasHurt: party?.wasHurt ?? false,
    deaths: party?.deaths ?? 0,
    minutes: (scratch.world.clock.pulse - start) / PULSES.tick,
  };
}
