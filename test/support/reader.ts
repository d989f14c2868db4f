/**
 * Follows a page of Markdown as its reader would, with a game called mygame.
 * A block whose first line is a comment that names a file is saved there, or added to its end if the comment says so.
 * In a text block, "$" is the shell, ">" is Ann, the administrator, and "Bea>" is Bea. A line such as "(2 seconds pass)"
 * is one of `happenings`. Other lines are parts of the answer to the last of these.
 */
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { loadSettings } from '../../src/content/settings/load.ts';
import { runVerb } from './cli.ts';
import { startGame, type TestConnection, type TestGame } from './game.ts';
import { temporaryFolder } from './temporary.ts';

const FILE_COMMENT = /^(?:--|#|\*) ([\w/-]+\.(?:lua|yaml|are))(, at the end)?\n/;
const COMMAND = /^(\$|\w*>)(?: (.*))?$/;
const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

export class Reader {
  folder: string;
  game: TestGame | undefined;
  /** Each that has been started. */
  readonly games: TestGame[] = [];
  linesChecked = 0;
  protected readonly players = new Map<string, TestConnection>();
  /** They log in as the game starts. Others do so when they first type. */
  protected bystanders = ['Bea'];
  /** Each gives the answer. */
  protected readonly happenings: [RegExp, (...parts: string[]) => string | Promise<string>][] = [
    [/^\((\d+) seconds pass\)$/, (seconds) => (this.game!.pass(4 * Number(seconds)), this.typist!.read())],
  ];
  protected typist: TestConnection | undefined;

  constructor(readonly cwd = temporaryFolder()) {
    this.folder = join(cwd, 'mygame');
  }

  async follow(page: string) {
    for (const [, language, body] of page.matchAll(/^```(\w*)\n(.*?)^```/gms)) {
      if (FILE_COMMENT.test(body!)) this.save(body!);
      if (language !== 'text') continue;
      let [cause, answer] = ['', ''];
      for (const line of body!.split('\n').filter(Boolean)) {
        const acting = this.act(line);
        if (acting === undefined) {
          expect.soft(oneLine(answer), cause).toContain(oneLine(line));
          this.linesChecked++;
        } else {
          [cause, answer] = [line, await acting];
          expect.soft(answer, line).not.toMatch(/^Huh\?/);
        }
      }
    }
  }

  async shell(line: string) {
    const [program, ...args] = line.split(' ');
    if (program === 'cat') return readFileSync(join(this.cwd, args[0]!), 'utf8');
    const { stdout, stderr } = await runVerb(args, { cwd: this.cwd });
    return stdout + stderr;
  }

  async stop() {
    await this.game?.stop();
    this.game = undefined;
    this.players.clear();
    return '';
  }

  protected settings() {
    const { plugins, start_room, rules } = loadSettings(this.folder);
    return { plugins, start_room, rules };
  }

  /** The game runs from the first line that is typed, and has read every file that was saved before that. */
  protected async running() {
    if (this.game) return this.game;
    this.game = startGame({ folder: this.folder, settings: this.settings() });
    this.games.push(this.game);
    const ann = await this.playing('Ann');
    const { code } = this.game.game.claim;
    if (code) ann.type(`claim ${code}`);
    for (const name of this.bystanders) await this.playing(name);
    return this.game;
  }

  protected async playing(name: string): Promise<TestConnection> {
    const game = await this.running();
    if (!this.players.has(name)) this.players.set(name, await game.login(name));
    return this.players.get(name)!;
  }

  private act(line: string) {
    for (const [pattern, happen] of this.happenings) {
      const match = pattern.exec(line);
      if (match) return happen(...match.slice(1));
    }
    const [, prompt, typed = ''] = COMMAND.exec(line) ?? [];
    if (!prompt) return undefined;
    return prompt === '$' ? this.shell(typed) : this.type(prompt.slice(0, -1) || 'Ann', typed);
  }

  private async type(name: string, line: string) {
    const player = (this.typist = await this.playing(name));
    if (line === 'reboot') return this.stop();
    if (line !== 'quit') return player.type(line) + player.prompt;
    this.players.delete(name);
    return player.answer(line);
  }

  private save(text: string) {
    const [, file, atEnd] = FILE_COMMENT.exec(text)!;
    const path = join(file!.endsWith('.are') ? this.cwd : this.folder, file!);
    mkdirSync(dirname(path), { recursive: true });
    (atEnd ? appendFileSync : writeFileSync)(path, text);
  }
}
