import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { loadContent } from '../../src/game/content.ts';
import { type Game, openGame } from '../../src/game/game.ts';
import type { Outbound } from '../../src/net/messages.ts';
import { setLevel } from '../../src/rules/experience.ts';
import { createItem, moveItem } from '../../src/rules/items/lifecycle.ts';
import { spawnMob } from '../../src/rules/mobs.ts';
import { restore } from '../../src/rules/regeneration.ts';
import { settingsSchema } from '../../src/settings/schema.ts';
import { stripMarkup } from '../../src/text/markup.ts';
import { formatProblem } from '../../src/text/problem.ts';
import type { Holder } from '../../src/world/item.ts';
import type { Room } from '../../src/world/room.ts';
import { temporaryFolder } from './temporary.ts';

export const PASSWORD = 'moonbeam';
const START_OF_TIME = Date.UTC(2030, 0, 1);

/** Two rooms, north and south of each other. */
export const TWO_ROOMS = {
  1: { name: 'Hall', exits: { north: 2 } },
  2: { name: 'Yard', exits: { south: 1 } },
};

export interface GameSetup {
  /** One area, as it would be written in YAML. Its name and rooms may be left out. */
  area?: object;
  /** Further files, by their path in the game folder. */
  files?: Record<string, string>;
  /** A folder that exists, in place of the two above. */
  folder?: string;
  settings?: object;
}

/** One connection to a game in this process. */
export class Connection {
  readonly messages: Outbound[] = [];
  /** What has arrived and not yet been read, as markup. */
  markup = '';
  prompt = '';
  closed = false;
  name = '';
  #arrived = () => {};

  constructor(
    private readonly host: TestGame,
    readonly id: number,
  ) {}

  get player() {
    return this.host.world.findPlayer(this.name)!;
  }

  deliver(message: Outbound) {
    this.messages.push(message);
    if (message.type === 'output') this.markup += message.text;
    if (message.type === 'output' && message.prompt !== undefined) this.prompt = message.prompt;
    if (message.type === 'close') this.closed = true;
    if (this.closed || (message.type === 'output' && message.prompt !== undefined)) this.#arrived();
  }

  /** The text that has arrived since the last read, without colour or prompts. */
  read() {
    this.host.game.sessions.flush();
    const text = stripMarkup(this.markup);
    this.markup = '';
    return text;
  }

  /** Types a line and returns what came of it at once. */
  type(line: string) {
    this.read();
    this.host.game.sessions.receive([{ type: 'line', id: this.id, text: line }]);
    return this.read();
  }

  /** Like `type`, for a line whose answer takes real time, such as a password, `save` or `quit`. */
  async answer(line: string) {
    this.read();
    const answered = new Promise<void>((resolve) => (this.#arrived = resolve));
    this.host.game.sessions.receive([{ type: 'line', id: this.id, text: line }]);
    await answered;
    return this.read();
  }

  drop() {
    this.host.game.sessions.receive([{ type: 'closed', id: this.id }]);
  }
}

/** A real game on a real folder, with a virtual clock and seeded dice. A fault in the engine fails the test. */
export class TestGame {
  readonly game: Game;
  readonly logs: { level: number; msg: string }[] = [];
  readonly #connections: Connection[] = [];
  #stopped: Promise<void> | undefined;

  constructor(
    readonly folder: string,
    private readonly overrides: object = {},
  ) {
    const settings = settingsSchema.parse({
      seed: 1,
      passwords: { cost: 4 },
      limits: { connections_per_address: 100_000 },
      ...overrides,
    });
    const content = loadContent(folder, settings);
    const errors = content.problems.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) throw new Error(errors.map(formatProblem).join('\n'));
    this.game = openGame({
      folder,
      settings,
      content,
      log: pino({ base: {} }, { write: (record) => this.logs.push(JSON.parse(record)) }),
      now: () => START_OF_TIME + (this.game?.world.clock.pulse ?? 0) * settings.pulse_ms,
      send: (batch) => batch.forEach((message) => this.#connections[message.id]?.deliver(message)),
      onShutdown: () => void this.stop(),
      onFault(error) {
        throw error;
      },
    });
    onTestFinished(() => this.stop());
  }

  get world() {
    return this.game.world;
  }

  room(vnum: number) {
    return this.world.rooms.get(vnum)!;
  }

  connect(client = {}, address = '127.0.0.1') {
    const connection = new Connection(this, this.#connections.length);
    this.#connections.push(connection);
    const info = { transport: 'telnet' as const, screenReader: false, structured: false, ...client };
    this.game.sessions.receive([{ type: 'opened', id: connection.id, address, client: info }]);
    this.game.sessions.flush();
    return connection;
  }

  /** Logs in, making the character if it is new. What the login printed is left to be read. */
  async login(
    name: string,
    { sex = 'm', class: calling = 'warrior', race = 'human', level = 0, client = {} } = {},
  ) {
    const connection = this.connect(client);
    connection.name = name;
    await connection.answer(name);
    const isNew = connection.prompt.includes('(y/n)');
    let text = '';
    for (const line of isNew ? ['y', PASSWORD, PASSWORD, sex, calling, race] : [PASSWORD]) {
      text = await connection.answer(line);
    }
    if (level > 0) {
      setLevel(connection.player, level);
      restore(connection.player);
    }
    connection.markup = text.replaceAll('&', '&&') + connection.markup;
    return connection;
  }

  spawn(vnum: number, room: Room = this.world.startRoom) {
    return spawnMob(this.world, this.world.mobPrototypes.get(vnum)!, room, 'staff');
  }

  make(vnum: number, holder: Holder = this.world.startRoom) {
    const item = createItem(this.world, this.world.objectPrototypes.get(vnum)!, 'staff');
    moveItem(this.world, item, holder);
    return item;
  }

  pass(pulses: number) {
    for (let pulse = 0; pulse < pulses; pulse++) {
      this.game.pulse();
      this.game.sessions.flush();
    }
  }

  /** Passes time until `done`, and fails if that takes longer than `most` pulses. */
  passUntil(done: () => unknown, most = 5000) {
    for (let pulse = 0; !done(); pulse++) {
      if (pulse === most) throw new Error(`Still waiting after ${most} pulses for ${done}`);
      this.pass(1);
    }
  }

  stop() {
    return (this.#stopped ??= this.game.stop());
  }

  async restart() {
    await this.stop();
    return new TestGame(this.folder, this.overrides);
  }
}

export function startGame({ area, files, folder, settings }: GameSetup = {}) {
  const areaFile = JSON.stringify({ name: 'Test', rooms: TWO_ROOMS, ...area });
  return new TestGame(folder ?? temporaryFolder({ 'areas/test.yaml': areaFile, ...files }), settings);
}
