import type { Interpreter } from '../commands/interpreter.ts';
import type { ClientInfo, ConnectionId, Inbound, Outbound, Resumption } from '../net/messages.ts';
import type { Settings } from '../content/settings/schema.ts';
import { escapeMarkup } from '../text/markup.ts';
import { UserError } from '../base/problem.ts';
import type { World } from '../world/world.ts';
import { Bodies } from './bodies.ts';
import { CredentialLogin } from './credentials.ts';
import { Login } from './login.ts';
import type { Roster } from '../store/roster.ts';
import type { GameEvents } from '../world/events.ts';
import { FairShares } from './fair-shares.ts';
import { Session, type SessionHost } from './session.ts';

const RESUMED = {
  reboot: 'The game has been rebooted, and you carry on where you were.',
  crash:
    '&YThe game has been restarted after a crash. You carry on from your last save. Any fight is over.&D',
};

/** A full batch leaves at once, so that the network sends the start of a broadcast while the rest is made. */
const FULL_BATCH = 128;

export interface SessionsOptions {
  world: World;
  interpreter: Interpreter;
  roster: Roster;
  settings: Settings;
  /** Takes what one turn of the event loop has for the network, in one batch unless it is very much. */
  send(batch: Outbound[]): void;
  onFault(error: unknown): void;
}

/** Every connection's session: messages from the network go in, and batches for the network come out. */
export class Sessions {
  readonly byId = new Map<ConnectionId, Session>();
  readonly bodies: Bodies;
  readonly login: Login;
  private readonly credentials: CredentialLogin;
  private readonly host: SessionHost;
  private readonly awake = new Set<Session>();
  /** Woken by a pulse that is not over yet. */
  private gathered = new Set<Session>();
  private gathering = false;
  private outbox: Outbound[] = [];
  private flushQueued = false;

  constructor(private readonly options: SessionsOptions) {
    const { world, roster, settings, interpreter, onFault } = options;
    const post = (message: Outbound) => {
      this.outbox.push(message);
      this.queueFlush();
    };
    const wake = (session: Session) => {
      if (this.gathering) return void this.gathered.add(session);
      this.awake.add(session);
      this.queueFlush();
    };
    const shares = new FairShares(world.clock, settings);
    this.host = { interpreter, shares, post, wake, onFault };
    this.bodies = new Bodies(world, roster, post);
    this.login = new Login(world, roster, this.bodies, shares, settings);
    this.credentials = new CredentialLogin(roster, this.login);
  }

  receive(batch: readonly Inbound[]): void {
    for (const message of batch) {
      try {
        this.handle(message);
      } catch (error) {
        this.options.onFault(error);
      }
    }
  }

  /** Runs part of a pulse. Its output waits for the part that returns true, so that a round ends in one prompt. */
  gather(part: () => boolean): boolean {
    this.gathering = true;
    const isOver = part();
    this.gathering = false;
    if (isOver) this.release();
    return isOver;
  }

  /** Sends what has been gathered. */
  release(): void {
    const gathered = this.gathered;
    this.gathered = new Set();
    for (const session of gathered) this.host.wake(session);
  }

  /** Happens by itself before the event loop moves on. */
  flush(): void {
    this.flushQueued = true;
    for (const session of this.awake) {
      this.awake.delete(session);
      session.proceed();
      if (this.outbox.length >= FULL_BATCH) this.sendBatch();
    }
    this.flushQueued = false;
    this.sendBatch();
  }

  /** The game is stopping. An open editor keeps its text, and a login that is under way gets no further. */
  endDialogues(): void {
    for (const session of this.byId.values()) {
      if (session.player) session.halt();
      else if (session.open) session.disconnected();
    }
  }

  private sendBatch(): void {
    if (this.outbox.length === 0) return;
    const batch = this.outbox;
    this.outbox = [];
    this.options.send(batch);
  }

  private queueFlush(): void {
    if (this.flushQueued) return;
    this.flushQueued = true;
    // Node's queueMicrotask makes an async resource each time.
    void Promise.resolve().then(() => this.flush());
  }

  private resume(session: Session, { character, cause }: Resumption): void {
    session.write(RESUMED[cause]);
    try {
      if (!this.options.roster.has(character)) throw new UserError(`${character} had not been saved yet.`);
      this.bodies.enter(session, character, { resumed: true });
    } catch (error) {
      if (!(error instanceof UserError)) this.options.onFault(error);
      else session.write(`\n${escapeMarkup(error.message)}\n`);
      session.close();
    }
  }

  private updateClient(session: Session, client: ClientInfo): void {
    const { player, client: before } = session;
    session.client = client;
    if (player && client.structured && !before.structured)
      player.world.events.emit('data_wanted', { player });
  }

  /** Scripts can act on GMCP, so it counts as a typed line does. It has no queue to wait in. */
  private receiveData(session: Session, event: GameEvents['data_received']): void {
    const { shares } = this.host;
    if (shares.waitOf(event.player.name) === 0)
      shares.meter(session, () => this.options.world.events.emit('data_received', event));
  }

  private handle(message: Inbound): void {
    if (message.type === 'opened') {
      const opened = new Session(message.id, message.address, message.client, this.host);
      this.byId.set(opened.id, opened);
      if (message.resume) this.resume(opened, message.resume);
      else this.login.run(opened).catch(this.options.onFault);
      if (message.hidden) opened.inheritHiddenTyping();
      return;
    }
    const session = this.byId.get(message.id);
    if (!session) return;
    switch (message.type) {
      case 'line':
        return session.receive(message);
      case 'waiting':
        return this.host.post({ type: 'caught_up', id: session.id });
      case 'client':
        return this.updateClient(session, message.client);
      case 'gmcp':
        if (session.player)
          this.receiveData(session, { player: session.player, name: message.name, data: message.data });
        else this.credentials.receive(session, message.name, message.data).catch(this.options.onFault);
        return;
      case 'closed':
        this.byId.delete(session.id);
        session.disconnected();
        if (session.player) this.bodies.loseLink(session.player);
    }
  }
}
