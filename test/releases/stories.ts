/** Each release has a story here of what it newly stores, and a fixture of the folders that it left after all so far. */
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { packageFile } from '../../src/base/package-files.ts';
import { startWatchdog } from '../../src/game/process/watchdog.ts';
import { startWriterThread } from '../../src/store/write-queue.ts';
import { eventually } from '../support/eventually.ts';
import { TestGame } from '../support/game.ts';
import { returnAs } from '../support/old-games.ts';
import { Reader } from '../support/reader.ts';
import { settle } from '../support/store.ts';
import { temporaryFolder } from '../support/temporary.ts';

const byVersion = new Intl.Collator('en', { numeric: true }).compare;

function versionsIn(folder: string, ending: string) {
  const files = readdirSync(packageFile(folder)).filter((file) => file.endsWith(ending));
  return files.map((file) => basename(file, ending)).sort(byVersion);
}

export const RELEASES = versionsIn('test/fixtures/releases', '.tar.gz');
export const fixtureOf = (release: string) => packageFile(`test/fixtures/releases/${release}.tar.gz`);

export function unpack(release: string) {
  const folder = temporaryFolder();
  execFileSync('tar', ['-xzf', fixtureOf(release), '-C', folder]);
  return folder;
}

export class StoryReader extends Reader {
  /** The endpoint `herald`, which takes no post, so that each stays in the outbox. */
  private readonly herald = createServer((_request, response) => response.writeHead(503).end());

  constructor(cwd?: string) {
    super(cwd);
    this.bystanders = [];
    onTestFinished(() => void this.herald.close());
    this.happenings.push(
      [/^\((\w+) logs in(?: with (.*))?\)$/, (name, password) => this.logIn(name, password)],
      [/^\((\w+)'s editor asks (.*)\)$/, (name, request) => this.askAsEditor(name, request)],
      [/^\(the answer ends in "(.*)"\)$/, (text) => this.awaitAnswer(text)],
      [/^\((\S+) is edited from (".*") to (".*")\)$/, (file, from, to) => this.edit(file, from, to)],
      [/^\((\S+) is at hand\)$/, (fixture) => this.fetch(fixture)],
      [/^\(the game hangs in (.*)\)$/, (label) => this.hang(label)],
      [/^\(the game stops dead\)$/, () => this.crash()],
      [/^\(the game is (\w+)\)$/, (name) => ((this.folder = join(this.cwd, name)), this.stop())],
    );
  }

  /** Follows that part of each story, up to the release's own. */
  async followStories(part: 'Played' | 'Found', release: string) {
    if (!this.herald.listening) await once(this.herald.listen(0, '127.0.0.1'), 'listening');
    for (const version of versionsIn('test/releases', '.md')) {
      if (byVersion(version, release) > 0) break;
      const story = readFileSync(packageFile(`test/releases/${version}.md`), 'utf8');
      this.folder = join(this.cwd, 'mygame');
      await this.follow(story.split(/^## /m).find((section) => section.startsWith(part))!);
    }
  }

  protected override settings() {
    const { port } = this.herald.address() as AddressInfo;
    return { ...super.settings(), endpoints: { herald: `http://127.0.0.1:${port}` } };
  }

  private async logIn(name: string, password?: string) {
    const game = await this.running();
    const player = await (password ? returnAs(game, name, password) : game.login(name));
    this.players.set(name, player);
    return player.read();
  }

  private async askAsEditor(name: string, request: string) {
    const { id, messages } = await this.playing(name);
    const { sessions } = this.game!.game;
    messages.length = 0;
    sessions.receive([
      { type: 'client', id, client: { transport: 'telnet', screenReader: false, structured: true } },
      { type: 'gmcp', id, name: 'Build.Request', data: JSON.parse(request) },
    ]);
    return eventually(() => {
      sessions.flush();
      return JSON.stringify(messages.find((one) => one.type === 'gmcp' && one.name === 'Build.Reply')!.data);
    });
  }

  private async awaitAnswer(text: string) {
    let answer = '';
    await eventually(() => expect((answer += this.typist!.read())).toContain(text));
    return answer;
  }

  private edit(file: string, from: string, to: string) {
    const text = readFileSync(join(this.cwd, file), 'latin1');
    expect(text).toContain(JSON.parse(from));
    writeFileSync(join(this.cwd, file), text.replace(JSON.parse(from), JSON.parse(to)), 'latin1');
    return '';
  }

  private fetch(fixture: string) {
    cpSync(packageFile(`test/fixtures/${fixture}`), join(this.cwd, basename(fixture)), { recursive: true });
    return '';
  }

  /** No script can really hang a game, so this leaves the note that the watchdog would, for the next start to find. */
  private async hang(label: string) {
    await this.stop();
    writeFileSync(join(this.folder, 'players/running-script.txt'), label);
    await new TestGame(this.folder, this.settings(), {
      watchdog: startWatchdog(this.folder, startWriterThread()),
    }).stop();
    return '';
  }

  /** Leaves the files as they are while the game runs. */
  private async crash() {
    const [players, copy] = [join(this.folder, 'players'), join(this.cwd, 'players')];
    await settle(this.game!);
    cpSync(players, copy, { recursive: true, filter: (path) => !/(\.lock|-shm|\.new)$/.test(path) });
    await this.stop();
    rmSync(players, { recursive: true });
    renameSync(copy, players);
    return '';
  }
}
