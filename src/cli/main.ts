#!/usr/bin/env node
import { CommanderError } from 'commander';
import { UsageError, UserError } from '../base/problem.ts';
import { createProgram } from './program.ts';

const EXIT = { success: 0, problem: 1, wrongCall: 2 };

/** Such as a missing or forbidden file, whose message names both the path and the cause. */
const isSystemError = (error: unknown): error is Error => error instanceof Error && 'syscall' in error;

function exitStatus(error: unknown): number {
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  if (!(error instanceof UserError) && !isSystemError(error)) throw error;
  console.error(error.message);
  return error instanceof UsageError ? EXIT.wrongCall : EXIT.problem;
}

// Whoever reads the output, such as `head`, may stop first. The work and its exit status are still wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await createProgram().parseAsync();
} catch (error) {
  process.exitCode = exitStatus(error);
}
