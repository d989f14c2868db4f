import { UserError } from '../base/problem.ts';
import { subscriberOf } from '../net/addresses.ts';

/** Whoever waits for some work. A link is one. */
export interface Requester {
  readonly address: string;
  readonly open: boolean;
}

interface Job {
  requester: Requester;
  run(): Promise<void>;
  drop(): void;
}

export class ConnectionClosed extends UserError {
  constructor() {
    super('The connection has closed.');
  }
}

/** Runs costly work a little at a time. Addresses take turns, so none waits behind all that another has asked for. */
export class FairQueue {
  /** By subscriber, in the order of their turns. No list is empty. */
  private readonly waiting = new Map<string, Job[]>();
  private readonly running: string[] = [];

  constructor(private readonly mostAtOnce: number) {}

  /** Rejects with `ConnectionClosed`, and does no work, if the requester has gone by its turn. */
  run<Result>(requester: Requester, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const subscriber = subscriberOf(requester.address);
      const jobs = this.waiting.get(subscriber) ?? [];
      jobs.push({
        requester,
        run: () => work().then(resolve, reject),
        drop: () => reject(new ConnectionClosed()),
      });
      this.waiting.set(subscriber, jobs);
      this.startNext();
    });
  }

  private startNext(): void {
    while (this.running.length < this.mostAtOnce) {
      const turn = this.nextTurn();
      if (!turn) return;
      const [subscriber, jobs] = turn;
      const job = jobs.shift();
      this.waiting.delete(subscriber);
      if (jobs.length > 0) this.waiting.set(subscriber, jobs);
      if (job?.requester.open) void this.start(subscriber, job);
      else job?.drop();
    }
  }

  /** A subscriber gets a second place only while nobody else wants one. */
  private nextTurn(): [string, Job[]] | undefined {
    for (const turn of this.waiting) if (!this.running.includes(turn[0])) return turn;
    return this.waiting.entries().next().value;
  }

  private async start(subscriber: string, job: Job): Promise<void> {
    this.running.push(subscriber);
    await job.run();
    this.running.splice(this.running.indexOf(subscriber), 1);
    this.startNext();
  }
}
