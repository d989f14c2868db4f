/** What `moonkeep check` finds beyond what loading the areas does. */
import { join } from 'node:path';
import * as z from 'zod';
import { formatProblem, isError, type Problem } from '../../base/problem.ts';
import { checkBalance, rewardOutOfLine } from '../../checks/balance.ts';
import { directoryOf } from '../../checks/directory.ts';
import { checkLuaCode } from '../../checks/lua-code.ts';
import { checkOversights } from '../../checks/oversights.ts';
import { readInSetting, type ReadScript } from '../../checks/readings.ts';
import { readScripts } from '../../checks/scripts.ts';
import { checkReach, numbersConjured, Survey } from '../../checks/survey.ts';
import { checkReferences, type ReferenceProblem } from '../../checks/vnums.ts';
import { problemsInPluginFiles, vnumsInPluginSettings } from '../../content/settings/plugins.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { readYamlFile } from '../../content/yaml/file.ts';
import { buildWorld } from '../../game/build-world.ts';
import type { Content } from '../../game/content.ts';
import { AreaFiles } from '../../lua-files/area-files.ts';
import { type Edition, readCatalogues } from '../../lua-files/catalogue.ts';
import { GameScripts } from '../../lua-files/game-scripts.ts';
import { problemAt } from '../../lua-files/indexer.ts';
import { referencesOf } from '../../lua-files/references.ts';
import { tasksIn } from '../../lua-files/tasks.ts';
import { startWriterThread } from '../../store/write-queue.ts';
import { Compiler } from '../../vm/index.ts';
import { Clock } from '../../world/clock.ts';
import type { World } from '../../world/world.ts';
import type { TestedGame } from '../testing/scratch-game.ts';
import { meantForFaults } from '../testing/walk/meant-for.ts';
import { checkAbilityCalls, checkCommands } from './loaded-names.ts';
import { checkFormerIds, checkPrerequisites } from './between-tasks.ts';
import { unmetNeeds } from './program-needs.ts';
import { loadScripts } from './loading.ts';
import { excuseStarterFiles, excuseStarterSettings } from './starter-files.ts';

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

