/** A player file does not say how its password is stored, so that is judged by its look and by the other files'. */

export interface OldPassword {
  /** As store/old-hashes.ts names it. */
  scheme: string;
  stored: string;
}

/** The last character holds only four bits. */
const DES = /^[./A-Za-z\d]{12}[.26AEIMQUYcgkosw]$/;
/** Other schemes of crypt(3), and what it gives when it fails. */
const UNKNOWN = /^\$\w+\$.{20,}|^\*[01]?$|^[\da-f]{40,}$|^$/i;
const RAW_MD5_LENGTH = 16;

function schemeShown(stored: string, name: string): string | undefined {
  if (/^[\da-f]{64}$/i.test(stored)) return 'sha256';
  if (/^[\da-f]{32}$/i.test(stored)) return 'md5';
  if (UNKNOWN.test(stored)) return 'unknown';
  if (stored.length === RAW_MD5_LENGTH && /[^ -~]/.test(stored)) return 'rawmd5';
  // The servers salt with the name, but a character may have been renamed.
  if (DES.test(stored)) return stored.startsWith(name.slice(0, 2)) ? 'des' : undefined;
  return /[^ -~]/.test(stored) || stored.length < 3 ? undefined : 'plain';
}

/** Makes the judge of one game's passwords. It gives nothing for one that is blank, or of a scheme that is not known. */
export function passwordJudge(players: { name: string; password: string }[]) {
  const shown = players.map(({ name, password }) => schemeShown(password, name));
  const count = (scheme: string) => shown.filter((found) => found === scheme).length;
  const isMost = (scheme: string) => count(scheme) > players.length / 2;
  const [mostArePlain, mostAreRaw] = [isMost('plain'), isMost('rawmd5')];

  function guess(stored: string): string {
    if (DES.test(stored)) return mostArePlain ? 'plain' : 'des';
    // A zero byte cuts such a digest short.
    return mostAreRaw ? 'rawmd5' : 'plain';
  }

  return (name: string, stored: string): OldPassword | undefined => {
    const scheme = schemeShown(stored, name) ?? guess(stored);
    if (scheme === 'unknown') return undefined;
    if (scheme === 'des') return { scheme: `des-${stored.slice(0, 2)}`, stored };
    return { scheme, stored: scheme === 'sha256' || scheme === 'md5' ? stored.toLowerCase() : stored };
  };
}
