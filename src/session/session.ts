import { randomBytes } from 'node:crypto';
import type { Interpreter } from '../commands/interpreter.ts';
import type { ClientInfo, ConnectionId, Line, Outbound, Verdict } from '../net/messages.ts';
import { gamePrompt } from '../rules/prompt-codes.ts';
import { withoutArt } from '../text/art.ts';
import { verifyMarks } from '../text/marks.ts';
import { PULSES, type Timer } from '../world/clock.ts';
import type { Link, Question, Step } from '../world/link.ts';
import type { Mob } from '../world/mob.ts';
import type { Player } from '../world/player.ts';
import type { FairShares } from './fair-shares.ts';
import { LineRouter } from './line-router.ts';
import { Pager, pageLength } from './pager.ts';
import { makeWayFor } from './waiting-lines.ts';

const MOST_QUEUED_LINES = 200;

export interface SessionHost {
  readonly interpreter: Interpreter;
  readonly shares: FairShares;
  post(message: Outbound): void;
  /** Asks for `proceed` to be called before the event loop moves on. */
  wake(session: Session): void;
  onFault(error: unknown): void;
}

/** One connection: its queue of typed lines, when the next may be taken, and its unsent output. */
export class Session implements Link {
  player: Player | undefined;
  puppet: Mob | undefined;
  onOutput: ((markup: string) => void) | undefined;
  /** Chosen at the first prompt, whatever the client says. */
  screenReader = false;
  written = 0;
  readonly markKey: string | undefined;
  readonly router: LineRouter;
  /** Typed but not yet run. */
  private readonly lines: Line[] = [];
  private readonly pager = new Pager();
  private text = '';
  private state: 'open' | 'closing' | 'closed' = 'open';
  private halted = false;
  private holds = 0;
  private lag: Timer | undefined;
  /** Until this pulse its commands are counted against the rate limit, since a line has lately held several. */
  private countedUntil = 0;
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
  ) {
    this.markKey = client.transport === 'web' ? randomBytes(9).toString('base64url') : undefined;
    this.router = new LineRouter(this, host.interpreter);
  }

  get open(): boolean {
    return this.state === 'open';
  }

  get flooding(): boolean {
    return this.player !== undefined && this.host.shares.isFlooding(this.player.name);
  }

  /** A question has been put, and its answer would be taken at once. */
  get awaitsAnswer(): boolean {
    return this.router.questions.next !== undefined && this.holds === 0;
  }

  get hurrying(): boolean {
    return this.router.agenda.walk?.hasMore ?? false;
  }

  write(markup: string): void {
    if (this.text === '' && !this.takingLine) this.host.wake(this);
    this.text += markup;
    this.written += markup.length;
    this.host.shares.noteOutput(this, markup);
  }

  writtenSince(mark: number): string {
    return this.text.slice(Math.max(0, this.text.length - (this.written - mark)));
  }

  walk(steps: readonly Step[]): void {
    if (this.player) this.router.agenda.setOff(this.player, steps);
    this.host.wake(this);
  }

  sendData(name: string, data: unknown): void {
    if (this.client.structured && this.open) this.host.post({ type: 'gmcp', id: this.id, name, data });
  }

  ask(question: Question): () => void {
    if (!this.open) question.abandon?.();
    // Nobody typed the waiting lines for a question that came out of the blue.
    const unexpected = this.player && !this.takingLine;
    this.router.questions.add(question, unexpected ? this.lines.length : 0);
    this.host.wake(this);
    return () => {
      this.router.questions.remove(question);
      this.host.wake(this);
    };
  }

  /** The game process before this one left typing hidden. */
  inheritHiddenTyping(): void {
    this.hidden = true;
    if (this.open) this.router.catchSecret();
  }

  /** The game is stopping. Waiting lines are left for the next one, and the network is told of no new prompt. */
  halt(): void {
    this.halted = true;
    if (this.player) this.router.agenda.giveUp(this.player);
    this.router.questions.abandon();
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
    this.router.questions.abandon();
  }

  /** The other end has gone. */
  disconnected(): void {
    this.close();
    this.state = 'closed';
  }

  receive(line: Line): void {
    if (this.lines.length > 0 || this.router.agenda.hasMore) this.makeWayFor(line);
    if (this.lines.length < MOST_QUEUED_LINES) {
      this.lines.push(line);
    } else {
      this.giveReceipt(line, { outcome: 'refused' });
      if (this.text === '') this.write('You are too far ahead of the game, so that line was dropped.\n');
    }
    this.proceed();
  }

  /** Runs what can run now, and sends what there is to send. */
  proceed(): void {
    this.flush();
    while (this.mayGoOn()) {
      const line = this.router.agenda.hasMore ? undefined : this.lines.shift();
      this.takingLine = true;
      if (line) this.answering = true;
      // A line that meets a fault is not shown, since nobody knows what it was.
      let verdict: Verdict | undefined = { outcome: 'secret' };
      try {
        verdict = this.host.shares.meter(this, () => (line ? this.take(line) : this.goOn()));
      } catch (error) {
        this.router.agenda.clear();
        this.write('Something went wrong in the game. It has been logged.\n');
        this.host.onFault(error);
      } finally {
        this.takingLine = false;
        if (line && verdict) this.giveReceipt(line, verdict);
      }
      this.flush();
    }
  }

  private mayGoOn(): boolean {
    const { agenda, questions } = this.router;
    if ((this.lines.length === 0 && !agenda.hasMore) || !this.open || this.halted || this.holds > 0)
      return false;
    if (!this.player) return questions.next !== undefined && this.lines.length > 0;
    const { clock } = this.player.world;
    const readyAt = Math.max((this.puppet ?? this.player).busyUntil, agenda.walk?.dueAt ?? 0);
    const lag = Math.max(
      questions.next ? 0 : readyAt - clock.pulse,
      this.host.shares.waitOf(this.player.name),
    );
    if (lag <= 0) return true;
    this.lag?.cancel();
    this.lag = clock.after(lag, () => this.host.wake(this));
    return false;
  }

  /** An answer is never a command, whatever it says. */
  private makeWayFor(line: Line): void {
    const { agenda, questions } = this.router;
    if (!this.player || questions.next || line.secret || line.lost) return;
    for (const dropped of makeWayFor(line, this.player, this, agenda, this.lines))
      this.giveReceipt(dropped, { outcome: 'refused' });
  }

  /** With what is left of an earlier line, which was not typed as the answer to any question. */
  private goOn(): undefined {
    const { player } = this;
    const { agenda, questions } = this.router;
    if (!player) return void agenda.clear();
    if (questions.next) agenda.giveUp(player);
    else agenda.goOn(player);
    this.afterCommand(player);
    player.world.events.deliverPostponed();
  }

  private giveReceipt({ number }: Line, { outcome, command }: Verdict): void {
    if (number !== undefined) this.host.post({ type: 'receipt', id: this.id, number, outcome, command });
  }

  private take(line: Line): Verdict {
    const { player } = this;
    const verdict =
      this.router.intercept(line) ?? this.turnPage(line) ?? (player && this.command(player, line));
    player?.world.events.deliverPostponed();
    return verdict ?? { outcome: 'refused' };
  }

  private turnPage({ text, clicked }: Line): Verdict | undefined {
    if (clicked || !this.pager.takes(text)) return undefined;
    this.text += this.pager.turn(text);
    return { outcome: 'answer' };
  }

  private command(player: Player, line: Line): Verdict {
    const verdict = this.router.command(player, line);
    this.afterCommand(player);
    return verdict;
  }

  private afterCommand(player: Player): void {
    const { agenda, questions } = this.router;
    const { pulse } = player.world.clock;
    if (agenda.hasMore) this.countedUntil = pulse + PULSES.second;
    if (pulse < this.countedUntil) this.host.shares.countCommand(player);
    const willWait = this.open && this.lines.length === 0 && !agenda.hasMore && !questions.next;
    const length = willWait ? pageLength(player, this.client) : 0;
    this.text = this.pager.start(this.text, length, this.client.width);
  }

  private prompt(): string | undefined {
    if (!this.open || this.halted || this.holds > 0) return undefined;
    return (
      this.router.questions.next?.prompt ??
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
    const written = this.markKey ? verifyMarks(this.text, this.markKey) : this.text;
    const text = spoken ? withoutArt(written) : written;
    this.text = '';
    if (this.state === 'closing') {
      this.state = 'closed';
      this.hideTyping(false);
      if (text !== '') this.host.post({ type: 'output', id, text });
      this.host.post({ type: 'close', id });
      return;
    }
    const question = this.router.questions.next;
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
