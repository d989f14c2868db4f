/**
 * Follows each guide of docs/ as a reader would, in a new game called mygame.
 * A block whose first line is a comment that names a file is saved there, or added to its end if the comment says so.
 * In a text block, "$" is the shell, ">" is the administrator and "Bea>" is Bea. Other lines are parts of the answer,
 * which goes on after a line such as "(2 seconds pass)".
 */
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { packageFile } from '../src/base/package-files.ts';
import { createProgram } from '../src/cli/program.ts';
import { loadSettings } from '../src/content/settings/load.ts';
import { startGame, type TestConnection, type TestGame } from './support/game.ts';
import { temporaryFolder } from './support/temporary.ts';

const GUIDES = [
  'first-quest',
  'tasks',
  'checking',
  'testing-quests',
  'state-machines',
  'building',
  'areas',
  'flags',
  'importing',
  'forks',
  'mud-programs',
  'maps',
  'game-data',
  'lua-runtime',
  'scripting',
  'area-scripts',
  'instances',
  'items',
  'plugins',
  'rules',
  'clans',
  'post',
  'absent-players',
  'script-powers',
  'script-limits',
];
const FILE_COMMENT = /^(?:--|#|\*) ([\w/-]+\.(?:lua|yaml|are))(, at the end)?\n/;
const COMMAND = /^(\$|\w*>)(?: (.*))?$/;
const PAUSE = /^\((\d+) seconds pass\)$/;
const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

async function printedBy(action: () => Promise<unknown>) {
  const lines: string[] = [];
  const spies = (['log', 'error'] as const).map((stream) =>
    vi.spyOn(console, stream).mockImplementation((line) => lines.push(line)),
  );
  await action().finally(() => spies.forEach((spy) => spy.mockRestore()));
  return lines.join('\n');
}

class Reader {
  private readonly cwd = temporaryFolder();
  private readonly folder = join(this.cwd, 'mygame');
  private readonly players = new Map<string, TestConnection>();
  private game: TestGame | undefined;
  private typist: TestConnection | undefined;

  save(text: string) {
    const [, file, atEnd] = FILE_COMMENT.exec(text)!;
    const path = join(file!.endsWith('.are') ? this.cwd : this.folder, file!);
    mkdirSync(dirname(path), { recursive: true });
    (atEnd ? appendFileSync : writeFileSync)(path, text);
  }

  /** The verbs run in this process, which is spared a start for each. */
  async shell(line: string) {
    const [program, ...args] = line.split(' ');
    if (program === 'cat') return readFileSync(join(this.cwd, args[0]!), 'utf8');
    const home = process.cwd();
    process.chdir(this.cwd);
    try {
      return await printedBy(() => createProgram().parseAsync(args, { from: 'user' }));
    } finally {
      process.chdir(home);
      process.exitCode = undefined;
    }
  }

  /** The game runs from the first line that is typed, and has read every file that was saved before that. */
  async type(name: string, line: string) {
    this.game ??= startGame({
      folder: this.folder,
      settings: { plugins: loadSettings(this.folder).plugins },
    });
    if (line === 'reboot') {
      this.game = await this.game.restart();
      this.players.clear();
      return '';
    }
    for (const who of ['Ann', 'Bea']) {
      if (this.players.has(who)) continue;
      const player = await this.game.login(who);
      const { code } = this.game.game.claim;
      if (who === 'Ann' && code) player.type(`claim ${code}`);
      this.players.set(who, player);
    }
    const player = (this.typist = this.players.get(name)!);
    player.read();
    return player.type(line) + player.prompt;
  }

  /** Gives what whoever typed last sees meanwhile. */
  wait(seconds: number) {
    this.game!.pass(4 * seconds);
    return this.typist!.read();
  }
}

/* eslint-disable vitest/no-conditional-expect -- `linesChecked` shows that they ran */
test.each(GUIDES)('%s.md works as it is written', async (guide) => {
  const page = readFileSync(packageFile(`docs/${guide}.md`), 'utf8');
  const reader = new Reader();
  await reader.shell('moonkeep init mygame');
  let linesChecked = 0;
  for (const [, language, body] of page.matchAll(/^```(\w*)\n(.*?)^```/gms)) {
    if (FILE_COMMENT.test(body!)) reader.save(body!);
    if (language !== 'text') continue;
    let answer = '';
    for (const line of body!.split('\n').filter(Boolean)) {
      const [, prompt, typed = ''] = COMMAND.exec(line) ?? [];
      const [, seconds] = PAUSE.exec(line) ?? [];
      if (seconds) answer = reader.wait(Number(seconds));
      else if (prompt) {
        answer = await (prompt === '$'
          ? reader.shell(typed)
          : reader.type(prompt.slice(0, -1) || 'Ann', typed));
        expect.soft(answer, line).not.toMatch(/^Huh\?/);
      } else {
        expect.soft(oneLine(answer)).toContain(oneLine(line));
        linesChecked++;
      }
    }
  }
  expect(linesChecked).toBeGreaterThan(0);
});
