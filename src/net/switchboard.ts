import type { Logger } from '../base/log.ts';
import { subscriberOf } from './addresses.ts';
import { Connection, type Exchange } from './connection.ts';
import type { ConnectionId, Inbound, Outbound, Resumption } from './messages.ts';
import type { Receiver, Transport } from './transport.ts';

/** A full batch leaves before the turn ends, so that the game works on it while more is read. */
const FULL_BATCH = 256;

export interface ConnectionLimits {
  connections: number;
  connections_per_address: number;
  commands_per_second: number;
  login_seconds: number;
}

export interface SwitchboardOptions {
  limits: ConnectionLimits;
  log: Logger;
  /** Hears how long the game took to answer a line. */
  onAnswer(seconds: number): void;
}

/** Joins every client to the game of the moment, and keeps their input while there is none. */
export class Switchboard implements Exchange {
  limits: ConnectionLimits;
  running = false;
  private readonly connections = new Map<ConnectionId, Connection>();
  private readonly countBySubscriber = new Map<string, number>();
  private lastId = 0;
  private sendToGame: (batch: Inbound[]) => void = () => {};
  private batch: Inbound[] = [];

  constructor(private readonly options: SwitchboardOptions) {
    this.limits = options.limits;
  }

  get size(): number {
    return this.connections.size;
  }

  admit(transport: Transport): Receiver | undefined {
    const connection = new Connection(++this.lastId, transport, this.limits.commands_per_second, this);
    const { address } = transport;
    const refusal = this.refusalFor(address);
    if (refusal) {
      this.options.log.debug({ address }, 'refused a connection');
      connection.tell(refusal);
      transport.close();
      return undefined;
    }
    this.options.log.debug({ address, id: connection.id }, 'connected');
    this.connections.set(connection.id, connection);
    this.count(address, 1);
    connection.loginTimer = setTimeout(() => {
      connection.tell('You took too long to log in. Goodbye.');
      connection.close();
    }, this.limits.login_seconds * 1000);
    if (this.running) this.forward(this.introduce(connection));
    return connection;
  }

  hangUp({ id, transport: { address }, character }: Connection): void {
    this.options.log[character ? 'info' : 'debug']({ address, id, character }, 'disconnected');
    this.connections.delete(id);
    this.count(address, -1);
    this.forward({ type: 'closed', id });
  }

  forward(message: Inbound): void {
    const waiting = this.batch.push(message);
    if (waiting === 1) setImmediate(() => this.sendBatch());
    else if (waiting >= FULL_BATCH) this.sendBatch();
  }

  deliver(batch: readonly Outbound[]): void {
    const now = performance.now();
    const reached: Transport[] = [];
    for (const message of batch) {
      const connection = this.connections.get(message.id);
      if (!connection) continue;
      if (message.type === 'close') connection.close();
      else if (message.type === 'caught_up') connection.caughtUp();
      else if (message.type === 'playing') this.startPlaying(connection, message.character);
      else {
        connection.deliver(message);
        reached.push(connection.transport);
      }
      if (message.type === 'output' && connection.waitingSince !== undefined) {
        this.options.onAnswer((now - connection.waitingSince) / 1000);
        connection.waitingSince = undefined;
      }
    }
    for (const transport of reached) transport.flush();
  }

  /** Keeps further input back. The game is still heard. */
  pause(): void {
    this.sendBatch();
    this.running = false;
  }

  /** Lets input through again, to the same game or to one that has just been attached. */
  resume(): void {
    this.running = true;
    for (const connection of this.connections.values()) {
      if (connection.introduced) connection.clientChanged();
      else this.forward(this.introduce(connection));
      connection.caughtUp();
    }
  }

  /** Turns to a new game process, and returns what tells it who was already playing. */
  attach(sendToGame: (batch: Inbound[]) => void, cause: Resumption['cause']): Inbound[] {
    this.batch = [];
    this.sendToGame = sendToGame;
    const players: Inbound[] = [];
    for (const connection of this.connections.values()) {
      const { character } = connection;
      connection.takeBackLines(cause);
      if (character) players.push(this.introduce(connection, { character, cause }));
      else if (connection.introduced) this.restartLogin(connection);
    }
    return players;
  }

  announce(markup: string): void {
    for (const connection of this.connections.values()) connection.tell(markup);
  }

  closeAll(): void {
    for (const connection of this.connections.values()) connection.close('shutdown');
  }

  private sendBatch(): void {
    if (this.batch.length === 0) return;
    this.sendToGame(this.batch);
    this.batch = [];
  }

  private introduce(connection: Connection, resume?: Resumption): Inbound {
    connection.introduced = true;
    const { address, client } = connection.transport;
    return { type: 'opened', id: connection.id, address, client, resume, hidden: connection.typingHidden };
  }

  private restartLogin(connection: Connection): void {
    connection.introduced = false;
    connection.dropInput();
    connection.tell('The game has restarted, so please begin again.');
  }

  private startPlaying(connection: Connection, character: string): void {
    const { id, transport } = connection;
    if (!connection.character) {
      this.options.log.info(
        { address: transport.address, id, character, client: transport.client.name },
        'logged in',
      );
    }
    connection.character = character;
    clearTimeout(connection.loginTimer);
  }

  private refusalFor(address: string): string | undefined {
    if (this.size >= this.limits.connections) return 'The game is full. Please try again later.';
    const fromThere = this.countBySubscriber.get(subscriberOf(address)) ?? 0;
    return fromThere >= this.limits.connections_per_address
      ? 'There are too many connections from your address.'
      : undefined;
  }

  private count(address: string, change: 1 | -1): void {
    const subscriber = subscriberOf(address);
    const count = (this.countBySubscriber.get(subscriber) ?? 0) + change;
    if (count > 0) this.countBySubscriber.set(subscriber, count);
    else this.countBySubscriber.delete(subscriber);
  }
}
