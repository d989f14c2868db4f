import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { FairQueue, type Requester } from './fair-queue.ts';

/** At the default cost each hash holds 128 MiB and a core, so a crowd at the door waits in line. */
const HASHES_AT_ONCE = 2;
const SALT_BYTES = 16;
const KEY_BYTES = 32;
const HASH_FORMAT = /^\$scrypt\$ln=(\d\d?),r=(\d\d?),p=(\d\d?)\$([\w+/]+)\$([\w+/]{43})$/;

/** For the command line, which has no connection. */
const OPERATOR: Requester = { address: '', open: true };

interface Recipe {
  cost: number;
  blockSize: number;
  parallelism: number;
  salt: Buffer;
}

const toBase64 = (bytes: Buffer) => bytes.toString('base64').replaceAll('=', '');

function parseHash(hash: string): (Recipe & { key: Buffer }) | undefined {
  const [, cost, blockSize, parallelism, salt, key] = HASH_FORMAT.exec(hash) ?? [];
  if (salt === undefined || key === undefined) return undefined;
  return {
    cost: Number(cost),
    blockSize: Number(blockSize),
    parallelism: Number(parallelism),
    salt: Buffer.from(salt, 'base64'),
    key: Buffer.from(key, 'base64'),
  };
}

export const isPasswordHash = (hash: string) => HASH_FORMAT.test(hash);

/** Hashes with scrypt, off the event loop. A hash is a PHC string, which carries its own parameters. */
export class Passwords {
  private readonly queue = new FairQueue(HASHES_AT_ONCE);

  constructor(private readonly cost: number) {}

  async hash(password: string, requester = OPERATOR): Promise<string> {
    const recipe = { cost: this.cost, blockSize: 8, parallelism: 1, salt: randomBytes(SALT_BYTES) };
    const key = await this.derive(password, recipe, requester);
    const parameters = `ln=${recipe.cost},r=${recipe.blockSize},p=${recipe.parallelism}`;
    return `$scrypt$${parameters}$${toBase64(recipe.salt)}$${toBase64(key)}`;
  }

  async verify(password: string, hash: string, requester = OPERATOR): Promise<boolean> {
    const stored = parseHash(hash);
    return (
      stored !== undefined && timingSafeEqual(await this.derive(password, stored, requester), stored.key)
    );
  }

  /** Whether a hash was made at a lower cost than today's. */
  isWeak(hash: string): boolean {
    return (parseHash(hash)?.cost ?? 0) < this.cost;
  }

  private derive(
    password: string,
    { cost, blockSize, parallelism, salt }: Recipe,
    requester: Requester,
  ): Promise<Buffer> {
    const N = 2 ** cost;
    const options = { N, r: blockSize, p: parallelism, maxmem: 256 * blockSize * (N + parallelism + 2) };
    return this.queue.run(
      requester,
      () =>
        new Promise<Buffer>((resolve, reject) => {
          // Normalised, because keyboards spell an accented letter in more than one way.
          scrypt(password.normalize('NFKC'), salt, KEY_BYTES, options, (error, key) =>
            error ? reject(error) : resolve(key),
          );
        }),
    );
  }
}
