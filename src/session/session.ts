import type { Interpreter } from '../commands/interpreter.ts';
import type { ClientInfo, ConnectionId, Line, Outbound, Verdict } from '../net/messages.ts';
import { gamePrompt } from '../rules/prompt-codes.ts';
import { withoutArt } from '../text/art.ts';
import { escapeMarkup } from '../text/markup.ts';
import type { Timer } from '../world/clock.ts';
import type { Link, Question } from '../world/link.ts';
import type { Mob } from '../world/mob.ts';
import type { Player } from '../world/player.ts';
import { Pager, pageLength } from './pager.ts';
import { Questions } from './questions.ts';
import { SecretGuard } from './secret-guard.ts';
import { Shorthand } from './shorthand.ts';

const MOST_QUEUED_LINES = 200;

const NOTICES = {
  lost: 'The game crashed before it had answered what you typed. That may not have been done.',
  clicked: 'The game is waiting for you to type something. Buttons and the map cannot answer it.',
  forgotten: 'The game has forgotten that it asked for a password, and will ignore the next line.',
};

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
  written = 0;
  readonly secrets = new SecretGuard();
  /** Typed but not yet run. */
  private readonly lines: Line[] = [];
  private readonly questions = new Questions();
  private readonly pager = new Pager();
  private readonly shorthand: Shorthand;
  private text = '';
  private state: 'open' | 'closing' | 'closed' = 'open';
  private halted = false;
  private holds = 0;
  private lag: Timer | undefined;
  /** A line was taken, and the prompt that ends its answer has not been sent. */
  private answering = true;
  /** What is written meanwhile is sent straight afterwards, so there is no need to be woken for it. */
  private takingLine = false;
  private lastPrompt = '';
  /** Why the line before was not run, if it was not. */
  private lastNotice: string | undefined;
  private hidden = false;
  private colour = true;

  constructor(
    readonly id: ConnectionId,
    readonly address: string,
    public client: ClientInfo,
    private readonly host: SessionHost,
  ) {
    this.shorthand = new Shorthand(host.interpreter);
  }

  get open(): boolean {
    return this.state === 'open';
  }

  /** A question has been put, and its answer would be taken at once. */
  get awaitsAnswer(): boolean {
    return this.questions.next !== undefined && this.holds === 0;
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
    // Nobody typed the waiting lines for a question that came out of the blue.
    const unexpected = this.player && !this.takingLine;
    this.questions.add(question, unexpected ? this.lines.length : 0);
    this.host.wake(this);
    return () => {
      this.questions.remove(question);
      this.host.wake(this);
    };
  }

  /** Whoever asked them never hears back. */
  forgetQuestions(): void {
    if (this.questions.next?.secret) this.secrets.expectStrays();
    this.questions.clear();
  }

  /** Stands in for a secret question of the game process before, whose answer may be half typed or on its way. */
  catchSecret(): void {
    this.hidden = true;
    if (!this.open) return;
    this.write(`\n${NOTICES.forgotten}\n`);
    this.ask({
      prompt: 'Press Enter to go on: ',
      secret: true,
      answer: (line) => line !== '' && this.secrets.expectStrays(),
    });
  }

  /** The game is stopping. Waiting lines are left for the next one, and the network is told of no new prompt. */
  halt(): void {
    this.halted = true;
    this.questions.abandon();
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
    this.questions.abandon();
  }

  /** The other end has gone. */
  disconnected(): void {
    this.close();
    this.state = 'closed';
  }

  receive(line: Line): void {
    if (this.lines.length < MOST_QUEUED_LINES) {
      this.lines.push(line);
    } else {
      this.giveReceipt(line, { outcome: 'refused' });
      if (this.text === '') this.write('You are too far ahead of the game, so that line was dropped.\n');
    }
    this.proceed();
  }

  /** Runs the lines that can run now, and sends what there is to send. */
  proceed(): void {
    this.flush();
    for (let line; (line = this.nextLine()); this.flush()) {
      this.answering = this.takingLine = true;
      let verdict: Verdict = { outcome: 'secret' };
      try {
        verdict = this.take(line);
      } catch (error) {
        this.write('Something went wrong in the game. It has been logged.\n');
        this.host.onFault(error);
      } finally {
        this.takingLine = false;
        this.giveReceipt(line, verdict);
      }
    }
  }

  private nextLine(): Line | undefined {
    if (this.lines.length === 0 || !this.open || this.halted || this.holds > 0) return undefined;
    if (this.questions.next) return this.lines.shift();
    if (!this.player) return undefined;
    const { clock } = this.player.world;
    const lag = (this.puppet ?? this.player).busyUntil - clock.pulse;
    if (lag <= 0) return this.lines.shift();
    this.lag?.cancel();
    this.lag = clock.after(lag, () => this.host.wake(this));
    return undefined;
  }

  private giveReceipt({ number }: Line, verdict: Verdict): void {
    if (number !== undefined) this.host.post({ type: 'receipt', id: this.id, number, ...verdict });
  }

  private take(line: Line): Verdict {
    const { player } = this;
    const question = this.questions.next;
    this.questions.countLine();

    const notice = this.objectionTo(line, question);
    if (notice && !(line.ahead && notice === this.lastNotice)) this.write(`${notice}\n`);
    this.lastNotice = notice;
    if (notice) return { outcome: line.lost ? 'lost' : 'refused' };

    let verdict: Verdict = { outcome: 'answer' };
    if (question) verdict = this.answer(question, line);
    else if (!line.clicked && this.pager.takes(line.text)) this.text += this.pager.turn(line.text);
    else if (player) verdict = this.command(player, line);
    player?.world.events.deliverPostponed();
    return verdict;
  }

  /** Why the line must go neither to the question, if there is one, nor to the interpreter. */
  private objectionTo(line: Line, question: Question | undefined): string | undefined {
    const { player, secrets } = this;
    if (line.lost) {
      if (player && this.shorthand.read(player, line.text).asksSecrets) secrets.expectStrays();
      return NOTICES.lost;
    }
    if (line.clicked) return question && NOTICES.clicked;
    if (question?.secret) return undefined;
    if (!player && question && this.client.transport === 'web') secrets.noticeLoginQuestion(question);
    return secrets.objectionTo(
      line,
      () => !player || !!question || this.shorthand.read(player, line.text).isKnown,
    );
  }

  private answer(question: Question, { text, ahead }: Line): Verdict {
    // What follows a mistyped name is likely its password, whatever is asked next.
    const isSecret = question.secret || (ahead && !this.player);
    this.questions.remove(question);
    if (question.secret) this.secrets.remember(text);
    question.answer(question.secret ? text : escapeMarkup(text));
    return { outcome: isSecret ? 'secret' : 'answer' };
  }

  private command(player: Player, line: Line): Verdict {
    const secret = this.shorthand.run(player, line);
    if (secret?.asksSecrets && !this.questions.next?.secret) this.secrets.expectStrays();
    const willWait = this.open && this.lines.length === 0 && !this.questions.next;
    const length = willWait ? pageLength(player, this.client) : 0;
    this.text = this.pager.start(this.text, length, this.client.width);
    return secret ? { outcome: 'secret', command: secret.secretCommand } : { outcome: 'command' };
  }

  private prompt(): string | undefined {
    if (!this.open || this.halted || this.holds > 0) return undefined;
    return (
      this.questions.next?.prompt ??
      this.pager.prompt ??
      (this.player && gamePrompt(this.player, this.puppet))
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
    const question = this.questions.next;
    const newQuestion = question !== undefined && question.prompt !== this.lastPrompt;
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
    const needless = spoken && prompt === this.lastPrompt && !question;
    this.hideTyping(question?.secret ?? false);
    const asking = question && true;
    this.host.post({ type: 'output', id, text, prompt: needless ? '' : prompt, unasked, asking });
    // Keeping the older of two equal strings lets the new one die young.
    if (prompt !== this.lastPrompt) this.lastPrompt = prompt;
    this.answering = false;
  }
}
