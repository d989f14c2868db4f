import { build } from 'esbuild';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    moonkeep: 'src/cli/main.ts',
    'writer-thread': 'src/store/writer-thread.ts',
    'backup-thread': 'src/store/backup-thread.ts',
    'watchdog-thread': 'src/game/process/watchdog-thread.ts',
    game: 'src/game/main.ts',
  },
  outdir: dist,
  bundle: true,
  // Each verb becomes a chunk of its own, so a call loads only what it needs.
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  metafile: true,
});

const current = new Set(Object.keys(metafile.outputs).map((path) => basename(path)));
for (const file of readdirSync(dist)) {
  if (file.endsWith('.js') && !current.has(file)) rmSync(join(dist, file));
}

await import('./build-web.js');
