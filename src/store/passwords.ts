import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { FairQueue, type Requester } from './fair-queue.ts';
import { OLD_SCHEME, oldHashesOf } from './old-hashes.ts';

/** Each hash holds a core and much memory, so a crowd at the door waits in line. */
const HASHES_AT_ONCE = 2;
/** By cost, the passes that OWASP gives as equal to one at `FULL_COST`. They take time in place of memory. */
const PASSES: Partial<Record<number, number>> = { 13: 10, 14: 5, 15: 3, 16: 2 };
const FULL_COST = 17;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const HASH_FORMAT = new RegExp(
  String.raw`^\$scrypt\$ln=(\d\d?),r=(\d\d?),p=(\d\d?)(?:,of=(${OLD_SCHEME}))?\$([\w+/]+)\$([\w+/]{43})$`,
);

/** In place of the hash of a character that has been imported, and whose password has not. */
export const NOT_IMPORTED = 'not imported';

/** For the command line, which has no connection. */
const OPERATOR: Requester = { address: '', open: true };

interface Recipe {
  cost: number;
  blockSize: number;
  parallelism: number;
  salt: Buffer;
}

const toBase64 = (bytes: Buffer) => bytes.toString('base64').replaceAll('=', '');

/** Normalised, because keyboards spell an accented letter in more than one way. */
const bytesOf = (password: string) => Buffer.from(password.normalize('NFKC'));

function parseHash(hash: string): (Recipe & { key: Buffer; oldScheme?: string }) | undefined {
  const [, cost, blockSize, parallelism, oldScheme, salt, key] = HASH_FORMAT.exec(hash) ?? [];
  if (salt === undefined || key === undefined) return undefined;
  return {
    cost: Number(cost),
    blockSize: Number(blockSize),
    parallelism: Number(parallelism),
    salt: Buffer.from(salt, 'base64'),
    key: Buffer.from(key, 'base64'),
    oldScheme,
  };
}

function strengthOf({ cost, parallelism }: Pick<Recipe, 'cost' | 'parallelism'>): number {
  return parallelism >= (PASSES[cost] ?? Infinity) ? FULL_COST : cost;
}

export const isPasswordHash = (hash: string) => HASH_FORMAT.test(hash);

/** Hashes with scrypt, off the event loop. A hash is a PHC string, which carries its own parameters. */
export class Passwords {
  private readonly queue = new FairQueue(HASHES_AT_ONCE);

  private readonly recipe: Omit<Recipe, 'salt'>;

  constructor(cost: number) {
    this.recipe = { cost, blockSize: 8, parallelism: PASSES[cost] ?? 1 };
  }

  hash(password: string, requester = OPERATOR): Promise<string> {
    return this.hashBytes(bytesOf(password), '', requester);
  }

  /** Hashes what an old server stored, given as a character for each byte. */
  wrap(stored: string, oldScheme: string): Promise<string> {
    return this.hashBytes(Buffer.from(stored, 'latin1'), `,of=${oldScheme}`, OPERATOR);
  }

  async verify(password: string, hash: string, requester = OPERATOR): Promise<boolean> {
    const stored = parseHash(hash);
    if (!stored) return false;
    const secrets = stored.oldScheme
      ? oldHashesOf(password, stored.oldScheme).map((old) => Buffer.from(old, 'latin1'))
      : [bytesOf(password)];
    for (const secret of secrets)
      if (timingSafeEqual(await this.derive(secret, stored, requester), stored.key)) return true;
    return false;
  }

  /** Whether a hash wraps an old server's, is weaker than today's, or takes more memory to be as strong. */
  isOutdated(hash: string): boolean {
    const stored = parseHash(hash);
    if (!stored || stored.oldScheme !== undefined) return true;
    const lead = strengthOf(stored) - strengthOf(this.recipe);
    return lead < 0 || (lead === 0 && stored.cost > this.recipe.cost);
  }

  private async hashBytes(secret: Buffer, moreParameters: string, requester: Requester): Promise<string> {
    const recipe = { ...this.recipe, salt: randomBytes(SALT_BYTES) };
    const key = await this.derive(secret, recipe, requester);
    const parameters = `ln=${recipe.cost},r=${recipe.blockSize},p=${recipe.parallelism}${moreParameters}`;
    return `$scrypt$${parameters}$${toBase64(recipe.salt)}$${toBase64(key)}`;
  }

  private derive(
    secret: Buffer,
    { cost, blockSize, parallelism, salt }: Recipe,
    requester: Requester,
  ): Promise<Buffer> {
    const N = 2 ** cost;
    const options = { N, r: blockSize, p: parallelism, maxmem: 256 * blockSize * (N + parallelism + 2) };
    return this.queue.run(
      requester,
      () =>
        new Promise<Buffer>((resolve, reject) => {
          scrypt(secret, salt, KEY_BYTES, options, (error, key) => (error ? reject(error) : resolve(key)));
        }),
    );
  }
}
