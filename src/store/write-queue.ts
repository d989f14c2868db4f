import { once } from 'node:events';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import { flatten } from '../base/flatten.ts';
import { packageFile } from '../base/package-files.ts';
import { UserError } from '../base/problem.ts';
import { type RowWrite, type RowOf, type FileWarning, type WriteResult, slot, slotOf } from './rows.ts';

/** Tells the operator and the staff something about storage. */
export type Report = (severity: 'info' | 'warn' | 'error', message: string) => void;

/** Counts since the store was opened. */
export interface SaveTotals {
  /** Characters written to the disk. */
  saves: number;
  /** Attempts to commit that failed. */
  saveFailures: number;
}

export interface WriterJob {
  gameFolder: string;
  port: MessagePort;
}

/** One is enough for a process, however many games it opens. It keeps the process alive only while one is open. */
export function startWriterThread(): Worker {
  const thread = new Worker(packageFile('dist/writer-thread.cjs'), {
    execArgv: [],
    // Left to itself, V8 would give its garbage 48 MiB.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  thread.unref();
  return thread;
}

const RETRY_MS = 1000;
/** A fault that lasts meets every save, but is reported only this often. */
const REMINDER_MS = 60_000;

const unwritten = (failure: string) => new UserError(`${failure}. The game will keep trying.`);

/** May change and return either. */
function merged(older: Map<string, RowWrite>, newer: Map<string, RowWrite>): Map<string, RowWrite> {
  if (older.size === 0) return newer;
  for (const [key, change] of newer) older.set(key, change);
  return older;
}

type Waiter = (failure: string | undefined) => void;

/**
 * Changes on their way to the disk. All that is staged in one turn of the event loop, or while the disk is busy,
 * commits together. A batch that fails is tried again together with newer changes, so the database only ever moves from
 * one consistent moment of the game to a later one.
 */
export class WriteQueue {
  readonly totals: SaveTotals = { saves: 0, saveFailures: 0 };
  private readonly writer: MessagePort;
  /** A batch that is not whole yet. Reads see it, and the disk does not. */
  private open: { changes: Map<string, RowWrite>; waiters: (() => void)[] } | undefined;
  // These are replaced rather than cleared, since V8 gives an old Map's new storage to the old generation.
  private staged = new Map<string, RowWrite>();
  private stagedWaiters: Waiter[] = [];
  /** With the thread, which holds on to what it fails to write. */
  private sent = new Map<string, RowWrite>();
  private sentWaiters: Waiter[] = [];
  /** An attempt is scheduled or under way. */
  private busy = false;
  private failing = false;
  private readonly lastReported = { database: -Infinity, files: -Infinity };

  constructor(
    gameFolder: string,
    private readonly report: Report,
    thread: Worker,
  ) {
    const { port1, port2: port } = new MessageChannel();
    thread.postMessage({ gameFolder, port } satisfies WriterJob, [port]);
    this.writer = port1.on('message', (result: WriteResult) => this.finish(result));
  }

  stage(change: RowWrite): void {
    for (const field of Object.values(change)) if (typeof field === 'string') flatten(field);
    (this.open?.changes ?? this.staged).set(slotOf(change), change);
    this.schedule();
  }

  beginBatch(): void {
    this.open ??= { changes: new Map(), waiters: [] };
  }

  endBatch(): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    this.staged = merged(this.staged, open.changes);
    for (const waiter of open.waiters) waiter();
    this.schedule();
  }

  /** The newest change to a row that is not yet on the disk. Reads look here first. */
  unwritten<Type extends RowWrite['type']>(type: Type, key: string): RowOf<Type> | undefined {
    const wanted = slot(type, key);
    return (this.open?.changes.get(wanted) ?? this.staged.get(wanted) ?? this.sent.get(wanted)) as
      RowOf<Type> | undefined;
  }

  /** Every change that is not yet on the disk, oldest first. */
  allUnwritten(): RowWrite[] {
    return [...this.sent.values(), ...this.staged.values(), ...(this.open?.changes.values() ?? [])];
  }

  /** Resolves once all that is staged is on the disk. Rejects if the next attempt fails; retries go on. */
  durable(): Promise<void> {
    const { open } = this;
    if (open) return new Promise((resolve) => open.waiters.push(() => resolve(this.durable())));
    if (this.empty) return Promise.resolve();
    const waiters = this.staged.size > 0 ? this.stagedWaiters : this.sentWaiters;
    return new Promise((resolve, reject) => {
      waiters.push((failure) => (failure === undefined ? resolve() : reject(unwritten(failure))));
    });
  }

  /** Waits for as long as it takes to write everything. `onStuck` is called if a retry fails too. */
  async close(onStuck: () => void): Promise<void> {
    let failures = 0;
    while (!this.empty) {
      await this.durable().catch(() => {
        if (++failures === 2) onStuck();
      });
    }
    this.writer.postMessage('close');
    await once(this.writer, 'close');
  }

  private get empty(): boolean {
    return this.staged.size + this.sent.size === 0;
  }

  private schedule(): void {
    if (this.busy || this.empty) return;
    this.busy = true;
    if (this.failing) setTimeout(() => this.send(), RETRY_MS);
    else setImmediate(() => this.send());
  }

  private send(): void {
    this.writer.postMessage([...this.staged.values()]);
    this.sent = merged(this.sent, this.staged);
    this.staged = new Map();
    this.sentWaiters = this.sentWaiters.concat(this.stagedWaiters.splice(0));
  }

  private finish(result: WriteResult): void {
    const failure = 'failure' in result ? result.failure : undefined;
    if ('failure' in result) this.noteFailure(result.failure);
    else this.noteSuccess(result.warnings);
    for (const waiter of this.sentWaiters.splice(0)) waiter(failure);
    this.busy = false;
    this.schedule();
  }

  private noteFailure(failure: string): void {
    this.failing = true;
    this.totals.saveFailures++;
    if (!this.isTimeToReport('database')) return;
    this.report(
      'error',
      `Cannot save to players/players.db: ${failure}. Everything is kept in memory and retried until it is written.`,
    );
  }

  private noteSuccess(warnings: FileWarning[]): void {
    if (this.failing) this.report('info', 'Saving works again, and nothing was lost.');
    this.failing = false;
    this.lastReported.database = -Infinity;
    for (const { type } of this.sent.values()) if (type === 'character') this.totals.saves++;
    this.sent = new Map();
    for (const { kind, message } of warnings) {
      if (kind === 'edited' || this.isTimeToReport('files')) this.report('warn', message);
    }
  }

  private isTimeToReport(fault: 'database' | 'files'): boolean {
    if (performance.now() - this.lastReported[fault] < REMINDER_MS) return false;
    this.lastReported[fault] = performance.now();
    return true;
  }
}
