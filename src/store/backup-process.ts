/** Takes one daily backup, so that no player waits for it. A thread would leave its memory behind in the gateway. */
import { STOP_SIGNALS } from '../base/signals.ts';
import { type DailyBackupReport, takeDailyBackup } from './daily-backup.ts';
import { describeFailure } from './failure.ts';
import { giveWayToPlayers } from './thread-priority.ts';

function attempt(job: string): DailyBackupReport {
  try {
    return { backup: takeDailyBackup(JSON.parse(job)) };
  } catch (error) {
    return { failure: describeFailure(error) };
  }
}

// A server that is stopping waits for its backup.
for (const signal of STOP_SIGNALS) process.on(signal, () => {});
giveWayToPlayers();
process.stdout.write(JSON.stringify(attempt(process.argv[2] ?? '')));
