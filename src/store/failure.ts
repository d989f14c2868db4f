import { messageOf } from '../base/problem.ts';

const CAUSES: [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full'],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program has locked the database'],
  [/^(SQLITE_READONLY|EROFS|EACCES|EPERM)/, 'it or its folder is read-only, or belongs to another user'],
  [/^SQLITE_CANTOPEN/, 'its folder is missing, read-only, or belongs to another user'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'the database is damaged'],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, 'the disk refused the transfer, and may be full or failing'],
];

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why storage failed, in words that an operator can act on. */
export function describeFailure(error: unknown): string {
  const code = errorCode(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  if (cause) return `${cause} (${code})`;
  return messageOf(error);
}
