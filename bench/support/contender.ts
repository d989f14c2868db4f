import type { Bot } from './bot.ts';
import { median, percentile } from './measure.ts';
import type { Server } from './servers.ts';
import { flatOut, paced, type Turn } from './traffic.ts';

const FLAT_OUT_SECONDS = 1;
const PACED_SECONDS = 2;
const ROUNDS = 5;

const inventory = (bot: Bot) => bot.type('inventory');

/** A server whose bots all take the same kind of turn, and its figures so far. */
export class Contender {
  private readonly sprints: Awaited<ReturnType<typeof flatOut>>[] = [];
  private readonly roundTrips: number[] = [];

  constructor(
    private readonly server: Server,
    private readonly bots: Bot[],
    private readonly turn: Turn = inventory,
  ) {}

  async sprint(): Promise<void> {
    this.sprints.push(await flatOut(this.bots, this.turn, FLAT_OUT_SECONDS, this.server.pids));
  }

  async stroll(): Promise<void> {
    this.roundTrips.push(...(await paced(this.bots, this.turn, PACED_SECONDS)));
  }

  get perSecond(): number {
    return median(this.sprints.map(({ perSecond }) => perSecond));
  }

  cpuMicroseconds(process: number): number {
    return median(this.sprints.map(({ cpuMicroseconds }) => cpuMicroseconds[process] ?? NaN));
  }

  roundTrip(share: number): number {
    return percentile(this.roundTrips, share);
  }
}

/** They take turns, so that a busy spell of the machine falls on all. */
export async function inTurns(contenders: Contender[], event: 'sprint' | 'stroll'): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) for (const contender of contenders) await contender[event]();
}
