import type { TelnetOption } from '../option.ts';

/** RFC 857. A server that says it will echo, and then does not, hides a password. */
export const ECHO = { code: 1, side: 'server', onDemand: true } satisfies TelnetOption;
