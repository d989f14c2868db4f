import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, onTestFinished } from 'vitest';
import { AS_ANY_USER, MOONKEEP } from './cli.ts';
import { eventually } from './eventually.ts';
import { TWO_ROOMS } from './game.ts';
import { TelnetClient } from './telnet-client.ts';
import { type Afterwards, temporaryFolder } from './temporary.ts';

const TEST_SETTINGS = {
  port: 0,
  'web.port': 0,
  seed: 1,
  'passwords.cost': 4,
  'backups.keep': 0,
  warm_up: false,
};

export interface ServerSetup {
  /** One area, as it would be written in YAML. Its name and rooms may be left out. */
  area?: object;
  /** Further files, by their path in the game folder. */
  files?: Record<string, string>;
  /** A game folder that exists, in place of the two above. */
  folder?: string;
  /** By dotted key, as for `--set`. Undefined leaves one to the game folder. */
  settings?: Record<string, unknown>;
}

export { eventually };

/** The built `moonkeep serve`, in a process group of its own that is killed when the test ends. */
export class TestServer {
  stdout = '';
  stderr = '';
  /** The gateway's exit status, once every process of the server has gone. */
  readonly exited: Promise<number | null>;
  readonly pid: number;
  private running = true;

  constructor(
    readonly folder: string,
    settings: Record<string, unknown> = {},
    command = MOONKEEP,
    afterwards: Afterwards = onTestFinished,
  ) {
    const overrides = Object.entries({ ...TEST_SETTINGS, ...settings })
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => `--set=${key}=${value}`);
    const [program, ...args] = [...AS_ANY_USER, process.execPath, command, 'serve', folder, ...overrides];
    const child = spawn(program!, args, { detached: true });
    this.pid = child.pid!;
    child.stdout.on('data', (chunk) => (this.stdout += chunk));
    child.stderr.on('data', (chunk) => (this.stderr += chunk));
    this.exited = once(child, 'close').then(([status]) => {
      this.running = false;
      return status;
    });
    afterwards(async () => {
      if (this.running) process.kill(-this.pid, 'SIGKILL');
      await this.exited;
    });
  }

  async ready() {
    await eventually(() => {
      if (this.running && !this.stdout.includes('listening on'))
        throw new Error(`Not listening:\n${this.stderr}`);
    });
    if (!this.running) throw new Error(`The server exited:\n${this.stderr}`);
    return this;
  }

  port(scheme = 'telnet') {
    return Number(new RegExp(`listening on ${scheme}://\\S+:(\\d+)`).exec(this.stdout)?.[1]);
  }

  get logs() {
    const records = this.stderr.split('\n').filter((line) => line.startsWith('{') && line.endsWith('}'));
    return records.map((record) => JSON.parse(record));
  }

  /** Of the latest game process that started. */
  get gamePid(): number {
    return this.logs.findLast(({ msg }) => msg === 'the game is running').pid;
  }

  connect() {
    return TelnetClient.connect(this.port());
  }

  async login(name: string, origin = {}) {
    const client = await this.connect();
    await client.login(name, origin);
    return client;
  }

  /** Logs in and claims the game, unless that has been done. */
  async administrator(name = 'Admin') {
    const client = await this.login(name);
    await client.command(this.stdout.match(/claim [\w-]+/g)!.at(-1)!);
    return client;
  }

  stop(signal = 'SIGTERM') {
    process.kill(this.pid, signal);
    return this.exited;
  }
}

export function gameFolder({ area, files }: ServerSetup = {}, afterwards?: Afterwards) {
  const areaFile = JSON.stringify({ name: 'Test', rooms: TWO_ROOMS, ...area });
  return temporaryFolder(
    { 'moonkeep.yaml': 'name: Testkeep\n', 'areas/test.yaml': areaFile, ...files },
    afterwards,
  );
}

export function startServer(setup: ServerSetup = {}) {
  return new TestServer(setup.folder ?? gameFolder(setup), setup.settings).ready();
}

/** One server for the tests of a file or a `describe`, started by the first that asks. Each must leave it fit for the next. */
export function sharedServer(setup: ServerSetup = {}) {
  const clearings: Parameters<Afterwards>[0][] = [];
  const afterwards: Afterwards = (clear) => clearings.unshift(clear);
  afterAll(async () => {
    for (const clear of clearings) await clear();
  });
  let server: Promise<TestServer> | undefined;
  return () =>
    (server ??= new TestServer(gameFolder(setup, afterwards), setup.settings, MOONKEEP, afterwards).ready());
}
