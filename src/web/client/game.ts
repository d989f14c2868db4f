import type { LineMarks, Verdict } from '../../net/messages.ts';
import { type Delivery, MAX_LINE_LENGTH } from '../../net/transport.ts';
import type { AreaEntry } from '../../building/protocol.ts';
import { type Ending, HOLD_MS } from '../protocol.ts';
import { Atlas } from './atlas.ts';
import { Connection, type ConnectionListener } from './connection.ts';
import { Observable } from './observable.ts';
import * as packages from './packages.ts';
import { Scrollback } from './scrollback.ts';
import { echoOf, type Expected, previewOf, type SentLine, SentLines } from './sent-lines.ts';
import { Walker } from './walker.ts';

/** For the others, the game's last words say why. */
const ENDINGS: Partial<Record<Ending, string>> = {
  replaced: 'This session has been continued in another tab.',
  expired: `The session has ended because this page was away too long. The game waits ${HOLD_MS.dropped / 60_000} minutes for a dropped connection.`,
  restarted: 'The session has ended because the server was restarted.',
};

/** Why what is being typed must not be shown: the game has asked for a `secret`, or it is `ahead` of such a question. */
export type Cover = 'secret' | 'ahead' | undefined;

/** All that the page knows of the game, and the ways in which it can act. */
export class Game extends Observable implements ConnectionListener {
  readonly connection = new Connection(this);
  readonly transcript = new Scrollback();
  readonly chat = new Scrollback();
  readonly sent = new SentLines();
  atlas = new Atlas();
  private readonly walker = new Walker((line, onVerdict) => this.send(line, { clicked: true }, onVerdict));

  name = '';
  prompt = '';
  /** The prompt is a question. */
  asking = false;
  private secret = false;
  private promptIsSecret = false;
  /** Every line has been answered, up to its prompt. */
  private prompted = true;
  linesSent = 0;
  colour = true;
  character?: packages.CharacterStatus;
  vitals: packages.Vitals = {};
  tasks: packages.Task[] = [];
  buildableAreas: AreaEntry[] = [];
  /** Set by the map editor while it is open. */
  onBuildNotice?: (name: string, data: unknown) => void;

  get cover(): Cover {
    if (this.secret) return 'secret';
    return (this.character ? this.sent.foreseesSecret : !this.prompted) ? 'ahead' : undefined;
  }

  /** `cover` is what the line was typed under. */
  type(line: string, cover: Cover): void {
    this.walker.stop();
    this.send(line, { secret: cover === 'secret', ahead: cover === 'ahead' || !this.prompted });
  }

  click(command: string): void {
    this.walker.stop();
    this.send(command, { clicked: true });
  }

  walkTo(vnum: number): void {
    const route = this.atlas.routeTo(vnum);
    if (route) this.walker.follow(route);
    else this.note('You know no way there from here.');
  }

  note(text: string): void {
    this.transcript.add(text, 'note');
    this.changed();
  }

  joined(name: string): void {
    if (this.name !== '') this.transcript.add('\nA new session begins.', 'note');
    this.name = document.title = name;
    this.prompt = '';
    this.asking = this.secret = this.promptIsSecret = false;
    this.colour = this.prompted = true;
    this.character = undefined;
    this.vitals = {};
    this.tasks = [];
    this.buildableAreas = [];
    this.atlas = new Atlas();
  }

  missed(): void {
    this.note('Some text was lost while you were away.');
    // The editor's copy of its area may have gaps too, and this has it fetch a new one.
    this.onBuildNotice?.('Build.Areas', this.buildableAreas);
  }

  lostInReload({ refused, lost }: { refused: number; lost: number }): void {
    const lines = (count: number) =>
      `${count} ${count === 1 ? 'line' : 'lines'} from before the page was reloaded`;
    if (refused > 0) this.transcript.add(`Not sent: ${lines(refused)}`, 'unsent');
    if (lost > 0) this.transcript.add(`Perhaps not sent: ${lines(lost)}`, 'unsent');
  }

  ending(ending: Ending): boolean {
    this.walker.stop();
    const reason = ENDINGS[ending];
    if (reason) this.note(reason);
    // Someone who is about to type a password must not find it shown, or the question changed to their name.
    this.secret = this.promptIsSecret;
    return (ending === 'shutdown' || ending === 'restarted') && this.cover === undefined;
  }

  statusChanged(): void {
    this.changed();
  }

  delivered(delivery: Delivery): void {
    switch (delivery.type) {
      case 'output':
        if (delivery.text) this.transcript.add(delivery.text);
        if (delivery.prompt === undefined) break;
        this.prompt = delivery.prompt;
        this.asking = delivery.asking ?? false;
        this.promptIsSecret = this.secret;
        this.prompted = this.sent.waiting.length === 0;
        break;
      case 'secret':
        this.secret = delivery.hidden;
        break;
      case 'preferences':
        this.colour = delivery.colour;
        break;
      case 'gmcp':
        this.receive(delivery.name, delivery.data);
    }
    this.changed();
  }

  private receive(name: string, data: unknown): void {
    if (name === 'Char.Vitals') {
      this.vitals = packages.vitalsSchema.safeParse(data).data ?? this.vitals;
    } else if (name === 'Char.Status') {
      this.character = packages.statusSchema.safeParse(data).data ?? this.character;
      if (this.character) this.atlas.belongTo(this.character.name);
    } else if (name === 'Char.Tasks') {
      this.tasks = packages.tasksSchema.parse(data);
    } else if (name === 'Comm.Channel.Text') {
      const message = packages.channelTextSchema.safeParse(data).data;
      if (message) this.chat.add(message.text);
    } else if (name === 'Room.Info') {
      const room = packages.roomInfoSchema.safeParse(data).data;
      if (room) this.arrive(room);
    } else if (name.startsWith('Build.')) {
      if (name === 'Build.Areas') this.buildableAreas = packages.areaListSchema.parse(data);
      this.onBuildNotice?.(name, data);
    }
  }

  private arrive(room: packages.RoomInfo): void {
    const moved = room.num !== this.atlas.here?.num;
    this.atlas.arrive(room);
    // The rest of this batch describes the room, and belongs above the next step.
    if (moved) queueMicrotask(() => this.walker.arrived(room.num));
  }

  private send(typed: string, marks: LineMarks, onVerdict?: (verdict: Verdict) => void): void {
    // One character past the limit is enough for the server to refuse it. A longer frame would break the socket.
    const text = typed.slice(0, MAX_LINE_LENGTH + 1);
    const line = this.sent.add(text, marks, this.expected(marks));
    this.linesSent++;
    if (!this.connection.over) this.prompted = false;
    this.connection.send({ type: 'line', text, ...marks }, (verdict) => {
      this.settle(line, verdict);
      onVerdict?.(verdict);
    });
    this.changed();
  }

  private expected({ secret }: LineMarks): Expected {
    if (secret) return 'secret';
    if (!this.character) return 'login';
    return this.asking ? 'answer' : 'command';
  }

  private settle(line: SentLine, verdict: Verdict): void {
    this.sent.settle(line, verdict, this.character !== undefined);
    if (verdict.outcome === 'refused') {
      this.transcript.add(`Not sent: ${previewOf(line)}`, 'unsent');
    } else if (verdict.outcome === 'lost') {
      this.transcript.add(`Perhaps not sent: ${previewOf(line)}`, 'unsent');
    } else {
      this.transcript.add(`${this.prompt}&Y${echoOf(line, verdict)}`, 'echo');
      this.prompt = '';
    }
    this.changed();
  }
}
