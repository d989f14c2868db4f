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

class ConnectionClosed extends UserError {
  constructor() {
    super('The connection has closed.');
  }
}

/** Runs costly work a little at a time. Addresses take turns, one job each, so none can fill every place. */
export class FairQueue {
  /** By subscriber, in the order of their turns. No list is empty. */
  private readonly waiting = new Map<string, Job[]>();
  private readonly running = new Set<string>();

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

  /** Setting a key anew sends it to the back, where this loop comes to it again. */
  private startNext(): void {
    for (const [subscriber, jobs] of this.waiting) {
      if (this.running.size === this.mostAtOnce) return;
      if (this.running.has(subscriber)) continue;
      const job = jobs.shift();
      this.waiting.delete(subscriber);
      if (jobs.length > 0) this.waiting.set(subscriber, jobs);
      if (job?.requester.open) void this.start(subscriber, job);
      else job?.drop();
    }
  }

  private async start(subscriber: string, job: Job): Promise<void> {
    this.running.add(subscriber);
    await job.run();
    this.running.delete(subscriber);
    this.startNext();
  }
}
