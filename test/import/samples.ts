import { readFileSync } from 'node:fs';
import { loadAreas } from '../../src/import/load.ts';
import { formatProblem } from '../../src/base/problem.ts';
import { temporaryFolder } from '../support/temporary.ts';

export const DIALECTS = ['fuss', 'smaug', 'rom', 'merc'];

export function sample(name: string) {
  return readFileSync(new URL(`../fixtures/areas/${name}`, import.meta.url), 'utf8');
}

/** A sample with `from` changed to `to`. */
export function edited(name: string, from: string, to: string) {
  const text = sample(name);
  if (!text.includes(from)) throw new Error(`${name} has no ${from}`);
  return text.replace(from, () => to);
}

/** Loads a folder that holds `files`. `report` leaves out the notes on features that the game lacks. */
export function load(files: Record<string, string>, encoding = 'utf-8') {
  const { areas, problems } = loadAreas(temporaryFolder({ 'roper.prg': sample('roper.prg'), ...files }), {
    encoding,
  });
  const report = problems
    .filter(({ message }) => !message.includes('no effect in this game'))
    .map(formatProblem);
  return { areas, problems, report, area: areas[0]!, data: areas[0]?.data };
}

/** A small area in the layout of some fork. */
export function forkSample(name: string) {
  return readFileSync(new URL(`../fixtures/forks/${name}`, import.meta.url), 'utf8');
}
