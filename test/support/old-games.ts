import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/base/package-files.ts';
import { loadSettings } from '../../src/content/settings/load.ts';
import { OldTree } from '../../src/import/game/tree.ts';
import { moveGame } from '../../src/tools/moving/move.ts';
import { startGame } from './game.ts';
import { temporaryFolder } from './temporary.ts';

const OLD_PASSWORDS = { Brannoc: 'Saltmarsh9', Ysolde: 'tide and time', Corwen: 'Lighthouse77' };
/** In seconds: a month after a test's game begins. */
const SOON = Date.UTC(2030, 1, 1) / 1000;

/** A copy of a game in test/fixtures/old-games, and a game folder to move it into. */
export function oldGame(name: 'smaugfuss' | 'rom', files: Record<string, string> = {}) {
  const root = temporaryFolder(files);
  cpSync(packageFile(`test/fixtures/old-games/${name}`), root, { recursive: true, force: false });
  const folder = temporaryFolder({ 'moonkeep.yaml': 'passwords: { cost: 4 }\nplugins:\n  clans:\n' });
  const read = (path) => readFileSync(join(root, path), 'latin1');
  const write = (path, text) => writeFileSync(join(root, path), text, 'latin1');
  function edit(path, from, to) {
    if (read(path).replace(from, to) === read(path)) throw new Error(`${path} has no ${from}`);
    write(path, read(path).replace(from, to));
  }
  // What was to expire in the real servers' time must not have yet.
  for (const path of ['system/ban.lst', 'notes/General', 'notes/Personal'])
    if (existsSync(join(root, path)))
      write(path, read(path).replace(/(?<=Expire +|^65 \d+ )\d+/gm, `${SOON}`));

  async function move(options = {}) {
    const [tree, settings] = [new OldTree(root, 'utf-8'), loadSettings(folder)];
    const now = Date.UTC(2029, 11, 1);
    return (await moveGame({ tree, folder, settings, now, onPhase: () => () => {}, ...options })).text();
  }
  return {
    root,
    folder,
    read,
    write,
    edit,
    move,
    start: () => startGame({ folder, settings: loadSettings(folder) }),
  };
}

/** What the password brought is left to be read. */
export async function returnAs(game, name, password = OLD_PASSWORDS[name], address?) {
  const connection = game.connect({}, address);
  connection.name = name;
  await connection.answer(name);
  connection.markup = await connection.answer(password);
  return connection;
}
