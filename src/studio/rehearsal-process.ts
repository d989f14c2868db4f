import { type ChildProcess, fork } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, getPriority, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import type { Rehearsal, RehearsalReport, Result } from './rehearsal-protocol.ts';

const NICENESS = 5;

export interface ProcessLimits {
  seconds: number;
  heapMib: number;
  results: number;
}

/** A process that yields to the game's, and performs one rehearsal at a time. All that it writes is in one folder. */
export class RehearsalProcess {
  /** Resolves once its folder is gone too. */
  readonly ended: Promise<void>;
  /** Set once it is no longer fit for use. */
  ending: string | undefined;
  private readonly child: ChildProcess;
  private onReport: (report: RehearsalReport) => void = () => {};

  constructor(private readonly limits: ProcessLimits) {
    const scratch = mkdtempSync(join(tmpdir(), 'moonkeep-rehearsal-'));
    const child = (this.child = fork(packageFile('dist/rehearsal.js'), [scratch], {
      execArgv: [`--max-old-space-size=${limits.heapMib}`],
      env: { TMPDIR: scratch, TEMP: scratch, TZ: process.env.TZ },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    }));
    // A fork or a send that fails is followed by `close`.
    child.on('error', () => {});
    child.on('message', (report: RehearsalReport) => this.onReport(report));
    this.ended = new Promise((closed) => child.on('close', closed)).then(() => {
      this.ending ??= `The run broke off. It may have needed more than ${limits.heapMib} MiB of memory.`;
      this.onReport('done');
      // What cannot be removed is left to the system, whose temporary folder it is in.
      return rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    });
    if (child.pid)
      setPriority(child.pid, Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
  }

  /** If it is cut short, the last result says why. */
  async perform(rehearsal: Rehearsal): Promise<Result[]> {
    const { seconds, results: most } = this.limits;
    const results: Result[] = [];
    const timer = setTimeout(() => this.end(`The run was stopped after ${seconds} seconds.`), seconds * 1000);
    await new Promise<void>((resolve) => {
      this.onReport = (report) => {
        if (report === 'done') resolve();
        else if (results.length < most) results.push(report);
        else this.end(`The run was stopped after ${most} results.`);
      };
      this.child.send(rehearsal);
    });
    clearTimeout(timer);
    return this.ending ? [...results, { status: 'error', title: this.ending, details: [] }] : results;
  }

  end(why = 'The run was given up.'): void {
    this.ending ??= why;
    this.child.kill('SIGKILL');
  }
}
