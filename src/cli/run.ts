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

/** Performs one call of `moonkeep`, and sets the process's exit code. */
export async function run(args: string[]): Promise<void> {
  try {
    await createProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = exitStatus(error);
  }
}
