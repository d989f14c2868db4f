import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../src/base/package-files.ts';
import { onExit } from './cleanup.ts';
import { type WorldPlan, writeWorld } from './generated-world.ts';

export const MOONKEEP = packageFile('dist/moonkeep.js');

/** Runs the built command to its end. Throws if it fails. */
export function moonkeep(...args: string[]): void {
  execFileSync(process.execPath, [MOONKEEP, ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
}

/** It is removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'moonkeep-bench-'));
  onExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The starter world, with its scripts and tasks. */
export function starterGame(): string {
  const folder = temporaryFolder();
  moonkeep('init', folder);
  return folder;
}

/** The shipped scripts, and no areas. */
export function emptyGame(): string {
  const folder = temporaryFolder();
  moonkeep('init', folder, '--empty');
  return folder;
}

/** A generated world, with the shipped scripts. */
export function generatedGame(plan: WorldPlan): string {
  const folder = emptyGame();
  writeWorld(join(folder, 'areas'), plan);
  return folder;
}
