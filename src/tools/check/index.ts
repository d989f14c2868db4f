/** What `moonkeep check` finds beyond what loading the areas does. */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { packageFile } from '../../base/package-files.ts';
import { formatProblem, type Problem } from '../../base/problem.ts';
import { checkLuaCode } from '../../checks/lua-code.ts';
import { type GameScript, readScripts } from '../../checks/scripts.ts';
import { checkReach, Survey } from '../../checks/survey.ts';
import { checkReferences, checkScriptVnums } from '../../checks/vnums.ts';
import { problemsInPluginFiles, vnumsInPluginSettings } from '../../content/settings/plugins.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { readYamlFile } from '../../content/yaml/file.ts';
import { buildWorld } from '../../game/build-world.ts';
import type { Content } from '../../game/content.ts';
import { tasksIn } from '../../game/tasks.ts';
import { readCatalogues } from '../../lua-files/catalogue.ts';
import { GameScripts } from '../../lua-files/game-scripts.ts';
import { problemAt } from '../../lua-files/indexer.ts';
import { referencesOf } from '../../lua-files/references.ts';
import { Clock } from '../../world/clock.ts';
import { checkFormerIds } from './former-ids.ts';
import { checkPrerequisites } from './prerequisites.ts';
import { unmetNeeds } from './programs.ts';

/** A game folder whose settings and areas have been read. */
interface CheckedGame extends Content {
  folder: string;
  settings: Settings;
}

function checkStartRoom({ settings: { start_room: vnum }, areas }: CheckedGame): Problem[] {
  if (vnum === undefined || areas.some(({ data }) => vnum in data.rooms)) return [];
  return [
    { severity: 'error', file: 'moonkeep.yaml', line: 1, message: `start_room: there is no room ${vnum}` },
  ];
}

function checkPluginVnums({ folder, settings }: CheckedGame, survey: Survey): Problem[] {
  const missing = vnumsInPluginSettings(folder, settings).filter(
    ({ kind, vnum }) => !survey.exists(kind, vnum),
  );
  const file = 'moonkeep.yaml';
  return missing.map(({ path, kind, vnum }) => ({
    severity: 'warning',
    file,
    line: readYamlFile(join(folder, file), z.unknown()).lineOf(path),
    message: `${path.join('.')}: there is no ${kind} ${vnum}`,
  }));
}

/** Such as `rats.LUA`, or the `rats.lua.txt` that Notepad makes. */
function checkTaskFileNames({ folder, settings }: CheckedGame): Problem[] {
  const misnamed = new GameScripts(folder, settings.plugins).withLibrary
    .list('tasks')
    .filter((name) => /\.lua(\.txt)?$/i.test(name) && !name.endsWith('.lua'));
  const message = 'this file is not loaded, because its name does not end in ".lua"';
  return misnamed.map((name) => ({ severity: 'warning', file: `lua/tasks/${name}`, line: 1, message }));
}

/** The first list is of faults in the files themselves, and the second of what they say about the world. */
function checkCatalogues({ folder, settings }: CheckedGame, survey: Survey): [Problem[], Problem[]] {
  const files = new GameScripts(folder, settings.plugins).withLibrary;
  const editions = [...readCatalogues(folder, settings).values()].map((catalogue) => catalogue.refresh());
  const tasks = editions.flatMap(tasksIn);
  const hasFile = (id: string) => files.read(`tasks/${id}.lua`) !== undefined;
  const findings = [
    ...checkReferences(editions.flatMap(referencesOf), survey),
    ...checkPrerequisites(tasks, hasFile),
    ...checkFormerIds(tasks, hasFile),
  ];
  const located = findings.flatMap(({ reference: { file, path }, severity, message }) => {
    const script = editions.find((edition) => edition.files.has(file))?.files.get(file);
    return script ? [{ ...problemAt(file, script, path, message), severity }] : [];
  });
  return [editions.flatMap(({ problems }) => problems), located];
}

function isAsShipped({ file, content }: GameScript): boolean {
  return existsSync(packageFile(file)) && readFileSync(packageFile(file)).equals(content);
}

/** A game that has replaced the starter world's areas is not at fault for still having its scripts. */
function excuseStarterFiles(problems: Problem[], scripts: GameScript[]): Problem[] {
  const troubled = new Set(problems.map(({ file }) => file));
  const starters = new Set(
    scripts.filter((script) => troubled.has(script.file) && isAsShipped(script)).map(({ file }) => file),
  );
  const first = problems.find(({ file }) => starters.has(file));
  if (!first) return problems;
  const message = `${first.message}. These files were written for the starter world, and can be deleted with it: ${[...starters].join(', ')}`;
  return [...problems.filter(({ file }) => !starters.has(file)), { ...first, severity: 'warning', message }];
}

export function checkGame(game: CheckedGame): Problem[] {
  const scripts = readScripts(game.folder, game.areas, game.settings.areas.path);
  const startProblems = checkStartRoom(game);
  const settings = startProblems.length > 0 ? { ...game.settings, start_room: undefined } : game.settings;
  const survey = new Survey(buildWorld(game, settings, new Clock(Date.now, () => {})), game.areas, scripts);
  const [inCatalogues, aboutWorld] = checkCatalogues(game, survey);
  const problems = [
    ...startProblems,
    ...checkReach(game.areas, game.settings.areas.path, survey),
    ...unmetNeeds(game.areas, game.rulebook).map((problem) => ({
      ...problem,
      file: join(settings.areas.path, problem.file),
    })),
    ...checkLuaCode(scripts),
    ...checkTaskFileNames(game),
    ...problemsInPluginFiles(game.folder),
    ...checkPluginVnums(game, survey),
    ...inCatalogues,
    ...excuseStarterFiles(
      [...aboutWorld, ...scripts.flatMap((script) => checkScriptVnums(script, survey))],
      scripts,
    ),
  ];
  // A syntax error in a task is found twice.
  const distinct = new Map(problems.map((problem) => [formatProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}
