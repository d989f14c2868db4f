/** Decides whether a world was read as its own server reads it. One that was not is refused, with the evidence. */
import type { Problem } from '../../base/problem.ts';
import type { AreFile } from '../are/are-file.ts';
import { constantsBeside } from '../forks/constants.ts';
import { asProblem } from './finding.ts';
import { judgeFit } from './fit.ts';
import { judgeLosses } from './losses.ts';
import { judgeNumbering } from './numbering.ts';
import { type HomeOf, judgeSense } from './sense.ts';
import { judgeWays } from './ways.ts';

export function judge(
  files: AreFile[],
  homeOf: HomeOf,
  folder: string,
): { problems: Problem[]; isRefused: boolean } {
  const findings = [...judgeFit(files), ...judgeLosses(files, homeOf)];
  const isRefused = () => findings.some(({ isStray }) => !isStray);
  // What was read from the wrong columns makes no sense, and to say so would only hide the cause.
  if (!isRefused() && files.length > 0) findings.push(...judgeNumbering(files, constantsBeside(folder)));
  if (!isRefused()) findings.push(...judgeSense(files, homeOf), ...judgeWays(files, homeOf));
  return { problems: findings.map(asProblem), isRefused: isRefused() };
}
