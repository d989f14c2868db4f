import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { constants, inflateSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { PATIENCE_MS } from './eventually.ts';
import { PASSWORD } from './game.ts';

export const OPTION = {
  echo: 1,
  ttype: 24,
  eor: 25,
  naws: 31,
  charset: 42,
  msdp: 69,
  mssp: 70,
  mccp: 86,
  gmcp: 201,
};

/** Telnet commands as strings of bytes, for `send` and for searching `bytes`. */
export const telnet = {
  will: (option: number) => String.fromCharCode(255, 251, option),
  wont: (option: number) => String.fromCharCode(255, 252, option),
  do: (option: number) => String.fromCharCode(255, 253, option),
  dont: (option: number) => String.fromCharCode(255, 254, option),
  sub: (option: number, payload: string) => `\xff\xfa${String.fromCharCode(option)}${payload}\xff\xf0`,
};

/* eslint-disable no-control-regex */
const COMMAND = /\xff\xfa[^]*?\xff\xf0|\xff[\xfb-\xfe][^]|\xff[\xef\xf9]/g;
const COLOUR = /\x1b\[[\d;]*m/g;
/* eslint-enable no-control-regex */
const GAME_PROMPT = /<\d+\/\d+hp[^>]*> /;

const fromUtf8 = (bytes: string) => Buffer.from(bytes, 'latin1').toString();

/** A client on a real socket. Like netcat, it answers no negotiation unless the test does. */
export class TelnetClient {
  closed = false;
  /** As it came off the wire. */
  raw = '';
  private readTo = 0;
  private changed = () => {};

  constructor(readonly socket: Socket) {
    socket.setNoDelay().on('error', () => {});
    socket.on('data', (chunk) => {
      this.raw += chunk.toString('latin1');
      this.changed();
    });
    socket.on('close', () => {
      this.closed = true;
      this.changed();
    });
    onTestFinished(() => void socket.destroy());
  }

  static async connect(port: number) {
    const client = new TelnetClient(connect(port, '127.0.0.1'));
    await once(client.socket, 'connect');
    return client;
  }

  /** All that has come, inflated, one byte to a character. */
  get bytes() {
    const marker = telnet.sub(OPTION.mccp, '');
    const start = this.raw.indexOf(marker) + marker.length;
    if (start < marker.length) return this.raw;
    const compressed = Buffer.from(this.raw.slice(start), 'latin1');
    const { buffer, engine } = inflateSync(compressed, { finishFlush: constants.Z_SYNC_FLUSH, info: true });
    return this.raw.slice(0, start) + buffer.toString('latin1') + this.raw.slice(start + engine.bytesWritten);
  }

  /** All that has come, without commands or colour, and with LF line ends. */
  get text() {
    return fromUtf8(this.bytes.replace(COMMAND, '')).replace(COLOUR, '').replaceAll('\r\n', '\n');
  }

  subnegotiations(option: number) {
    const start = `\xff\xfa${String.fromCharCode(option)}`;
    const commands = this.bytes.match(COMMAND) ?? [];
    return commands
      .filter((command) => command.startsWith(start))
      .map((command) => fromUtf8(command.slice(3, -2)));
  }

  /** The data of each GMCP message of that name so far. */
  gmcp(name: string) {
    const messages = this.subnegotiations(OPTION.gmcp).filter((message) => message.startsWith(`${name} `));
    return messages.map((message) => JSON.parse(message.slice(name.length)));
  }

  send(bytes: string) {
    this.socket.write(bytes, 'latin1');
  }

  sendGmcp(name: string, data: unknown) {
    this.send(telnet.sub(OPTION.gmcp, Buffer.from(`${name} ${JSON.stringify(data)}`).toString('latin1')));
  }

  type(line: string) {
    this.socket.write(`${line}\r\n`);
  }

  async until(done: () => unknown, wanted: unknown = done) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!done()) {
      if (this.closed || Date.now() >= deadline) {
        throw new Error(
          `${this.closed ? 'Closed' : 'Still'} waiting for ${wanted} after:\n${this.text.slice(this.readTo).slice(-2000)}`,
        );
      }
      const timer = setTimeout(() => this.changed(), PATIENCE_MS);
      await new Promise<void>((resolve) => (this.changed = resolve));
      clearTimeout(timer);
    }
  }

  /** Waits for unread text to match, and returns it up to the end of the match. */
  async expect(pattern: string | RegExp) {
    const regex = typeof pattern === 'string' ? new RegExp(pattern.replace(/\W/g, '\\$&')) : pattern;
    await this.until(() => regex.test(this.text.slice(this.readTo)), pattern);
    const unread = this.text.slice(this.readTo);
    const match = regex.exec(unread)!;
    this.readTo += match.index + match[0].length;
    return unread.slice(0, match.index + match[0].length);
  }

  /** Skips what has come so far, types a line, and returns what follows, up to the game's prompt or to `end`. */
  async command(line: string, end: string | RegExp = GAME_PROMPT) {
    this.readTo = this.text.length;
    this.type(line);
    return this.expect(end);
  }

  /** Logs in from the first prompt, making the character if it is new. */
  async login(name: string, { sex = 'm', class: calling = 'warrior', race = 'human' } = {}) {
    await this.expect('name?');
    const isNew = (await this.command(name, /\(y\/n\)|password/)).endsWith('(y/n)');
    if (!isNew) return this.command(PASSWORD);
    await this.command('y', 'password');
    await this.command(PASSWORD, 'password');
    await this.command(PASSWORD, /sex/i);
    await this.command(sex, /class/i);
    await this.command(calling, /race/i);
    return this.command(race);
  }
}
