/** How older servers stored passwords. An imported password is scrypt of what the old server stored. */
import { createHash } from 'node:crypto';
import crypt from 'unix-crypt-td-js';

/** Bytes that would break a player file, and what stands for each. A zero ends the digest. */
const RAW_MD5_STAND_INS: Record<string, string> = {
  ...{ '\n': 'n', '\r': 'r', '\t': 't', ' ': 's' },
  ...{ '\v': 'x', '\f': 'X', '~': '+', '\xff': 'E' },
};

const digest = (algorithm: string, typed: Buffer) => createHash(algorithm).update(typed).digest();

function rawMd5(typed: Buffer): string {
  const [bytes = ''] = digest('md5', typed).toString('latin1').split('\0');
  return [...bytes].map((byte) => RAW_MD5_STAND_INS[byte] ?? byte).join('');
}

/** Each gives a character for each byte. */
const SCHEMES: Record<string, (typed: Buffer, salt: string) => string> = {
  plain: (typed) => typed.toString('latin1'),
  sha256: (typed) => digest('sha256', typed).toString('hex'),
  md5: (typed) => digest('md5', typed).toString('hex'),
  rawmd5: rawMd5,
  des: (typed, salt) => crypt([...typed], salt),
};

/** A scheme's name. That of DES goes on with a dash and its salt. */
export const OLD_SCHEME = String.raw`(?:plain|sha256|md5|rawmd5|des-[\w./]{2})`;

/** What the old server may have stored for a password. Most drop all that is not ASCII, and the rest keep its bytes. */
export function oldHashesOf(password: string, scheme: string): string[] {
  const [name = '', salt = ''] = scheme.split('-');
  const spellings = [
    Buffer.from(password.replace(/[^ -~]/g, '')),
    Buffer.from(password),
    ...(/[\u0100-\uffff]/.test(password) ? [] : [Buffer.from(password, 'latin1')]),
  ];
  return [...new Set(spellings.flatMap((typed) => SCHEMES[name]?.(typed, salt) ?? []))];
}
