import type { Socket } from 'node:net';
import { Allowance } from '../allowance.ts';
import type { ClientInfo } from '../messages.ts';
import { readFairly } from '../read-fairly.ts';
import type { ColourDepth } from '../render/colour.ts';
import { render, type RenderCache } from '../render/render.ts';
import type { Admit, Delivery, Receiver, Transport } from '../transport.ts';
import { encode, END_OF_RECORD, GO_AHEAD, type Bytes } from './codes.ts';
import { LineReader } from './line-reader.ts';
import { Negotiator } from './negotiator.ts';
import type { Peer, Terminal } from './option.ts';
import { Charset } from './options/charset.ts';
import { ECHO } from './options/echo.ts';
import { EOR } from './options/eor.ts';
import { Gmcp } from './options/gmcp.ts';
import { Mccp } from './options/mccp.ts';
import { Msdp } from './options/msdp.ts';
import { Mssp, type ServerStatus } from './options/mssp.ts';
import { Naws } from './options/naws.ts';
import { TerminalType } from './options/ttype.ts';
import { TelnetParser } from './parser.ts';
import { Wire } from './wire.ts';

/** A client that sends more telnet commands than this is dropped. */
const COMMANDS_PER_SECOND = 1000;
/** What nearly every packet holds. It needs neither parsing nor decoding. */
const WHOLE_PLAIN_LINE = /^[ -~]*\r?\n$/;

export interface TelnetServices {
  admit: Admit;
  status(): ServerStatus;
  /** How much of each second may go on one client's input. */
  readingMsPerSecond: number;
  renderer: RenderCache;
}

/** Speaks telnet on one socket. */
export class TelnetTransport implements Transport, Peer {
  readonly terminal: Terminal = { width: 0, depth: 4, encoding: 'utf8', screenReader: false };
  client: ClientInfo;
  private receiver: Receiver | undefined;
  private readonly wire: Wire;
  private readonly negotiator: Negotiator;
  private readonly gmcp = new Gmcp(this, (name, data) => this.receiver?.gmcp(name, data));
  private readonly msdp = new Msdp(this);
  private readonly lines = new LineReader((line) => this.takeLine(line));
  private colour = true;
  private hidden = false;
  /** The client's cursor is behind a prompt, so the next output needs a new line. */
  private atPrompt = false;
  private endOfPrompt = GO_AHEAD;
  /** All that has come so far has been dealt with. */
  private atRest = true;

  constructor(
    private readonly socket: Socket,
    readonly address: string,
    transport: 'telnet' | 'tls',
    private readonly services: TelnetServices,
  ) {
    this.client = { transport, screenReader: false, structured: false };
    this.wire = new Wire(socket);
    const mccp = new Mccp(this, (on) => this.wire.compress(on));
    const mssp = new Mssp(this, services.status);
    this.negotiator = new Negotiator(
      [
        ECHO,
        EOR,
        new TerminalType(this),
        new Naws(this),
        new Charset(this),
        this.gmcp,
        this.msdp,
        mssp,
        mccp,
      ],
      (bytes) => this.send(bytes),
    );
  }

  get backlog(): number {
    return this.socket.writableLength;
  }

  start(): void {
    const { socket, negotiator } = this;
    const commands = new Allowance(COMMANDS_PER_SECOND);
    const parser = new TelnetParser({
      text: (text) => this.lines.feed(text),
      negotiation: (verb, option) => {
        negotiator.negotiate(verb, option);
        this.endOfPrompt = negotiator.isOn(EOR) ? END_OF_RECORD : GO_AHEAD;
        this.reportClient();
      },
      subnegotiation: (option, payload) => negotiator.subnegotiate(option, payload),
      allowCommand: () => {
        if (commands.spend(1) > 0) socket.destroy();
        return !socket.destroyed;
      },
    });
    this.receiver = this.services.admit(this);
    socket.on('close', () => this.receiver?.closed());
    readFairly(socket, this.services.readingMsPerSecond, (bytes) => {
      const text = this.atRest ? bytes.toString('latin1') : '';
      if (WHOLE_PLAIN_LINE.test(text)) return this.takeLine(text.slice(0, text.endsWith('\r\n') ? -2 : -1));
      parser.feed(bytes);
      this.atRest = parser.isBetweenCommands && this.lines.isBetweenLines;
      this.flush();
    });
  }

  deliver(message: Delivery): void {
    switch (message.type) {
      case 'output':
        return this.show(message.text, message.prompt);
      case 'secret':
        this.hidden = message.hidden;
        return this.negotiator.request(ECHO, message.hidden);
      case 'gmcp':
        if (this.negotiator.isOn(this.gmcp)) this.gmcp.send(message.name, message.data, this.depth);
        if (this.negotiator.isOn(this.msdp)) this.msdp.update(message.name, message.data);
        return;
      case 'preferences':
        this.colour = message.colour;
    }
  }

  flush(): void {
    this.wire.flush();
  }

  close(): void {
    this.wire.close();
  }

  send(bytes: Bytes): void {
    this.wire.send(bytes);
  }

  learn(facts: Partial<Terminal>): void {
    Object.assign(this.terminal, facts);
    if (facts.encoding) this.lines.setEncoding(facts.encoding);
    this.reportClient();
  }

  private get depth(): ColourDepth {
    return this.colour ? this.terminal.depth : 0;
  }

  private get width(): number {
    return this.terminal.screenReader ? 0 : this.terminal.width;
  }

  private show(text: string, prompt: string | undefined): void {
    const { depth } = this;
    const shown = (this.atPrompt ? '\r\n' : '') + this.services.renderer.render(text, depth, this.width);
    this.atPrompt = Boolean(prompt);
    const { encoding } = this.terminal;
    if (prompt === undefined) this.send(encode(shown, encoding));
    else this.send(encode(shown, encoding) + encode(render(prompt, depth), encoding) + this.endOfPrompt);
  }

  private takeLine(line: string): void {
    // A client that hides typing does not show the Enter either.
    if (!this.hidden) this.atPrompt = false;
    this.receiver?.line(line);
  }

  private reportClient(): void {
    const { name, height, screenReader, requested } = this.terminal;
    const structured = this.negotiator.isOn(this.gmcp) || this.negotiator.isOn(this.msdp);
    const width = this.width || undefined;
    const { transport } = this.client;
    const client = { transport, screenReader, structured, requested, name, height, width };
    if (JSON.stringify(client) === JSON.stringify(this.client)) return;
    this.client = client;
    this.receiver?.clientChanged();
  }
}
