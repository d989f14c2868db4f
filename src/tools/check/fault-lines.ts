/** Finds the line that a builder should look at, for a failure that a running game has reported. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { Problem } from '../../base/problem.ts';
import type { GameScript } from '../../checks/scripts.ts';
import { readYamlFile } from '../../content/yaml/file.ts';
import { entryOf } from '../../lint/api.ts';
import { isCall, rangeOf } from '../../lint/syntax.ts';
import type { Tree } from '../../lint/tree.ts';
import type { TestedGame } from '../testing/scratch-game.ts';

const SETTINGS = 'moonkeep.yaml';
/** Lua's `file:line:`, at the start of a message or of a line of its traceback. */
const PLACE = /^\t?([^\t\n]+?):(\d+): ?/gm;

const PLACES_FIRST = /^(?:\S[^:]*\.(?:lua|ya?ml):\d+: )+/i;

/** The words in quotes and the numbers, but not what is merely suggested. */
function cluesIn(message: string): string[] {
  const [complaint = ''] = message.split(/ Did you mean| It has |; usage:/);
  return Array.from(
    complaint.matchAll(/'([^']+)'|"([^"]+)"|\b(\d+)\b/g),
    (clue) => clue[1] ?? clue[2] ?? clue[0],
  );
}

/** Lua blames the first line of a call, which may be a whole state machine. The last clue that is written in it is nearer. */
function lineOfClue(tree: Tree, line: number, message: string): number {
  const call = tree.nodes.find((node) => isCall(node) && node.loc?.start.line === line);
  if (!call) return line;
  const [from, to] = rangeOf(call);
  const written = tree.nodes.filter((node) => {
    const isData = node.type.endsWith('Literal') || node.type === 'TableKeyString';
    if (!isData || rangeOf(node)[0] < from || rangeOf(node)[1] > to) return false;
    // The functions that a call is given have not run.
    const outer = [...tree.around(node)];
    return !outer.slice(0, outer.indexOf(call)).some(({ type }) => type === 'FunctionDeclaration');
  });
  for (const clue of cluesIn(message).reverse()) {
    const [node] = written
      .filter(
        (each) =>
          clue ===
          (each.type === 'TableKeyString'
            ? each.key.name
            : String(tree.stringOf(each) ?? tree.numberOf(each))),
      )
      .sort((one, other) => rangeOf(one)[0] - rangeOf(other)[0]);
    if (node?.loc) return node.loc.start.line;
  }
  return line;
}

/** A packaged plug-in can be at fault only in its settings. The clues that are keys there lead to the line. */
function inSettings(
  { folder, settings }: TestedGame,
  plugin: string,
  message: string,
): Omit<Problem, 'severity'> {
  const path = ['plugins', plugin];
  const holds = (value: unknown): value is Record<string, unknown> =>
    typeof value === 'object' && value !== null;
  let part: unknown = settings.plugins[plugin];
  for (const clue of cluesIn(message)) {
    if (!holds(part)) break;
    const outer = part;
    const via =
      clue in outer ? [] : Object.keys(outer).filter((key) => holds(outer[key]) && clue in outer[key]);
    if (!(clue in outer) && via.length === 0) continue;
    for (const key of [...via.slice(0, 1), clue]) {
      path.push(key);
      part = holds(part) ? entryOf(part, key) : undefined;
    }
  }
  const file = join(folder, SETTINGS);
  const line = existsSync(file) ? readYamlFile(file, z.unknown()).lineOf(path) : 1;
  return { file: SETTINGS, line, message: `plugins.${plugin}: ${message}` };
}

export function placeFault(
  logged: string,
  game: TestedGame,
  scripts: GameScript[],
): Omit<Problem, 'severity'> {
  const scriptCalled = (name: string | undefined) =>
    scripts.find(({ file, role, area }) =>
      role === 'area' ? area?.scriptSource?.file === name : file === name || `../${file}` === name,
    );
  // A report on saving tells of a failure in the middle of a line.
  const report = logged.replace(/: (?=\.\.\/lua\/)/, ':\n');
  const [told = ''] = report.split('\nstack traceback:');
  // What comes before the message is headings, each of which ends with a colon.
  const lines = told.split('\n');
  const said = lines.find((line) => PLACES_FIRST.test(line) || !/^$|:( \(in .*\))?$/.test(line)) ?? told;
  const message = said.replace(PLACES_FIRST, '').replace(/:$/, '');

  for (const [, name, line] of report.matchAll(PLACE)) {
    const script = scriptCalled(name);
    if (!script) continue;
    const { file, tree, firstLine } = script;
    const within = Number(line) - firstLine + 1;
    return { file, line: (tree ? lineOfClue(tree, within, message) : within) + firstLine - 1, message };
  }
  const plugin = /plug-in (\S+?)(?: failed|\))/.exec(told)?.[1];
  if (plugin) return inSettings(game, plugin, message);
  const area = game.content.areas.find(({ file }) => told.startsWith(`A script of ${file} `));
  if (area)
    return { file: join(game.settings.areas.path, area.scriptSource?.file ?? area.file), line: 1, message };
  const startup = told.startsWith('A script of the MUD ') ? 'startup_mud' : 'startup';
  return { file: `lua/${startup}.lua`, line: 1, message };
}
