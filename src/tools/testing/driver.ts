import { type Game, type GameOptions, openGame } from '../../game/game.ts';
import type { ClientInfo } from '../../net/messages.ts';
import { setLevel } from '../../rules/experience.ts';
import { createItem, moveItem } from '../../rules/items/lifecycle.ts';
import { spawnMob } from '../../rules/mobs.ts';
import { restore } from '../../rules/regeneration.ts';
import type { Holder, Item } from '../../world/item.ts';
import type { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { TestConnection } from './connection.ts';
import { fail } from './results.ts';

export const PASSWORD = 'moonbeam';
const START_OF_TIME = Date.UTC(2030, 0, 1);

export interface DriverOptions extends Omit<GameOptions, 'now' | 'send' | 'onShutdown'> {
  /** Calendar time at the first pulse, in milliseconds. */
  startTime?: number;
}

export interface LoginOptions {
  sex?: string;
  class?: string;
  race?: string;
  level?: number;
  client?: Partial<ClientInfo>;
}

/** Runs a real game in this process, with no sockets. Its clock and its calendar move only when told to. */
export class Driver {
  readonly game: Game;
  private readonly connections: TestConnection[] = [];
  private startTime: number;
  private stopping: Promise<void> | undefined;

  constructor({ startTime = START_OF_TIME, ...options }: DriverOptions) {
    this.startTime = startTime;
    this.game = openGame({
      ...options,
      // The time is asked for while the game is still being opened.
      now: () => this.startTime + (this.game?.world.clock.pulse ?? 0) * options.settings.pulse_ms,
      send: (batch) => batch.forEach((message) => this.connections[message.id]?.deliver(message)),
      onShutdown: () => void this.stop(),
    });
  }

  get world(): World {
    return this.game.world;
  }

  get stopped(): boolean {
    return this.stopping !== undefined;
  }

  room(vnum: number): Room {
    return this.world.rooms.get(vnum) ?? fail(`There is no room ${vnum}.`);
  }

  connect(client: Partial<ClientInfo> = {}, address = '127.0.0.1'): TestConnection {
    const connection = new TestConnection(this.game, this.connections.length);
    this.connections.push(connection);
    const info: ClientInfo = { transport: 'telnet', screenReader: false, structured: false, ...client };
    this.game.sessions.receive([{ type: 'opened', id: connection.id, address, client: info }]);
    this.game.sessions.flush();
    return connection;
  }

  /** Logs in, making the character if it is new. What the login printed is left to be read. */
  async login(name: string, options: LoginOptions = {}): Promise<TestConnection> {
    const { sex = 'm', class: calling = 'warrior', race = 'human', level, client } = options;
    const connection = this.connect(client);
    connection.name = name;
    await connection.answer(name);
    const isNew = connection.prompt.includes('(y/n)');
    let text = '';
    for (const line of isNew ? ['y', PASSWORD, PASSWORD, sex, calling, race] : [PASSWORD]) {
      text = await connection.answer(line);
    }
    if (level) {
      setLevel(connection.player, level);
      restore(connection.player);
    }
    connection.markup = text.replaceAll('&', '&&') + connection.markup;
    return connection;
  }

  spawn(vnum: number, room: Room = this.world.startRoom): Mob {
    const prototype = this.world.mobPrototypes.get(vnum) ?? fail(`There is no mob ${vnum}.`);
    return spawnMob(this.world, prototype, room, 'staff');
  }

  make(vnum: number, holder: Holder = this.world.startRoom): Item {
    const prototype = this.world.objectPrototypes.get(vnum) ?? fail(`There is no object ${vnum}.`);
    const item = createItem(this.world, prototype, 'staff');
    moveItem(item, holder);
    return item;
  }

  pass(pulses: number): void {
    for (let pulse = 0; pulse < pulses; pulse++) {
      this.game.pulse();
      this.game.sessions.flush();
    }
  }

  /** Moves the calendar alone. No timer fires. */
  skip(milliseconds: number): void {
    this.startTime += milliseconds;
  }

  stop(): Promise<void> {
    return (this.stopping ??= this.game.stop());
  }
}
