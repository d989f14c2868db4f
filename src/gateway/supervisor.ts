import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../base/log.ts';
import type { Resumption } from '../net/messages.ts';
import type { Switchboard } from '../net/switchboard.ts';
import type { Settings } from '../content/settings/schema.ts';
import { listProblems, type Problem, UserError } from '../base/problem.ts';
import { GameProcess, type GameLaunch } from './game-process.ts';
import type { GameStatus, Handover } from '../game/process/protocol.ts';
import type { InboundReply, InboundRequest } from '../web/inbound.ts';
import { InboundRelay } from './inbound-relay.ts';

/** The wait before each start in a run of failures. The last is repeated. */
const BACK_OFF_SECONDS = [0, 0.25, 1, 2, 5, 10, 30];
/** A game that has run this long ends a run of failures. */
const STABLE_MS = 30_000;
/** After this long, players are told why the game has gone quiet. */
const SLOW_SHUTDOWN_MS = 3000;

export interface SupervisorOptions extends GameLaunch {
  settings: Settings;
  switchboard: Switchboard;
  log: Logger;
  onClaimCode(code: string): void;
  onStatus(status: GameStatus): void;
  onRestart(cause: Resumption['cause']): void;
}

interface LoadedGame {
  game: GameProcess;
  settings: Settings;
  areaErrors: Problem[];
}

/** Keeps one game process running behind the switchboard, through reboots and crashes, until told to stop. */
export class Supervisor {
  /** As the running game read them. */
  settings: Settings;
  /** Those that the running game started with. */
  private areaErrors: Problem[] = [];
  private readonly stopping = new AbortController();
  private readonly relay = new InboundRelay();
  private running: GameProcess | undefined;
  private claimCode: string | undefined;
  private rebootWanted = false;
  private wake: () => void = () => {};
  private failures = 0;
  private startedAt = 0;

  constructor(private readonly options: SupervisorOptions) {
    this.settings = options.settings;
  }

  /** Resolves once everyone is saved after `stop`. Throws a UserError if the first game does not start. */
  async run(first: GameProcess, onReady: () => void): Promise<void> {
    let game = await this.launch(first).catch((error) => this.unlessStopping(error));
    if (game) onReady();
    while (game && !this.stopping.signal.aborted) {
      const ending = await this.nextEvent(game);
      if (this.stopping.signal.aborted) break;
      game =
        ending === undefined ? await this.reboot(game) : await this.recover(`The game process ${ending}.`);
    }
    if (game) await this.shutDown(game);
  }

  ask(request: InboundRequest): Promise<InboundReply> {
    return this.relay.ask(this.options.switchboard.running ? this.running : undefined, request);
  }

  stop(): void {
    if (this.stopping.signal.aborted) this.running?.send({ type: 'interrupt' });
    this.stopping.abort();
    this.wake();
  }

  /** Waits for a request, or for the game to end, in which case it says how. */
  private async nextEvent(game: GameProcess): Promise<string | undefined> {
    const request = new Promise<undefined>((resolve) => (this.wake = () => resolve(undefined)));
    if (this.rebootWanted) this.wake();
    const ending = await Promise.race([game.ended, request]);
    this.rebootWanted = false;
    return ending;
  }

  private async launch(game?: GameProcess): Promise<GameProcess> {
    return this.start(await this.load(game), 'crash');
  }

  private async load(game = new GameProcess(this.options)): Promise<LoadedGame> {
    const { switchboard, onStatus } = this.options;
    game.listener = {
      onTraffic: (batch) => switchboard.deliver(batch),
      onStatus: (status) => {
        this.claimCode = status.claimCode;
        onStatus(status);
      },
      onInboundReply: (id, reply) => this.relay.settle(id, reply),
      onRequest: (action) => {
        if (action === 'shutdown') return this.stop();
        this.rebootWanted = true;
        this.wake();
      },
    };
    const abandon = () => void game.kill();
    this.stopping.signal.addEventListener('abort', abandon);
    try {
      const { settings, areaErrors } = await game.loaded;
      return { game, settings, areaErrors };
    } catch (error) {
      await game.kill();
      throw error;
    } finally {
      this.stopping.signal.removeEventListener('abort', abandon);
    }
  }

