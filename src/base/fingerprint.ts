import { createHash } from 'node:crypto';

/** Stands for a text, where all that will be asked is whether another is the same. The ledger of an import stores these. */
export const fingerprint = (text: string) =>
  createHash('sha256').update(text).digest('base64url').slice(0, 22);
