import { Worker } from 'node:worker_threads';
import { AwaitedReplies } from '../base/awaited-replies.ts';
import { packageFile } from '../base/package-files.ts';
import type { Letter, PostOutcome } from './delivery.ts';

/** Delivers letters from a thread of its own, which a game that posts nothing never starts. */
export class Courier {
  private thread: Worker | undefined;
  private readonly awaited = new AwaitedReplies<PostOutcome>();

  send(letter: Letter): Promise<PostOutcome> {
    const { id, reply } = this.awaited.expect();
    (this.thread ??= this.startThread()).postMessage([id, letter]);
    return reply;
  }

  close(): void {
    void this.thread?.terminate();
  }

  private startThread(): Worker {
    const thread = new Worker(packageFile('dist/courier-thread.cjs'), { execArgv: [] });
    thread.on('message', ([id, outcome]: [number, PostOutcome]) => this.awaited.settle(id, outcome));
    // `exit` follows.
    thread.on('error', () => {});
    thread.on('exit', () => {
      this.thread = undefined;
      this.awaited.settleAll({ failure: 'the thread that sends posts ended' });
    });
    thread.unref();
    return thread;
  }
}
