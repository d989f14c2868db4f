import { build } from 'esbuild';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

const FOR_NODE = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
};

const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: {
    moonkeep: 'src/cli/main.ts',
    'backup-thread': 'src/store/backup-thread.ts',
    game: 'src/game/main.ts',
  },
  // Each verb becomes a chunk of its own, so a call loads only what it needs.
  splitting: true,
  format: 'esm',
  metafile: true,
});

// A thread starts sooner from one CommonJS file than from modules.
await build({
  ...FOR_NODE,
  entryPoints: [
    'src/store/writer-thread.ts',
    'src/game/process/watchdog-thread.ts',
    'src/net/courier-thread.ts',
  ],
  entryNames: '[name]',
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
});

const current = new Set(Object.keys(metafile.outputs).map((path) => basename(path)));
for (const file of readdirSync(dist)) {
  if (file.endsWith('.js') && !current.has(file)) rmSync(join(dist, file));
}

await import('./build-web.js');
