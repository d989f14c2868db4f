/** Decides whether a world was read as its own server reads it. One that was not is refused, with the evidence. */
import type { Problem } from '../../base/problem.ts';
import type { AreFile } from '../are/are-file.ts';
import type { Dialect } from '../are/dialect.ts';
import { constantsBeside } from '../forks/constants.ts';
import { shippedForks } from '../forks/fork-file.ts';
import { asProblem } from './misreading.ts';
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
  const misreadings = [...judgeFit(files), ...judgeLosses(files, homeOf)];
  const misfit = misreadings.find(({ isStray }) => !isStray);
  if (misfit?.file.evidence.misfits.length) misfit.evidence += hintOfForks(misfit.file.dialect, files);
  const isRefused = () => misreadings.some(({ isStray }) => !isStray);
  // What was read from the wrong columns makes no sense, and to say so would only hide the cause.
  if (!isRefused() && files.length > 0) misreadings.push(...judgeNumbering(files, constantsBeside(folder)));
  if (!isRefused()) misreadings.push(...judgeSense(files, homeOf), ...judgeWays(files, homeOf));
  return { problems: misreadings.map(asProblem), isRefused: isRefused() };
}

/** A known fork that does not show its signs is likelier than a guess, and has its tables too. */
function hintOfForks(dialect: Dialect, files: AreFile[]): string {
  const stock = dialect.fork?.stock ?? dialect;
  const fitsAs = (fork: Dialect) => (file: AreFile) => {
    const { misfits, oddities } = file.readAs(fork).evidence;
    return misfits.length + oddities.length === 0;
  };
  const unfit = files.filter((file) => file.dialect === dialect && file.evidence.misfits.length > 0);
  const names = shippedForks()
    .filter((fork) => fork.fork?.stock === stock && unfit.every(fitsAs(fork)))
    .map(({ name }) => name);
  if (names.length === 0) return '';
  return `. That is the layout of the known fork ${names.join(' or ')}: if this game comes of it, set areas.fork to that name`;
}
