import { execFile } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Logger } from '../base/log.ts';
import { packageFile } from '../base/package-files.ts';
import { messageOf } from '../base/problem.ts';
import {
  type DailyBackupJob,
  type DailyBackupReport,
  dailyBackupFile,
  dailyBackups,
} from '../store/daily-backup.ts';

/** The date is read this often, since a timer of a whole day would run late on a machine that sleeps. */
const LOOK_MS = 60_000;
const RETRY_MS = 60 * 60_000;

/** Takes a backup on each day that the server runs. It lives in the gateway, so reboots and crashes do not touch it. */
export class DailyBackups {
  failures = 0;
  private timer: NodeJS.Timeout | undefined;
  private looking: Promise<void> | undefined;

  constructor(
    private readonly gameFolder: string,
    /** Asked each time, since a reboot may change the setting. */
    private readonly howManyToKeep: () => number,
    private readonly log: Logger,
  ) {}

  /** When the newest was written, in seconds since 1970, or 0 if there is none to be seen. */
  get latestSeconds(): number {
    try {
      return Math.max(0, ...dailyBackups(this.gameFolder).map((file) => statSync(file).mtimeMs)) / 1000;
    } catch {
      return 0;
    }
  }

  start(): void {
    this.looking = this.takeIfDue().then((wait) => {
      this.timer = setTimeout(() => this.start(), wait);
    });
  }

  /** Lets a backup that is under way finish. */
  async stop(): Promise<void> {
    await this.looking;
    clearTimeout(this.timer);
  }

  /** Resolves with how long to wait before looking again. */
  private async takeIfDue(): Promise<number> {
    const { gameFolder, log } = this;
    const job = { gameFolder, file: dailyBackupFile(gameFolder, Date.now()), keep: this.howManyToKeep() };
    if (job.keep === 0 || existsSync(job.file)) return LOOK_MS;
    const { backup, failure } = await takeInAnotherProcess(job);
    if (failure !== undefined) {
      this.failures++;
      log.error(`The daily backup failed, and will be tried again in an hour: ${failure}`);
      return RETRY_MS;
    }
    for (const warning of backup?.warnings ?? []) log.warn(`${warning} The backup has its last save.`);
    if (backup) log.info({ file: job.file, characters: backup.characters }, 'took the daily backup');
    return LOOK_MS;
  }
}

async function takeInAnotherProcess(job: DailyBackupJob): Promise<DailyBackupReport> {
  const args = [packageFile('dist/backup-process.js'), JSON.stringify(job)];
  try {
    const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
    return JSON.parse(stdout);
  } catch (error) {
    return { failure: messageOf(error) };
  }
}
