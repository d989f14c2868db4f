// Runs before a build, which would otherwise end in "patch-package: not found".
import { createRequire } from 'node:module';

try {
  createRequire(import.meta.url).resolve('patch-package/package.json');
} catch {
  // npm 11 passes --global on to the install that it runs in its clone, which then gets no tools.
  const isFromGit = process.env.npm_config_global === 'true' && process.env._PACOTE_NO_PREPARE_;
  console.error(
    isFromGit
      ? 'This npm cannot install globally from git: run "npm pack" on the address, and install the file that it makes.'
      : 'The tools that build Moonkeep are missing: run "npm ci" here first, with NODE_ENV not set to production.',
  );
  process.exit(1);
}
