import type { LineMarks, Verdict } from '../../net/messages.ts';
import { type Delivery, MAX_LINE_LENGTH } from '../../net/transport.ts';
import type { AreaEntry } from '../../building/protocol.ts';
import { type Mark, withoutMarks } from '../../text/marks.ts';
import type { PageNotices, PageRequests } from '../page-packages.ts';
import { type Ending, HOLD_MS } from '../protocol.ts';
import { Atlas } from './atlas.ts';
import { Connection, type ConnectionListener } from './connection.ts';
import { Observable } from './observable.ts';
import * as packages from './packages.ts';
import { Scrollback } from './scrollback.ts';
import { echoOf, type Expected, previewOf, type SentLine, SentLines } from './sent-lines.ts';
import { Sheet } from './sheet.ts';

/** For the others, the game's last words say why. */
const ENDINGS: Partial<Record<Ending, string>> = {
  replaced: 'This session has been continued in another tab.',
  expired: `The session has ended because this page was away too long. The game waits ${HOLD_MS.dropped / 60_000} minutes for a dropped connection.`,
  restarted: 'The session has ended because the server was restarted.',
};

/** Why what is being typed must not be shown: the game has asked for a `secret`, or it is `ahead` of such a question. */
export type Cover = 'secret' | 'ahead' | undefined;

/** The things that were clicked and where they are on the screen, and in time what can be done with them. */
export interface Menu {
  things: number[];
  anchor: DOMRect;
  answer?: PageNotices['Page.Choices'];
}

/** All that the page knows of the game, and the ways in which it can act. */
export class Game extends Observable implements ConnectionListener {
  readonly connection = new Connection(this);
  readonly transcript = new Scrollback();
  readonly chat = new Scrollback();
  readonly sent = new SentLines();
  atlas = this.newAtlas();
  sheet = new Sheet();
  commands: PageNotices['Page.Commands'] = { digest: '', forms: [] };
  menu?: Menu;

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
  buildableAreas: AreaEntry[] = [];
  /** Set by the map editor while it is open. */
  onBuildNotice?: (name: string, data: unknown) => void;

  get character(): packages.CharacterStatus | undefined {
    return this.sheet.status;
  }

  get cover(): Cover {
    if (this.secret) return 'secret';
    return (this.character ? this.sent.foreseesSecret : !this.prompted) ? 'ahead' : undefined;
  }

  /** `cover` is what the line was typed under. */
  type(line: string, cover: Cover): void {
    this.send(line, { secret: cover === 'secret', ahead: cover === 'ahead' || !this.prompted });
  }

  click(command: string): void {
    this.send(command, { clicked: true });
  }

  /** With `room`, only from there. A walk of one step opens a door that is in the way. */
  takeExit(direction: string, room?: number): void {
    const isShut = this.atlas.here?.exits.some(
      (exit) => exit.direction === direction && exit.door === 'shut',
    );
    this.send(isShut ? `run ${direction}` : direction, { clicked: true, room });
  }

  /** The game finds the way, from wherever the character is when it hears. */
  walkTo(vnum: number, name: string): void {
    this.send(`run #${vnum}`, { clicked: true }, `run to ${name || 'somewhere new'}`);
  }

  readonly follow = (mark: Mark, element: Element): void => {
    if ('command' in mark) return this.click(mark.command);
    if ('exit' in mark) return this.takeExit(mark.exit, mark.room);
    if (this.connection.over) return;
    this.menu = { things: mark.things, anchor: element.getBoundingClientRect() };
    this.request('Page.Choices', mark.things);
    this.changed();
  };

  closeMenu(): void {
    this.menu = undefined;
    this.changed();
  }

  /** Scripts add and remove commands at any time, and some work only in their own area. */
  refreshCommands(): void {
    if (this.character) this.request('Page.Commands', this.commands.digest);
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
    this.sheet = new Sheet();
    this.buildableAreas = [];
    this.atlas = this.newAtlas();
  }

  missed(left: Delivery[], isNew: boolean): void {
    if (!isNew) this.note('Some text was lost while you were away.');
    for (const delivery of left) {
      const chat = delivery.type === 'gmcp' && packages.channelTextSchema.safeParse(delivery.data).data;
      if (!isNew && chat && chat.channel === 'tell') this.transcript.add(withoutMarks(chat.text));
      this.delivered(delivery);
    }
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
    this.menu = undefined;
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
    if (name === 'Comm.Channel.Text') {
      const message = packages.channelTextSchema.safeParse(data).data;
      if (message) this.chat.add(message.text);
      if (message?.receipt) this.request('Page.Heard', message.receipt);
    } else if (name === 'Page.Here') {
      this.arrive(data as PageNotices[typeof name]);
    } else if (name === 'Page.Map') {
      this.atlas.replace(data as PageNotices[typeof name]);
    } else if (name === 'Page.Commands') {
      this.commands = data as PageNotices[typeof name];
    } else if (name === 'Page.Choices') {
      const answer = data as PageNotices[typeof name];
      if (this.menu?.things.join() === answer.things.join()) this.menu = { ...this.menu, answer };
    } else if (name.startsWith('Build.')) {
      if (name === 'Build.Areas') this.buildableAreas = packages.areaListSchema.parse(data);
      this.onBuildNotice?.(name, data);
    } else {
      this.sheet.receive(name, data);
    }
  }

  private arrive(here: PageNotices['Page.Here']): void {
    if (this.commands.digest === '' || (here.room && here.room.area !== this.atlas.lastSeen?.area))
      this.request('Page.Commands', this.commands.digest);
    // Its choices were for another place, or for the game before a reboot.
    if (this.menu?.answer) this.menu = undefined;
    this.atlas.arrive(here);
  }

  private newAtlas(): Atlas {
    return new Atlas(() => this.request('Page.Map', null));
  }

  private request<Name extends keyof PageRequests>(name: Name, data: PageRequests[Name]): void {
    this.connection.send({ type: 'gmcp', name, data }, () => {});
  }

  private send(typed: string, marks: LineMarks, shown?: string): void {
    // One character past the limit is enough for the server to refuse it. A longer frame would break the socket.
    const text = typed.slice(0, MAX_LINE_LENGTH + 1);
    const line = this.sent.add(shown ?? text, marks, this.expected(marks));
    this.linesSent++;
    if (!this.connection.over) this.prompted = false;
    this.connection.send({ type: 'line', text, ...marks }, (verdict) => this.settle(line, verdict));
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
