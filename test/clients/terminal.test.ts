import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeCertificate, TLS_SETTINGS } from '../support/certificate.ts';
import { PASSWORD } from '../support/game.ts';
import { eventually, gameFolder, startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';

const COLUMNS = 60;
const description =
  'Moonlight falls through seven tall windows upon a floor of worn and ancient flagstones. '.repeat(3);
const area = { rooms: { 1: { name: 'Hall', description } } };

/** A real program on a real pseudo-terminal, which `script` provides. */
class Terminal {
  raw = '';
  private readTo = 0;
  private readonly child;

  constructor(command: string) {
    const env = { PATH: process.env.PATH, HOME: temporaryFolder(), TERM: 'xterm', LANG: 'C.UTF-8' };
    const sized = `stty cols ${COLUMNS} rows 50; exec ${command}`;
    this.child = spawn('script', ['--quiet', '--flush', '--command', sized, '/dev/null'], { env });
    this.child.stdout.setEncoding('utf8').on('data', (text) => (this.raw += text));
    onTestFinished(() => void this.child.kill('SIGKILL'));
  }

  get screen() {
    return stripVTControlCharacters(this.raw);
  }

  expect(pattern: RegExp) {
    // eslint-disable-next-line vitest/no-standalone-expect
    return eventually(() => expect(this.screen.slice(this.readTo)).toMatch(pattern));
  }

  type(line: string, answer: RegExp) {
    this.readTo = this.screen.length;
    this.child.stdin.write(`${line}\r`);
    return this.expect(answer);
  }

  async createCharacter() {
    await this.expect(/your name\?/);
    await this.type('Nick', /\(y\/n\)/);
    await this.type('y', /password:/);
    await this.type(PASSWORD, /again:/);
    await this.type(PASSWORD, /sex/i);
    await this.type('m', /class/i);
    await this.type('warrior', /race/i);
    await this.type('human', /Hall[^]*mv>/);
  }
}

function tintin(script: string, flags = '') {
  const file = join(temporaryFolder(), 'game.tin');
  writeFileSync(file, script.trim());
  return new Terminal(`/usr/games/tt++ -G ${flags} ${file}`);
}

describe.each([
  ['telnet', (port: number) => new Terminal(`telnet 127.0.0.1 ${port}`)],
  ['TinTin++', (port: number) => tintin(`#session game 127.0.0.1 ${port}`)],
  ['TinyFugue', (port: number) => new Terminal(`tf5 -v 127.0.0.1 ${port}`)],
])('%s', (_, start) => {
  test('makes a character with its password hidden, gets wrapped colour, and plays on through a reboot', async () => {
    const server = await startServer({ area });
    const admin = await server.administrator();
    const terminal = start(server.port());
    await terminal.createCharacter();
    expect(terminal.screen).not.toContain(PASSWORD);
    expect(terminal.screen).toMatch(/upon a floor of\s*\n\s*worn/);
    expect(terminal.raw).toMatch(/33m\S*none/);

    await admin.command('reboot');
    await terminal.expect(/rebooted/);
    await terminal.type('say hellp\x7fo', /You say 'hello'/);
    await terminal.type('look', /flagstones[^]*mv>/);
  });
});

test('telnet in character mode is heard, with backspace and UTF-8', async () => {
  const terminal = new Terminal(`telnet 127.0.0.1 ${(await startServer({ area })).port()}`);
  await terminal.createCharacter();
  await terminal.type('\x1d', /telnet>/);
  await terminal.type('mode character', /character/);
  await terminal.type('\rsay caff\x7fé', /You say '.*'/);
  expect(terminal.screen).toContain("You say 'café'");
});

describe('TinTin++', () => {
  test('reads Char.Vitals over TLS', async () => {
    const folder = gameFolder({ area, files: { 'moonkeep.yaml': JSON.stringify({ tls: TLS_SETTINGS }) } });
    makeCertificate(folder, 'localhost');
    const server = await startServer({ folder });
    const terminal = tintin(String.raw`
      #event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
      #event {IAC SB GMCP Char.Vitals IAC SE} {#var v {%0};#showme MOVES=$v[maxmv]}
      #ssl game 127.0.0.1 ${server.port('telnets')}`);
    await terminal.createCharacter();
    await terminal.expect(/MOVES=\d+/);
  });

  test('as a screen reader is spared repeated prompts', async () => {
    const terminal = tintin(`#session game 127.0.0.1 ${(await startServer({ area })).port()}`, '-s');
    await terminal.createCharacter();
    for (const word of ['one', 'two', 'three'])
      await terminal.type(`say ${word}`, new RegExp(`You say '${word}'`));
    expect(terminal.screen.split("You say 'one'")[1]).not.toContain('mv>');
  });
});
