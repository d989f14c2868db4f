const MOST_LISTED = 20;

/** Something wrong in one of a game's files. */
export interface Problem {
  severity: 'error' | 'warning';
  file: string;
  line: number;
  message: string;
}

export function formatProblem({ severity, file, line, message }: Problem): string {
  return `${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

export const isError = ({ severity }: Problem) => severity === 'error';

/** One a line, and no more than fit on a screen. */
export function listProblems(problems: readonly Problem[]): string {
  const lines = problems.slice(0, MOST_LISTED).map(formatProblem);
  const unlisted = problems.length - lines.length;
  if (unlisted > 0) lines.push(`There are ${unlisted} more, which "moonkeep check" lists.`);
  return lines.join('\n');
}

/** What a caught value has to say. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A failure that the user can mend, so it is shown as its message alone, with no stack trace. */
export class UserError extends Error {}

/** A command line that makes no sense, as opposed to a fault in the game's files. */
export class UsageError extends UserError {}
