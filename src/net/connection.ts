import { Allowance } from './allowance.ts';
import type { ConnectionId, Inbound, Line, LineMarks, Receipt, Resumption } from './messages.ts';
import { SlowReader } from './slow-reader.ts';
import { type Delivery, MAX_LINE_LENGTH, type Receiver, type Transport } from './transport.ts';

const MOST_QUEUED = { messages: 1000, characters: 512 * 1024 };
/** How many messages go to the game before it must say that it has read them. */
const WINDOW = 50;
const DEEPEST_GMCP = 32;

/** Arrow keys and the like, control characters, and the marks that would reorder the text around a line. */
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|O[A-Z])|[\p{Cc}\u2028-\u202e\u2066-\u2069\ufeff]/gu;

type LineMessage = Inbound & Line & { number: number };
type Input = LineMessage | Extract<Inbound, { type: 'gmcp' }>;

/** The switchboard, as a connection sees it. */
export interface Exchange {
  /** False while there is no game to take input. */
  readonly running: boolean;
  forward(message: Inbound): void;
  hangUp(connection: Connection): void;
}

/** What the gateway keeps of one client, whichever game process is running. */
export class Connection implements Receiver {
  /** Set once the login is over. */
  character: string | undefined;
  /** Whether a game process has been told of this connection. */
  introduced = false;
  /** When the oldest line that has had no output since went to the game. */
  waitingSince: number | undefined;
  /** The client has been asked for a secret. */
  typingHidden = false;
  loginTimer: NodeJS.Timeout | undefined;
  private open = true;
  /** The latest prompt is a question. */
  private asking = false;
  /** Every line has been answered, up to its prompt. */
  private prompted = true;
  private linesRead = 0;
  private wantsReceipts = false;
  /** With the game, which has not yet said what became of them. */
  private readonly passed: LineMessage[] = [];
  private queue: { message: Input; size: number }[] = [];
  private queuedSize = 0;
  private unconfirmed = 0;
  private overflowing = false;
  private readonly allowance: Allowance;
  private readonly reader: SlowReader;
  private throttle: NodeJS.Timeout | undefined;

  constructor(
    readonly id: ConnectionId,
    readonly transport: Transport,
    commandsPerSecond: number,
    private readonly exchange: Exchange,
  ) {
    this.allowance = new Allowance(commandsPerSecond);
    this.reader = new SlowReader(transport, this);
  }

  line(typed: string, details?: LineMarks & { number: number }): void {
    const number = details?.number ?? ++this.linesRead;
    this.wantsReceipts = details !== undefined;
    if (typed.length > MAX_LINE_LENGTH) {
      this.giveReceipt({ number, outcome: 'refused' });
      return this.tell(`That line was longer than ${MAX_LINE_LENGTH} characters, so it was dropped.`);
    }
    const text = /^[ -~]*$/.test(typed) ? typed : typed.replaceAll('\t', ' ').replace(UNPRINTABLE, '');
    const message: LineMessage = { type: 'line', id: this.id, text, number };
    if (details) Object.assign(message, details);
    if (!this.prompted) message.ahead = true;
    this.prompted = false;
    this.enqueue(message, text.length);
  }

  gmcp(name: string, data: unknown): void {
    // JSON.parse takes nesting that would overflow the stack of whatever walks it later.
    if (isDeeperThan(DEEPEST_GMCP, data)) return;
    this.enqueue({ type: 'gmcp', id: this.id, name, data }, JSON.stringify([name, data]).length);
  }

  clientChanged(): void {
    if (this.open && this.exchange.running) {
      this.exchange.forward({ type: 'client', id: this.id, client: this.transport.client });
    }
  }

  closed(): void {
    if (!this.open) return;
    this.open = false;
    clearTimeout(this.loginTimer);
    clearTimeout(this.throttle);
    this.exchange.hangUp(this);
  }

  close(cause?: 'shutdown'): void {
    this.transport.close(cause);
    this.closed();
  }

