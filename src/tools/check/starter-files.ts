/** A game that has replaced the starter world's areas is not at fault for still having its scripts and settings. */
import { existsSync, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { packageFile } from '../../base/package-files.ts';
import type { Problem } from '../../base/problem.ts';
import type { GameScript } from '../../checks/scripts.ts';
import { readSettings } from '../../content/settings/load.ts';
import type { Settings } from '../../content/settings/schema.ts';

function isAsShipped({ file, content }: GameScript): boolean {
  return existsSync(packageFile(file)) && readFileSync(packageFile(file)).equals(content);
}

function excuseSettings(problem: Problem, { plugins }: Settings): Problem {
  const plugin =
    problem.file === 'moonkeep.yaml' ? /^plugins\.([^.:]+):/.exec(problem.message)?.[1] : undefined;
  const shipped = plugin && readSettings(packageFile('.'), []).settings.plugins[plugin];
  if (!plugin || !isDeepStrictEqual(shipped, plugins[plugin])) return problem;
  const message = `${problem.message}. These settings were written for the starter world, and without it the plug-in does not load`;
  return { ...problem, severity: 'warning', message };
}

export function excuseStarterFiles(
  problems: Problem[],
  scripts: GameScript[],
  settings: Settings,
): Problem[] {
  const troubled = new Set(problems.map(({ file }) => file));
  const starters = new Set(
    scripts.filter((script) => troubled.has(script.file) && isAsShipped(script)).map(({ file }) => file),
  );
  const first = problems.find(({ file }) => starters.has(file));
  const others = problems
    .filter(({ file }) => !starters.has(file))
    .map((each) => excuseSettings(each, settings));
  if (!first) return others;
  const message = `${first.message.replace(/\.$/, '')}. These files were written for the starter world, and can be deleted with it: ${[...starters].join(', ')}`;
  return [...others, { ...first, severity: 'warning', message }];
}
