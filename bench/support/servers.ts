import { once } from 'node:events';
import pLimit from 'p-limit';
import { packageFile } from '../../src/base/package-files.ts';
import { Bot, botName } from './bot.ts';
import { bundle } from './bundle.ts';
import { MOONKEEP } from './folders.ts';
import { type Protocol, PROTOCOLS } from './lines.ts';
import { childrenOf, commandLineOf, printed, spawnNode } from './processes.ts';

const BENCH_SETTINGS = {
  port: 0,
  'web.port': 0,
  'monitor.port': 0,
  seed: 1,
  log_level: 'warn',
  'passwords.cost': 4,
  'limits.connections_per_address': 100_000,
  'limits.commands_per_second': 100_000,
};
/** A new game warms its Lua interpreter up for less than this, which is less than anyone takes to log in. */
export const WARM_UP_MS = 1000;
const LOGINS_AT_ONCE = 20;
const PATIENCE_MS = 60_000;

function overrides(settings: object): string[] {
  return Object.entries({ ...BENCH_SETTINGS, ...settings }).map((pair) => pair.join('='));
}

/** A server in other processes, and the bots that are connected to it. */
export class Server {
  private readonly bots: Bot[] = [];
  private readonly watchdog = setInterval(() => this.bots.forEach((bot) => bot.checkProgress()), PATIENCE_MS);

  private constructor(
    private readonly child: ReturnType<typeof spawnNode>,
    private readonly banner: string,
  ) {}

  /** The built `moonkeep serve`. `settings` are by dotted key. */
  static moonkeep(folder: string, settings: object = {}): Promise<Server> {
    return Server.start([MOONKEEP, 'serve', folder, ...overrides(settings).map((one) => `--set=${one}`)]);
  }

  static async oneProcess(folder: string): Promise<Server> {
    return Server.start([await bundle('bench/support/one-process.ts'), folder, ...overrides({})]);
  }

  static echo(): Promise<Server> {
    return Server.start([packageFile('bench/support/echo-server.js')]);
  }

  private static async start(args: string[]): Promise<Server> {
    const child = spawnNode(args);
    return new Server(child, await printed(child, 'listening on'));
  }

  /** The gateway, and then the game. A daily backup's process comes and goes in a moment. */
  get pids(): number[] {
    const { pid = NaN } = this.child;
    return [pid, ...childrenOf(pid).filter((child) => commandLineOf(child).includes('game.js'))];
  }

  async connect(protocol: Protocol = 'telnet'): Promise<Bot> {
    const { scheme, open } = PROTOCOLS[protocol];
    const port = Number(this.announced(`listening on ${scheme}://\\S+:(\\d+)`));
    const bot = new Bot(botName(this.bots.length), (listener) => open(port, listener));
    this.bots.push(bot);
    await bot.greeted;
    return bot;
  }

  /** Makes new characters, a few at a time. `settle` is what each then does. */
  newPlayers(
    count: number,
    protocol?: Protocol,
    settle?: (bot: Bot, index: number) => unknown,
  ): Promise<Bot[]> {
    const limit = pLimit(LOGINS_AT_ONCE);
    const make = async (index: number) => {
      const bot = await this.connect(protocol);
      await bot.create();
      await settle?.(bot, index);
      return bot;
    };
    return Promise.all(Array.from({ length: count }, (_, index) => limit(make, index)));
  }

  async administrator(): Promise<Bot> {
    const bot = await this.connect();
    await bot.create();
    await bot.type(this.announced('(claim [\\w-]+)'));
    return bot;
  }

  async metric(name: string): Promise<number> {
    const response = await fetch(`${this.announced('metrics at (\\S+)')}/metrics`);
    return Number(new RegExp(`^moonkeep_${name} (\\S+)`, 'm').exec(await response.text())?.[1]);
  }

  async stop(): Promise<void> {
    clearInterval(this.watchdog);
    for (const bot of this.bots) void bot.expectHangUp();
    this.child.kill();
    await once(this.child, 'close');
  }

  private announced(pattern: string): string {
    const found = new RegExp(pattern).exec(this.banner)?.[1];
    if (!found) throw new Error(`The server did not print ${pattern}`);
    return found;
  }
}
