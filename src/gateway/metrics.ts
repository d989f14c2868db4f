import { createRequire } from 'node:module';
import type * as Prometheus from 'prom-client';
import type { DailyBackups } from './daily-backups.ts';
import type { GameStatus } from '../game/process/protocol.ts';

// The whole library would cost 2 MiB and 40 ms, most of it for clusters and for gauges of Node itself.
const load = createRequire(import.meta.url);
const Counter: typeof Prometheus.Counter = load('prom-client/lib/counter.js');
const Gauge: typeof Prometheus.Gauge = load('prom-client/lib/gauge.js');
const Histogram: typeof Prometheus.Histogram = load('prom-client/lib/histogram.js');
const Registry: typeof Prometheus.Registry = load('prom-client/lib/registry.js');

const GAUGES = [
  ['players', 'players', 'Characters in the game'],
  ['loopDelaySeconds', 'event_loop_delay_seconds', 'The longest recent stall of the game process'],
  ['memoryBytes', 'game_memory_bytes', 'Resident memory of the game process'],
] as const;
const TOTALS = [
  ['hookSeconds', 'hook_seconds_total', 'Time spent in scripts'],
  ['scriptErrors', 'script_errors_total', 'Errors raised by scripts'],
  ['saves', 'saves_total', 'Characters saved'],
  ['saveFailures', 'save_failures_total', 'Writes that the disk refused'],
] as const;

/** The numbers that Prometheus is given. Those of the game come with its heartbeat. */
export class Metrics {
  readonly registry = new Registry();
  readonly commandSeconds = new Histogram({
    ...this.describe('command_seconds', 'From passing a line to the game until the next output for it'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });
  readonly restarts = new Counter({
    ...this.describe('restarts_total', 'Game processes that were replaced'),
    labelNames: ['cause'],
  });

  constructor(countConnections: () => number, status: () => GameStatus | undefined, backups: DailyBackups) {
    // An alert on a rise needs a series that was there before it.
    for (const cause of ['reboot', 'crash']) this.restarts.inc({ cause }, 0);
    this.gauge(
      'last_backup_timestamp_seconds',
      'When the newest daily backup was written',
      () => backups.latestSeconds,
    );
    this.total('backup_failures_total', 'Daily backups that failed', () => backups.failures);
    this.gauge('connections', 'Open connections of all kinds', countConnections);
    for (const [field, name, help] of GAUGES) this.gauge(name, help, () => status()?.[field] ?? 0);
    for (const [field, name, help] of TOTALS) this.total(name, help, () => status()?.[field] ?? 0);
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Prometheus.Gauge = new Gauge({
      ...this.describe(name, help),
      collect: () => gauge.set(read()),
    });
  }

  private total(name: string, help: string, read: () => number): void {
    new Counter({
      ...this.describe(name, help),
      collect() {
        this.reset();
        this.inc(read());
      },
    });
  }

  private describe(name: string, help: string) {
    return { name: `moonkeep_${name}`, help, registers: [this.registry] };
  }
}
