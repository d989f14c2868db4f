/** A game that has replaced the starter world's areas is not at fault for still having its scripts and settings. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { packageFile } from '../../base/package-files.ts';
import { isError, type Problem } from '../../base/problem.ts';
import type { GameScript } from '../../checks/scripts.ts';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import { readSettings } from '../../content/settings/load.ts';
import type { Settings } from '../../content/settings/schema.ts';

interface Game {
  areas: LoadedArea[];
  settings: Settings;
}

const hasStarterAreas = ({ areas }: Game) =>
  areas.some(({ file }) => existsSync(packageFile(`areas/${file}`)));

function isAsShipped({ file, content }: GameScript): boolean {
  return existsSync(packageFile(file)) && readFileSync(packageFile(file)).equals(content);
}

/** An earlier release's copy differs, but all that it lacks is still what only the starter world has. */
function isOlderCopy({ file }: GameScript, problems: Problem[], game: Game): boolean {
  if (hasStarterAreas(game) || !existsSync(packageFile(file))) return false;
  const folder = packageFile('areas');
  const world = readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
  const errors = problems.filter((problem) => problem.file === file && isError(problem));
  return (
    errors.length > 0 &&
    errors.every(({ message }) => world.includes(`\n  ${/there is no \w+ (\d+)$/.exec(message)?.[1]}:`))
  );
}

/** One warning in place of all the problems of those `parts`. */
function summarise(
  problems: Problem[],
  partOf: (problem: Problem) => string | undefined,
  parts: string[],
  advice: string,
): Problem[] {
  const isExcused = (problem: Problem) => parts.some((part) => part === partOf(problem));
  const first = problems.find(isExcused);
  if (!first) return problems;
  const message = `${first.message.replace(/\.$/, '')}. ${advice}: ${parts.join(', ')}`;
  return [...problems.filter((problem) => !isExcused(problem)), { ...first, severity: 'warning', message }];
}

const pluginOf = ({ file, message }: Problem) =>
  file === 'moonkeep.yaml' ? /^plugins\.([^.:]+)[.:]/.exec(message)?.[1] : undefined;

export function excuseStarterSettings(problems: Problem[], { plugins }: Settings): Problem[] {
  const troubled = [...new Set(problems.flatMap((problem) => pluginOf(problem) ?? []))].sort();
  if (troubled.length === 0) return problems;
  const shipped = readSettings(packageFile('.'), []).settings.plugins;
  return summarise(
    problems,
    pluginOf,
    troubled.filter((name) => shipped[name] && isDeepStrictEqual(shipped[name], plugins[name])),
    'These plug-ins were set up for the starter world. Change or delete the lines under each',
  );
}

export function excuseStarterFiles(problems: Problem[], scripts: GameScript[], game: Game): Problem[] {
  const troubled = new Set(problems.map(({ file }) => file));
  // Reading its tests shows nothing wrong, but none can pass without it.
  const isStranded = (script: GameScript) =>
    script.file.startsWith('lua/tests/') && !hasStarterAreas(game) && isAsShipped(script);
  const starters = scripts.filter((script) =>
    troubled.has(script.file)
      ? isAsShipped(script) || isOlderCopy(script, problems, game)
      : isStranded(script),
  );
  return summarise(
    problems,
    ({ file }) => file,
    starters.map(({ file }) => file),
    'These files were written for the starter world, and can be deleted with it',
  );
}