/** A game that starts in one family's area and follows another's rules should say that it means to. */
function checkRules({ settings }: CheckedGame, { rules, startRoom }: World): Problem[] {
  const { family } = startRoom.area.data;
  if (settings.rules || family === rules) return [];
  const message = `the game follows the rules of ${rules}, but starts in an area of ${family}. Write "rules: ${rules}" to keep them, or "rules: ${family}"`;
  return [{ severity: 'warning', file: 'moonkeep.yaml', line: 1, message }];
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

/** Such as `rats.LUA`, or the `rats.lua.txt` that Notepad makes; or those that a renamed area has left behind. */
function checkTaskFileNames({ folder, settings }: CheckedGame): Problem[] {
  const ofGame = new GameScripts(folder, settings.plugins).withLibrary.list('tasks');
  const ofAreas = new AreaFiles(folder, settings.areas.path).taskFolders();
  const warning = (file: string, message: string): Problem => ({
    severity: 'warning',
    file,
    line: 1,
    message,
  });
  return [{ path: 'lua/tasks', names: ofGame, hasOwner: true }, ...ofAreas].flatMap(
    ({ path, names, hasOwner }) =>
      names
        .filter((name) => /\.lua(\.txt)?$/i.test(name))
        .flatMap((name) => {
          const why = !hasOwner
            ? 'no area has the name of its folder'
            : !name.endsWith('.lua') && 'its name does not end in ".lua"';
          return why ? warning(`${path}/${name}`, `this file is not loaded, because ${why}`) : [];
        }),
  );
}

const inAreasFolder = ({ settings }: CheckedGame, problems: Problem[]) =>
  problems.map((problem) => ({ ...problem, file: join(settings.areas.path, problem.file) }));

function located(findings: ReferenceProblem[], editions: Edition[]): Problem[] {
  return findings.flatMap(({ reference: { file, path }, severity, message }) => {
    const script = editions.find((edition) => edition.files.has(file))?.files.get(file);
    return script ? [{ ...problemAt(file, script, path, message), severity }] : [];
  });
}

/** What tasks and places say about the world, and about one another. */
function checkCatalogues(
  { folder, settings }: CheckedGame,
  editions: Edition[],
  survey: Survey,
): ReferenceProblem[] {
  const files = new GameScripts(folder, settings.plugins).withLibrary;
  const tasks = editions.flatMap(tasksIn);
  const hasFile = (id: string) => files.read(`tasks/${id}.lua`) !== undefined;
  const objectOf = (vnum: number) => survey.world.objectPrototypes.get(vnum)?.data;
  // Experience and gold are worth something else under another server's rules.
  const weighed = survey.world.rules === 'moonkeep' ? tasks : [];
  return [
    ...checkReferences(editions.flatMap(referencesOf), survey),
    ...checkPrerequisites(tasks, hasFile),
    ...checkFormerIds(tasks, hasFile),
    ...tasks.flatMap((task) =>
      meantForFaults(task, survey.world.rulebook).map(({ path, message }): ReferenceProblem => ({
        severity: 'error',
        reference: { file: task.file, path },
        message,
      })),
    ),
    ...weighed.flatMap((task) =>
      rewardOutOfLine(task, objectOf).map(({ path, message }): ReferenceProblem => ({
        severity: 'warning',
        reference: { file: task.file, path },
        message,
      })),
    ),
  ];
}

/** What the files show without being run. */
function readFiles(game: CheckedGame, catalogues = readCatalogues(game.folder, game.settings)) {
  const startProblems = checkStartRoom(game);
  const settings = startProblems.length > 0 ? { ...game.settings, start_room: undefined } : game.settings;
  const world = buildWorld(game, settings, new Clock(Date.now, () => {}));
  const parsed = readScripts(game.folder, game.areas, settings.areas.path);
  const scripts = readInSetting(parsed, directoryOf(world, settings), game.rulebook);
  const survey = new Survey(world, game.areas, scripts.flatMap(numbersConjured));
  const editions = [...catalogues.values()].map((catalogue) => catalogue.refresh());
  const problems = [
    ...startProblems,
    ...checkRules(game, world),
    ...checkReach(game.areas, settings.areas.path, survey),
    ...inAreasFolder(game, [
      ...unmetNeeds(game.areas, game.rulebook),
      ...game.areas.flatMap((area) => [...checkOversights(area, world), ...checkBalance(area)]),
    ]),
    ...checkTaskFileNames(game),
    ...problemsInPluginFiles(game.folder),
    ...checkPluginVnums(game, survey),
    ...editions.flatMap((edition) => edition.problems),
  ];
  const inScripts = [...located(checkCatalogues(game, editions, survey), editions), ...checkLuaCode(scripts)];
  return { settings, areas: game.areas, scripts, catalogues, editions, problems, inScripts };
}

function listed(
  { problems, inScripts, scripts, settings, areas }: ReturnType<typeof readFiles>,
  loading: Problem[] = [],
) {
  const placeOf = ({ file, line }: Problem) => `${file}:${line}`;
  // A script that fails to load for something that reading it shows has had its error already.
  const mistaken = new Set([...problems, ...inScripts].filter(isError).map(placeOf));
  const news = loading.filter((problem) => !mistaken.has(placeOf(problem)));
  const ofScripts = excuseStarterFiles([...inScripts, ...news], scripts, { areas, settings });
  const all = excuseStarterSettings([...problems, ...ofScripts], settings);
  // A syntax error in a task is found twice.
  const distinct = new Map(all.map((problem) => [formatProblem(problem), problem]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** The part of `checkGame` that starts no game. */
export function checkFiles(game: CheckedGame): Problem[] {
  return listed(readFiles(game));
}

/** It saves time for a process that checks more than one game. */
type Shared = Partial<Pick<TestedGame, 'compiler' | 'writerThread'>>;

export async function examineGame(
  game: CheckedGame,
  shared: Shared = {},
): Promise<{ problems: Problem[]; scripts: ReadScript[] }> {
  const read = readFiles(game);
  const { settings, scripts, catalogues, editions } = read;
  const canRun =
    game.rulebookIsSound && !game.areasAreRefused && game.areas.some(({ counts }) => counts.rooms > 0);
  if (!canRun) return { problems: listed(read), scripts };
  const { compiler = new Compiler(), writerThread = startWriterThread() } = shared;
  const tested = { folder: game.folder, settings, content: game, catalogues, compiler, writerThread };
  const loading = await loadScripts(tested, scripts, (driver, player) => [
    ...checkAbilityCalls(game.folder, driver),
    ...located(
      player ? checkCommands(editions.flatMap(referencesOf), scripts, driver, player) : [],
      editions,
    ),
  ]);
  return { problems: listed(read, loading), scripts };
}

export async function checkGame(game: CheckedGame, shared?: Shared): Promise<Problem[]> {
  return (await examineGame(game, shared)).problems;
}
