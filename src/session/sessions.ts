import type { Interpreter } from '../commands/interpreter.ts';
import type { ConnectionId, Inbound, Outbound } from '../net/messages.ts';
import type { Settings } from '../settings/schema.ts';
import type { World } from '../world/world.ts';
import { Bodies } from './bodies.ts';
import { Login } from './login.ts';
import type { Roster } from './roster.ts';
import { Session, type SessionHost } from './session.ts';

export interface SessionsOptions {
  world: World;
  interpreter: Interpreter;
  roster: Roster;
  settings: Settings;
  /** Takes all that one turn of the event loop has for the network. */
  send(batch: Outbound[]): void;
  onFault(error: unknown): void;
}

/** Every connection's session: messages from the network go in, and batches for the network come out. */
export class Sessions {
  readonly byId = new Map<ConnectionId, Session>();
  readonly bodies: Bodies;
  readonly login: Login;
  readonly #host: SessionHost;
  readonly #awake = new Set<Session>();
  #outbox: Outbound[] = [];
  #flushQueued = false;

  constructor(private readonly options: SessionsOptions) {
    const { world, roster, settings, interpreter, onFault } = options;
    const post = (message: Outbound) => {
      this.#outbox.push(message);
      this.#queueFlush();
    };
    const wake = (session: Session) => {
      this.#awake.add(session);
      this.#queueFlush();
    };
    this.#host = { interpreter, post, wake, onFault };
    this.bodies = new Bodies(world, roster, post);
    this.login = new Login(world, roster, this.bodies, settings);
  }

  receive(batch: readonly Inbound[]): void {
    for (const message of batch) {
      try {
        this.#handle(message);
      } catch (error) {
        this.options.onFault(error);
      }
    }
  }

  /** Happens by itself before the event loop moves on. */
  flush(): void {
    this.#flushQueued = true;
    for (const session of this.#awake) {
      this.#awake.delete(session);
      session.proceed();
    }
    this.#flushQueued = false;
    if (this.#outbox.length === 0) return;
    const batch = this.#outbox;
    this.#outbox = [];
    this.options.send(batch);
  }

  #queueFlush(): void {
    if (this.#flushQueued) return;
    this.#flushQueued = true;
    queueMicrotask(() => this.flush());
  }

  #handle(message: Inbound): void {
    if (message.type === 'opened') {
      const opened = new Session(message.id, message.address, message.client, this.#host);
      this.byId.set(opened.id, opened);
      this.login.run(opened).catch(this.options.onFault);
      return;
    }
    const session = this.byId.get(message.id);
    if (!session) return;
    switch (message.type) {
      case 'line':
        return session.receive(message.text);
      case 'client':
        session.client = message.client;
        return;
      case 'gmcp':
        if (session.player)
          this.options.world.events.emit('data_received', {
            player: session.player,
            name: message.name,
            data: message.data,
          });
        return;
      case 'closed':
        this.byId.delete(session.id);
        session.disconnected();
        if (session.player) this.bodies.loseLink(session.player);
    }
  }
}
