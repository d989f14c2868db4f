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

/** A failure that the user can mend, so it is shown as its message alone, with no stack trace. */
export class UserError extends Error {}

/** A command line that makes no sense, as opposed to a fault in the game's files. */
export class UsageError extends UserError {}
