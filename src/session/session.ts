import type { Interpreter } from '../commands/interpreter.ts';
import type { ClientInfo, ConnectionId, Outbound } from '../net/messages.ts';
import { withoutArt } from '../text/art.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Timer } from '../world/clock.ts';
import type { Link, Question } from '../world/link.ts';
import type { Mob } from '../world/mob.ts';
import type { Player } from '../world/player.ts';
import { Pager, pageLength } from './pager.ts';
import { gamePrompt } from './prompt.ts';
import { Shorthand } from './shorthand.ts';

const MOST_QUEUED_LINES = 200;

export interface SessionHost {
  readonly interpreter: Interpreter;
  post(message: Outbound): void;
  /** Asks for `proceed` to be called before the event loop moves on. */
  wake(session: Session): void;
  onFault(error: unknown): void;
}

/** One connection: its queue of typed lines, its unsent output, and who or what takes the next line. */
export class Session implements Link {
  player: Player | undefined;
  puppet: Mob | undefined;
  onOutput: ((markup: string) => void) | undefined;
  /** Chosen at the first prompt, whatever the client says. */
  screenReader = false;
  /** Typed but not yet run. */
  readonly lines: string[] = [];
  private readonly pager = new Pager();
  private readonly shorthand = new Shorthand();
  written = 0;
  private questions: Question[] = [];
  private text = '';
  private state: 'open' | 'closing' | 'closed' = 'open';
  private holds = 0;
  private lag: Timer | undefined;
  /** A line was taken, and the prompt that ends its answer has not been sent. */
  private answering = true;
  /** What is written meanwhile is sent straight afterwards, so there is no need to be woken for it. */
  private takingLine = false;
  private lastPrompt = '';
  private hidden = false;
  private colour = true;

  constructor(
    readonly id: ConnectionId,
    readonly address: string,
    public client: ClientInfo,
    private readonly host: SessionHost,
  ) {}

  get open(): boolean {
    return this.state === 'open';
  }

  /** A question has been put, and its answer would be taken at once. */
  get awaitsAnswer(): boolean {
    return this.questions.length > 0 && this.holds === 0;
  }

  write(markup: string): void {
    if (this.text === '' && !this.takingLine) this.host.wake(this);
    this.text += markup;
    this.written += markup.length;
    this.onOutput?.(markup);
  }

  sendData(name: string, data: unknown): void {
    if (this.client.structured && this.open) this.host.post({ type: 'gmcp', id: this.id, name, data });
  }

  ask(question: Question): () => void {
    if (!this.open) question.abandon?.();
    this.questions.push(question);
    this.host.wake(this);
    return () => {
      this.questions = this.questions.filter((other) => other !== question);
      this.host.wake(this);
    };
  }

  /** Whoever asked them never hears back. */
  forgetQuestions(): void {
    this.questions = [];
  }

  /** Whoever asked them hears that no answer will come. */
  abandonQuestions(): void {
    for (const question of this.questions.splice(0)) question.abandon?.();
  }

  holdUntil(work: Promise<unknown>): void {
    this.holds++;
    const release = () => {
      this.holds--;
      this.host.wake(this);
    };
    work.then(release, release);
  }

  /** What has been written is still sent. */
  close(): void {
    if (!this.open) return;
    this.state = 'closing';
    this.lag?.cancel();
    this.host.wake(this);
    this.abandonQuestions();
  }

  /** The other end has gone. */
  disconnected(): void {
    this.close();
    this.state = 'closed';
  }

  receive(line: string): void {
    if (this.lines.length < MOST_QUEUED_LINES) this.lines.push(line);
    else if (this.text === '') this.write('You are too far ahead of the game, so that line was dropped.\n');
    this.proceed();
  }

  /** Runs the lines that can run now, and sends what there is to send. */
  proceed(): void {
    this.flush();
    while (this.lines.length > 0 && this.canTakeLine()) {
      this.answering = this.takingLine = true;
      try {
        this.take(this.lines.shift() ?? '');
      } catch (error) {
        this.write('Something went wrong in the game. It has been logged.\n');
        this.host.onFault(error);
      } finally {
        this.takingLine = false;
      }
      this.flush();
    }
  }

  private canTakeLine(): boolean {
    if (!this.open || this.holds > 0) return false;
    if (this.questions.length > 0) return true;
    if (!this.player) return false;
    const { clock } = this.player.world;
    const lag = (this.puppet ?? this.player).busyUntil - clock.pulse;
    if (lag <= 0) return true;
    this.lag?.cancel();
    this.lag = clock.after(lag, () => this.host.wake(this));
    return false;
  }

  private take(line: string): void {
    const question = this.questions.shift();
    const { player } = this;
    if (question) question.answer(question.secret ? line : escapeMarkup(line));
    else if (this.pager.takes(line)) this.text += this.pager.turn(line);
    else if (player) this.command(player, escapeMarkup(line));
    player?.world.events.deliverPostponed();
  }

  private command(player: Player, line: string): void {
    this.shorthand.run(this.host.interpreter, player, this.puppet ?? player, line);
    const willWait = this.open && this.lines.length === 0 && this.questions.length === 0;
    const length = willWait ? pageLength(player, this.client) : 0;
    this.text = this.pager.start(this.text, length, this.client.width);
  }

  private prompt(): string | undefined {
    if (!this.open || this.holds > 0) return undefined;
    return (
      this.questions[0]?.prompt ?? this.pager.prompt ?? (this.player && gamePrompt(this.player, this.puppet))
    );
  }

  /** Typing stays hidden between two secret questions, since clients mishandle quick changes. */
  private hideTyping(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.host.post({ type: 'secret', id: this.id, hidden });
  }

  private syncColour(): void {
    const colour = this.player?.profile.colour ?? this.colour;
    if (colour === this.colour) return;
    this.colour = colour;
    this.host.post({ type: 'preferences', id: this.id, colour });
  }

  private flush(): void {
    if (this.state === 'closed' || (this.state === 'closing' && this.holds > 0)) return;
    const { id } = this;
    const spoken = this.client.screenReader || (this.player?.profile ?? this).screenReader;
    const text = spoken ? withoutArt(this.text) : this.text;
    this.text = '';
    if (this.state === 'closing') {
      this.state = 'closed';
      this.hideTyping(false);
      if (text !== '') this.host.post({ type: 'output', id, text });
      this.host.post({ type: 'close', id });
      return;
    }
    const newQuestion = this.questions.length > 0 && this.questions[0]?.prompt !== this.lastPrompt;
    if (text === '' && !this.answering && !newQuestion) return;

    this.syncColour();
    const prompt = this.prompt();
    const unasked = this.answering ? undefined : true;
    if (prompt === undefined) {
      if (text !== '') this.host.post({ type: 'output', id, text, unasked });
      this.answering = true;
      return;
    }
    if (this.player && this.client.structured)
      this.player.world.events.emit('prompting', { player: this.player });
    const needless = spoken && prompt === this.lastPrompt && this.questions.length === 0;
    this.hideTyping(this.questions[0]?.secret ?? false);
    this.host.post({ type: 'output', id, text, prompt: needless ? '' : prompt, unasked });
    // Keeping the older of two equal strings lets the new one die young.
    if (prompt !== this.lastPrompt) this.lastPrompt = prompt;
    this.answering = false;
  }
}