  /** A line from the gateway itself. */
  tell(markup: string): void {
    if (!this.open) return;
    this.transport.deliver({ type: 'output', id: this.id, text: `${markup}\n`, unasked: true });
    this.transport.flush();
  }

  /** Passes on a message from the game. The transport is left to be flushed. */
  deliver(message: Delivery): void {
    if (message.type === 'secret') {
      this.typingHidden = message.hidden;
    } else if (message.type === 'output' && message.prompt !== undefined) {
      this.asking = message.asking ?? false;
      this.prompted = this.passed.length === 0 && !this.queue.some(({ message }) => message.type === 'line');
    } else if (message.type === 'receipt') {
      this.forget(message.number);
      if (!this.wantsReceipts) return;
    }
    this.reader.deliver(message);
  }

  /** The game process has gone. Takes back the lines that it never answered, for the next one. */
  takeBackLines(cause: Resumption['cause']): void {
    if (cause === 'crash') for (const line of this.passed) line.lost = true;
    this.queue.unshift(...this.passed.splice(0).map((message) => ({ message, size: 0 })));
    // The next game asks about a secret itself, since more of it may be on its way.
    if (this.asking && !this.typingHidden && this.character && this.dropInput() > 0)
      this.tell('The game has forgotten what it was asking, so the lines that were waiting were dropped.');
    this.asking = false;
  }

  /** Returns how many lines were waiting. */
  dropInput(): number {
    const lines = this.queue.flatMap(({ message }) => (message.type === 'line' ? message : []));
    for (const { number, lost } of lines) this.giveReceipt({ number, outcome: lost ? 'lost' : 'refused' });
    this.queue = [];
    this.queuedSize = 0;
    this.prompted = true;
    return lines.length;
  }

  /** The game has read all that it was sent, or is a new one. */
  caughtUp(): void {
    this.unconfirmed = 0;
    this.drain();
  }

  /** In place: a list that was replaced would still hold the line, and V8 would move both to the old generation. */
  private forget(answered: number): void {
    const at = this.passed.findIndex(({ number }) => number === answered);
    if (at === 0) this.passed.shift();
    else if (at > 0) this.passed.splice(at, 1);
  }

  /** Passes on as much waiting input as the rate limit and the window allow. */
  private drain(): void {
    while (this.mayPass) {
      const next = this.queue.shift();
      if (!next) {
        this.overflowing = false;
        return;
      }
      this.queuedSize -= next.size;
      this.pass(next.message);
    }
  }

  private get mayPass(): boolean {
    return this.open && this.exchange.running && !this.throttle && this.unconfirmed < WINDOW;
  }

  private pass(message: Input): void {
    const now = performance.now();
    if (message.type === 'line') {
      this.waitingSince ??= now;
      this.passed.push(message);
    }
    this.exchange.forward(message);
    if (++this.unconfirmed === WINDOW) this.exchange.forward({ type: 'waiting', id: this.id });
    const debt = this.allowance.spend(1, now);
    if (debt > 0) this.throttle = setTimeout(() => this.endThrottle(), debt);
  }

  private endThrottle(): void {
    this.throttle = undefined;
    this.drain();
  }

  private enqueue(message: Input, size: number): void {
    if (this.queue.length === 0 && this.mayPass) {
      this.pass(message);
    } else if (this.queue.length < MOST_QUEUED.messages && this.queuedSize + size <= MOST_QUEUED.characters) {
      this.queue.push({ message, size });
      this.queuedSize += size;
      this.drain();
    } else {
      if (message.type === 'line') this.giveReceipt({ number: message.number, outcome: 'refused' });
      if (!this.overflowing)
        this.tell('You are sending faster than the game can read, so some lines were dropped.');
      this.overflowing = true;
    }
  }

  private giveReceipt(receipt: Receipt): void {
    if (!this.wantsReceipts) return;
    this.transport.deliver({ type: 'receipt', id: this.id, ...receipt });
    this.transport.flush();
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
