import { Worker } from 'node:worker_threads';
import { packageFile } from '../base/package-files.ts';
import type { Letter, Receipt } from './delivery.ts';

/** Delivers letters from a thread of its own, which a game that posts nothing never starts. */
export class Courier {
  private thread: Worker | undefined;
  private readonly awaited = new Map<number, (receipt: Receipt) => void>();
  private lastId = 0;

  send(letter: Letter): Promise<Receipt> {
    const id = ++this.lastId;
    (this.thread ??= this.startThread()).postMessage([id, letter]);
    return new Promise((resolve) => this.awaited.set(id, resolve));
  }

  close(): void {
    void this.thread?.terminate();
  }

  private startThread(): Worker {
    const thread = new Worker(packageFile('dist/courier-thread.cjs'), { execArgv: [] });
    thread.on('message', ([id, receipt]: [number, Receipt]) => this.settle(id, receipt));
    // `exit` follows.
    thread.on('error', () => {});
    thread.on('exit', () => {
      this.thread = undefined;
      for (const id of this.awaited.keys()) this.settle(id, { failure: 'the thread that sends posts ended' });
    });
    thread.unref();
    return thread;
  }

  private settle(id: number, receipt: Receipt): void {
    this.awaited.get(id)?.(receipt);
    this.awaited.delete(id);
  }
}
