import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { isError, messageOf, UsageError, UserError } from '../../base/problem.ts';
import { warmUp } from '../../vm/index.ts';
import { type Game, openGame } from '../game.ts';
import { recordFollowers, restoreFollowers, tellOfPartings } from '../handover/followers.ts';
import { collectLessWhenBusy } from './heap-growth.ts';
import { shrinkWhenIdle } from './idle-memory.ts';
import { load, type Loaded } from './load.ts';
import { type Handover, HEARTBEAT_MS, type Start, type ToGame, type ToGateway } from './protocol.ts';
import { keepPulsing } from './pulses.ts';
import { Reboots } from './reboots.ts';
import { watchStatus } from './status.ts';
import { startWatchdog } from './watchdog.ts';

/** Resolves once the message has left this process, or at once if the gateway is gone. */
function tellGateway(message: ToGateway): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}

/** Gives a game real time and a gateway, and takes it through the steps of protocol.ts. */
export class GameHost {
  private readonly loaded: Loaded | undefined;
  private game: Game | undefined;
  private stopPulses: (() => void) | undefined;
  private readonly reboots = new Reboots(() => void tellGateway({ type: 'request', action: 'reboot' }));
  private stopping = false;

  constructor(
    private readonly folder: string,
    overrides: string[],
  ) {
    this.loaded = orReportFailure(() => load(folder, overrides));
    if (!this.loaded) return;
    const { settings, content } = this.loaded;
    void tellGateway({ type: 'loaded', settings, areaErrors: content.problems.filter(isError) });
  }

  receive(message: ToGame): void {
    if (!Array.isArray(message) && message.type === 'interrupt') return this.interrupt();
    if (this.stopping) return;
    if (Array.isArray(message)) return this.game?.sessions.receive(message);
    switch (message.type) {
      case 'start':
        return orReportFailure(() => this.start(message));
      case 'stop':
        return void (message.reboot ? this.handOver() : this.shutDown());
      case 'inbound':
        return void this.game?.scripting
          .answer(message.request)
          .then(
            (reply) => tellGateway({ type: 'inbound_reply', id: message.id, reply }),
            this.loaded?.onFault,
          );
      case 'reboot_refused':
        return this.reboots.refuse(message.reason);
    }
  }

  /** A signal stops the game. Another ends the wait for a disk that refuses the last saves, but never a working save. */
  interrupt(): void {
    if (this.game?.storage.stuck) process.exit(1);
    void this.shutDown();
  }

  async shutDown(): Promise<void> {
    if (this.stopping) return;
    await this.stopGame();
    await this.exit(undefined);
  }

  private start({ players, world: inherited, claimCode }: Start): void {
    if (!this.loaded) return;
    const { world, ...loaded } = this.loaded;
    const game = openGame(
      {
        ...loaded,
        folder: this.folder,
        claimCode,
        now: Date.now,
        watchdog: startWatchdog(this.folder, loaded.writerThread),
        letOthersIn: nextTurn,
        send: (batch) => void tellGateway(batch),
        onReboot: (actor) => this.reboots.begin(actor),
        onShutdown: () => void tellGateway({ type: 'request', action: 'shutdown' }),
      },
      world,
    );
    this.game = game;
    game.sessions.receive(players);
    if (inherited) restoreFollowers(game.world, inherited.followers);

    const status = watchStatus(game);
    const beat = () => void tellGateway({ type: 'heartbeat', status: status() });
    setInterval(beat, HEARTBEAT_MS);
    this.stopPulses = keepPulsing(game, loaded.settings.pulse_ms);
    shrinkWhenIdle(() => game.sessions.byId.size === 0);
    collectLessWhenBusy();
    beat();
    void tellGateway({ type: 'ready' });
    if (loaded.settings.warm_up) this.warmUpOnceNeeded(game, loaded.onFault).catch(loaded.onFault);
  }

  /** A game that runs no Lua is spared the time and the memory. */
  private async warmUpOnceNeeded({ scripting }: Game, onFault: Loaded['onFault']): Promise<void> {
    while (scripting.runtime.workDone === 0) await sleep(HEARTBEAT_MS);
    await warmUp(onFault, () => this.stopping);
  }

  private async handOver(): Promise<void> {
    const { game } = this;
    if (!game) return;
    try {
      // Stopping waits for the disk however long it takes, so first find out whether it works.
      await game.storage.checkpoints.saveEveryone();
    } catch (error) {
      return tellGateway({ type: 'failed', reason: `The characters cannot be saved: ${messageOf(error)}` });
    }
    if (this.stopping) return;
    const followers = recordFollowers(game.world);
    tellOfPartings(game.world);
    await this.stopGame();
    await this.exit({ world: { followers } });
  }

  private async stopGame(): Promise<void> {
    this.stopping = true;
    this.stopPulses?.();
    this.game?.sessions.endDialogues();
    await this.game?.stop();
    this.game?.sessions.flush();
  }

  private async exit(handover: Handover | undefined): Promise<void> {
    await tellGateway({ type: 'stopped', handover });
    process.exit(0);
  }
}

function orReportFailure<Result>(step: () => Result): Result | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    void tellGateway({ type: 'failed', reason: error.message, wrongCall: error instanceof UsageError });
    return undefined;
  }
}
