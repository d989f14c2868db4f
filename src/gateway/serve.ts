import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Registry } from 'prom-client';
import { createLogger } from '../base/log.ts';
import { STOP_SIGNALS } from '../base/signals.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { GameStatus } from '../game/process/protocol.ts';
import { listen } from '../net/listen.ts';
import { Switchboard } from '../net/switchboard.ts';
import type { Listener } from '../net/transport.ts';
import { lockFolder } from '../store/folder-lock.ts';
import { DailyBackups } from './daily-backups.ts';
import type { GameLaunch, GameProcess } from './game-process.ts';
import { keepHeapSmall } from './heap.ts';
import { openListeners } from './listeners.ts';
import { Metrics } from './metrics.ts';
import { Supervisor } from './supervisor.ts';

/** Answers /health and /metrics, on a port of its own so that they are never public by accident. */
function createMonitor(registry: Registry, isHealthy: () => boolean): Server {
  return createServer(async (request, response) => {
    const answer = (status: number, body: string, type = 'text/plain') =>
      response.writeHead(status, { 'content-type': type }).end(body);
    switch (request.url?.split('?')[0]) {
      case '/health':
        return isHealthy() ? answer(200, 'ok\n') : answer(503, 'the game is not running\n');
      case '/metrics':
        return answer(200, await registry.metrics(), registry.contentType);
      default:
        return answer(404, 'try /health or /metrics\n');
    }
  });
}

/** What MSSP says of any Moonkeep. */
const FEATURES = {
  CODEBASE: 'Moonkeep',
  FAMILY: 'DikuMUD',
  ANSI: 1,
  'UTF-8': 1,
  'XTERM 256 COLORS': 1,
  'XTERM TRUE COLORS': 1,
};

/** The game reads them, which spares this process the libraries of YAML and schemas. Nothing if a signal comes first. */
async function settingsOf(game: GameProcess): Promise<Settings | undefined> {
  const signalled = Promise.race(STOP_SIGNALS.map((signal) => once(process, signal)));
  return Promise.race([game.loaded.then(({ settings }) => settings), signalled.then(() => undefined)]);
}

/** Runs a game until a signal or `shutdown`, and resolves once everyone is saved. Throws a UserError if it cannot start. */
export async function serve(launch: GameLaunch, firstGame: GameProcess): Promise<void> {
  keepHeapSmall();
  const settings = await settingsOf(firstGame);
  if (!settings) return;
  const unlock = lockFolder(launch.folder, 'gateway');
  const log = createLogger('gateway', settings.log_level);
  const startedAt = Math.floor(Date.now() / 1000);
  const backups: DailyBackups = new DailyBackups(launch.folder, () => supervisor.settings.backups.keep, log);
  const metrics: Metrics | undefined =
    settings.monitor.port === undefined
      ? undefined
      : new Metrics(
          () => switchboard.size,
          () => gameStatus,
          backups,
        );
  let gameStatus: GameStatus | undefined;
  const switchboard = new Switchboard({
    limits: settings.limits,
    log,
    onAnswer: (seconds) => metrics?.commandSeconds.observe(seconds),
  });
  const supervisor = new Supervisor({
    ...launch,
    settings,
    switchboard,
    log,
    onClaimCode: (code) =>
      console.log(`This game has no administrator. To become it, log in and type: claim ${code}`),
    onStatus: (status) => (gameStatus = status),
    onRestart: (cause) => metrics?.restarts.inc({ cause }),
  });
  const status = () => ({
    NAME: supervisor.settings.name,
    PLAYERS: gameStatus?.players ?? 0,
    UPTIME: startedAt,
    ...FEATURES,
  });
  const stop = () => supervisor.stop();
  const listeners: Listener[] = [];
  let monitor: Listener | undefined;

  // Whoever read the first lines may have closed the pipe.
  process.stdout.on('error', () => {});
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  try {
    const admit = switchboard.admit.bind(switchboard);
    const desk = { secret: () => supervisor.settings.inbound.secret, ask: supervisor.ask.bind(supervisor) };
    for await (const listener of openListeners({
      folder: launch.folder,
      settings,
      log,
      admit,
      status,
      desk,
    })) {
      listeners.push(listener);
    }
    const { host, port } = settings.monitor;
    if (metrics && port !== undefined) {
      const server = createMonitor(metrics.registry, () => switchboard.running);
      monitor = await listen(server, { scheme: 'http', host, port, setting: 'monitor.port' });
    }
    await supervisor.run(firstGame, () => {
      if (monitor) console.log(`health and metrics at ${monitor.url}`);
      console.log(
        listeners.map(({ url }) => `${supervisor.settings.name} is listening on ${url}`).join('\n'),
      );
      backups.start();
    });
    log.info('shut down');
  } finally {
    switchboard.announce('The game has shut down. Goodbye.');
    switchboard.closeAll();
    for (const listener of listeners) listener.close();
    monitor?.close();
    await backups.stop();
    unlock();
  }
}
