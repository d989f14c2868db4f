import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { availableParallelism } from 'node:os';
import type { Outbound } from '../net/messages.ts';
import { clamp } from '../base/clamp.ts';
import { UsageError, UserError } from '../base/problem.ts';
import { HEAP_GROWTH } from '../game/process/heap-growth.ts';
import {
  HEARTBEAT_MS,
  type GameReport,
  type GameStatus,
  type ToGame,
  type ToGateway,
} from '../game/process/protocol.ts';
import type { InboundReply } from '../web/inbound.ts';

/** Loading a large world, or thousands of players, leaves no room for heartbeats. */
const STARTING_PATIENCE_SECONDS = 300;

const COLLECTOR_FLAGS = [
  // V8 would let the heap grow to several times its contents, and then rush to mark it all in half a second.
  `--heap-growing-percent=${HEAP_GROWTH.usual}`,
  '--no-incremental-marking-task',
  // It may also take a busy game for an idle one, shrink the young space, and so collect that fifty times a second.
  // The game gives memory back by itself when nobody is there.
  '--no-memory-reducer',
  '--semi-space-growth-factor=4',
  // Half of the space for new objects, in MiB. It would keep twice that, or more, after any rush.
  '--max-semi-space-size=8',
  // Its threads leave a core each to the game and the gateway.
  `--v8-pool-size=${clamp(availableParallelism() - 2, 1, 4)}`,
];

/** glibc's own first value. Unless it is set, glibc raises it, and then keeps 64 MiB after a few passwords have been hashed. */
const ALLOCATOR_SETTINGS = { MALLOC_MMAP_THRESHOLD_: String(128 * 1024) };

export interface GameLaunch {
  /** The script that a game process runs. */
  gameEntry: string;
  folder: string;
  /** `KEY=VALUE` settings from the command line. */
  overrides: string[];
}

export interface GameListener {
  onTraffic(batch: Outbound[]): void;
  onStatus(status: GameStatus): void;
  onRequest(action: 'reboot' | 'shutdown'): void;
  onInboundReply(id: number, reply: InboundReply): void;
}

/** One child process that runs the game. It is killed if it falls silent. */
export class GameProcess {
  /** Resolves, once all that the process sent has been heard, with how it ended. */
  readonly ended: Promise<string>;
  /** Rejects with a UserError if the game cannot be loaded. */
  readonly loaded: Promise<Extract<GameReport, { type: 'loaded' }>>;
  /** Set it before `start`: until then the game has nothing to say to one. */
  listener: GameListener | undefined;
  patienceSeconds = STARTING_PATIENCE_SECONDS;
  private readonly child: ChildProcess;
  private onReport: (report: GameReport) => void = () => {};
  /** Counted rather than timed, so that a machine which sleeps does not wake to a false alarm. */
  private missedBeats = 0;
  private hung = false;

  constructor({ gameEntry, folder, overrides }: GameLaunch) {
    const options = outlivingTheGateway();
    this.child = fork(gameEntry, [folder, ...overrides], {
      ...options,
      env: { ...ALLOCATOR_SETTINGS, ...(options.env ?? process.env) },
      execArgv: [...COLLECTOR_FLAGS, ...process.execArgv],
    });
    this.child.stdout?.pipe(process.stdout);
    this.child.stderr?.pipe(process.stderr);
    this.child.on('message', (message: ToGateway) => this.receive(message));
    const watchdog = setInterval(() => this.checkPulse(), HEARTBEAT_MS);
    this.ended = new Promise((resolve) => {
      // A send that fails, or a fork, is followed by `close`.
      this.child.on('error', () => {});
      this.child.on('close', (code, signal) => {
        clearInterval(watchdog);
        resolve(this.describeEnd(code, signal));
      });
    });
    this.loaded = this.expect('loaded');
    // It may fail before anyone is waiting for it.
    this.loaded.catch(() => {});
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get stoppedCleanly(): boolean {
    return this.child.exitCode === 0;
  }

  send(message: ToGame): void {
    if (this.child.connected) this.child.send(message);
  }

  /** Waits for the next report. Throws a UserError if the game fails or ends instead. */
  async expect<Type extends GameReport['type']>(type: Type): Promise<Extract<GameReport, { type: Type }>> {
    const report = await Promise.race([
      new Promise<GameReport>((resolve) => (this.onReport = resolve)),
      this.ended.then((how): GameReport => ({ type: 'failed', reason: `The game process ${how}.` })),
    ]);
    if (isOfType(report, type)) return report;
    if (report.type !== 'failed') throw new UserError(`The game was ${report.type}, not ${type}.`);
    throw new (report.wrongCall ? UsageError : UserError)(report.reason);
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }

  private receive(message: ToGateway): void {
    this.missedBeats = 0;
    if (Array.isArray(message)) this.listener?.onTraffic(message);
    else if (message.type === 'heartbeat') this.listener?.onStatus(message.status);
    else if (message.type === 'request') this.listener?.onRequest(message.action);
    else if (message.type === 'inbound_reply') this.listener?.onInboundReply(message.id, message.reply);
    else this.onReport(message);
  }

  private checkPulse(): void {
    if (this.missedBeats++ * HEARTBEAT_MS < this.patienceSeconds * 1000) return;
    this.hung = true;
    this.child.kill('SIGKILL');
  }

  private describeEnd(code: number | null, signal: string | null): string {
    if (this.hung) return `hung for ${this.patienceSeconds} seconds`;
    return signal ? `was ended by ${signal}` : `exited with status ${code}`;
  }
}

/** Windows ends a child with its parent, before it can save, unless it is detached. It then has no console to log to. */
function outlivingTheGateway(): ForkOptions {
  if (process.platform !== 'win32') return { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] };
  return {
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { ...process.env, MOONKEEP_LOGS_TO_TERMINAL: process.stderr.isTTY ? 'yes' : '' },
  };
}

function isOfType<Type extends GameReport['type']>(
  report: GameReport,
  type: Type,
): report is Extract<GameReport, { type: Type }> {
  return report.type === type;
}
