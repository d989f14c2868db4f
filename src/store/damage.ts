// Apart from failure.ts, so that the threads which write and back up need not load Zod.
import { ZodError } from 'zod';
import { describeFailure } from './failure.ts';

/** What is wrong with a stored record that would not load, in one line. */
export function describeDamage(error: unknown): string {
  const issue = error instanceof ZodError ? error.issues[0] : undefined;
  return issue ? `${issue.path.join('.') || 'the record'}: ${issue.message}` : describeFailure(error);
}
