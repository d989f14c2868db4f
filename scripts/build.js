import { build } from 'esbuild';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeLicences } from './licences.js';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** Node would spend a quarter of a server's start on finding their many files. The rest load as they are installed. */
const BUNDLED = ['commander', 'js-yaml', 'luaparse', 'pino', 'pure-rand', 'zod'];

const FOR_NODE = {
  absWorkingDir: root,
  outdir: dist,
  bundle: true,
  external: Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !BUNDLED.includes(name)),
  platform: 'node',
  target: 'node20',
};

const { metafile } = await build({
  ...FOR_NODE,
  entryPoints: {
    moonkeep: 'src/cli/main.ts',
    'backup-process': 'src/store/backup-process.ts',
    game: 'src/game/main.ts',
    rehearsal: 'src/tools/rehearsal/main.ts',
  },
  // Each verb becomes a chunk of its own, so a call loads only what it needs.
  splitting: true,
  format: 'esm',
  // Some of those packages are CommonJS, and require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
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
writeLicences(root, metafile, dist);

await import('./build-web.js');
