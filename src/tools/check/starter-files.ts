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

function isAsShipped({ file, content }: GameScript): boolean {
  return existsSync(packageFile(file)) && readFileSync(packageFile(file)).equals(content);
}

/** An earlier release's copy differs, but all that it lacks is still what only the starter world has. */
function isOlderCopy({ file }: GameScript, problems: Problem[], { areas }: Game): boolean {
  const hasStarter = areas.some((area) => existsSync(packageFile(`areas/${area.file}`)));
  if (hasStarter || !existsSync(packageFile(file))) return false;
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

function excuseSettings(problem: Problem, { plugins }: Settings): Problem {
  const plugin =
    problem.file === 'moonkeep.yaml' ? /^plugins\.([^.:]+):/.exec(problem.message)?.[1] : undefined;
  const shipped = plugin && readSettings(packageFile('.'), []).settings.plugins[plugin];
  if (!plugin || !isDeepStrictEqual(shipped, plugins[plugin])) return problem;
  const message = `${problem.message}. These settings were written for the starter world, and without it the plug-in does not load`;
  return { ...problem, severity: 'warning', message };
}

export function excuseStarterFiles(problems: Problem[], scripts: GameScript[], game: Game): Problem[] {
  const troubled = new Set(problems.map(({ file }) => file));
  const starters = new Set(
    scripts
      .filter(
        (script) => troubled.has(script.file) && (isAsShipped(script) || isOlderCopy(script, problems, game)),
      )
      .map(({ file }) => file),
  );
  const first = problems.find(({ file }) => starters.has(file));
  const others = problems
    .filter(({ file }) => !starters.has(file))
    .map((each) => excuseSettings(each, game.settings));
  if (!first) return others;
  const message = `${first.message.replace(/\.$/, '')}. These files were written for the starter world, and can be deleted with it: ${[...starters].join(', ')}`;
  return [...others, { ...first, severity: 'warning', message }];
}