  private async start(
    { game, settings, areaErrors }: LoadedGame,
    cause: Resumption['cause'],
    world?: Handover['world'],
  ): Promise<GameProcess> {
    const { switchboard, log, onClaimCode } = this.options;
    const players = switchboard.attach((batch) => game.send(batch), cause);
    game.send({ type: 'start', players, world, claimCode: this.claimCode });
    await game.expect('ready').catch(async (error) => {
      await game.kill();
      throw error;
    });
    this.running = game;
    this.settings = settings;
    this.areaErrors = areaErrors;
    if (areaErrors.length > 0)
      log.error(`The game runs without what is faulty in its areas:\n${listProblems(areaErrors)}`);
    this.startedAt = performance.now();
    game.patienceSeconds = settings.limits.hang_seconds;
    switchboard.limits = settings.limits;
    switchboard.resume();
    log.info({ pid: game.pid }, 'the game is running');
    if (this.claimCode) onClaimCode(this.claimCode);
    return game;
  }

  private async reboot(old: GameProcess): Promise<GameProcess | undefined> {
    const { switchboard, log, onRestart } = this.options;
    let next: LoadedGame | undefined;
    let handover: Handover | undefined;
    try {
      next = await this.load();
      this.refuseNewErrors(next.areaErrors);
      switchboard.pause();
      old.send({ type: 'stop', reboot: true });
      ({ handover } = await old.expect('stopped'));
    } catch (error) {
      const reason = reasonOf(error);
      log.warn(`The reboot was refused. ${reason}`);
      await next?.game.kill();
      old.send({ type: 'reboot_refused', reason });
      switchboard.resume();
      return old;
    }
    onRestart('reboot');
    // A second attempt gets no handover: the first may have saved someone who holds what it describes.
    return this.start(next, 'reboot', handover?.world).catch((error) => this.recover(reasonOf(error)));
  }

  /** Lines are not compared, since any edit above an old error moves it. */
  private refuseNewErrors(errors: Problem[]): void {
    const identify = ({ file, message }: Problem) => `${file}: ${message}`;
    const known = new Set(this.areaErrors.map(identify));
    const fresh = errors.filter((error) => !known.has(identify(error)));
    if (fresh.length > 0) throw new UserError(listProblems(fresh));
  }

  private async recover(firstReason: string): Promise<GameProcess | undefined> {
    const { switchboard, log, onRestart } = this.options;
    const { signal } = this.stopping;
    switchboard.pause();
    switchboard.announce('&RThe game has stopped unexpectedly. Stay connected: it is being restarted.');
    if (performance.now() - this.startedAt > STABLE_MS) this.failures = 0;
    for (let reason = firstReason; !signal.aborted;) {
      const seconds = BACK_OFF_SECONDS[Math.min(this.failures++, BACK_OFF_SECONDS.length - 1)] ?? 0;
      const plan =
        this.failures === 1
          ? 'Starting another.'
          : `That is ${this.failures} failures in a row, so the next start is in ${seconds} s.`;
      log.error(`${reason} ${plan}`);
      onRestart('crash');
      await sleep(seconds * 1000, undefined, { signal }).catch(() => {});
      try {
        if (!signal.aborted) return await this.launch();
      } catch (error) {
        reason = reasonOf(error);
      }
    }
    return undefined;
  }

  private async shutDown(game: GameProcess): Promise<void> {
    const { switchboard } = this.options;
    switchboard.pause();
    game.send({ type: 'stop', reboot: false });
    const notice = setTimeout(
      () => switchboard.announce('The game is shutting down, but has not yet been able to save everyone.'),
      SLOW_SHUTDOWN_MS,
    );
    const ending = await game.ended;
    clearTimeout(notice);
    if (!game.stoppedCleanly) throw new UserError(`The game process ${ending} before it had saved everyone.`);
  }

  private unlessStopping(error: unknown): undefined {
    if (!this.stopping.signal.aborted) throw error;
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  throw error;
}
