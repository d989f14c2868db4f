import Database from 'better-sqlite3';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { UserError } from '../base/problem.ts';

/** From this version better-sqlite3 has its binaries in its package, and they crash an older Node.js as they load. */
const FIRST_PREBUILT = { version: 13, nodeApi: 10 };

/** Throws a UserError, with the remedy, unless the native half of better-sqlite3 works on this Node.js. */
export function requireSqliteBinding(): void {
  const require = createRequire(import.meta.url);
  const manifest = require.resolve('better-sqlite3/package.json');
  const { version }: { version: string } = require(manifest);
  const prebuilt = parseInt(version) >= FIRST_PREBUILT.version;
  const fault = `SQLite's binding (better-sqlite3) is missing or was not built for Node.js ${process.versions.node}`;

  if (prebuilt && Number(process.versions.napi) < FIRST_PREBUILT.nodeApi) {
    throw new UserError(`${fault}: use Node.js 22.14 or later, or install Moonkeep again with Node.js 20.`);
  }
  try {
    new Database(':memory:').close();
  } catch {
    // "npm rebuild" would be skipped by npm 12, unless the project that installed Moonkeep allows it.
    const script = prebuilt ? 'build-release' : 'install';
    throw new UserError(`${fault}, so rebuild it with: npm run ${script} --prefix "${dirname(manifest)}"`);
  }
}
