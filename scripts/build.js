import { build } from 'esbuild';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeLicences } from './licences.js';

const root = join(import.meta.dirname, '..');
const dist = join(root, 'dist');

const { dependencies, devDependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
/** Node would spend a quarter of a server's start on finding their many files. The rest load as they are installed. */
const BUNDLED = [
  'chokidar',
  'commander',
  'get-east-asian-width',
  'js-yaml',
  'luaparse',
  'node-diff3',
  'pino',
  'pure-rand',
  'to-fast-properties',
  'zod',
];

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
    rehearsal: 'src/tools/rehearsal/main.ts',
  },
  // Each verb becomes a chunk of its own, so a call loads only what it needs.
  splitting: true,
  format: 'esm',
  // Some of those packages are CommonJS, and require Node's own modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  metafile: true,
});

await build({ ...FOR_NODE, entryPoints: { game: 'src/game/launch.ts' }, format: 'esm' });

// The game and its threads start sooner from one CommonJS file than from modules.
const scripts = await build({
  ...FOR_NODE,
  entryPoints: {
    game: 'src/game/main.ts',
    'writer-thread': 'src/game/process/writer-thread.ts',
    'courier-thread': 'src/net/courier-thread.ts',
  },
  format: 'cjs',
  outExtension: { '.js': '.cjs' },
  define: { 'import.meta.url': '__filename' },
  metafile: true,
});

// One dash in a comment would make V8 keep the whole text at two bytes a character.
const game = join(dist, 'game.cjs');
const inAscii = (comment) => comment.replace(/[^ -~]/g, '?');
writeFileSync(game, readFileSync(game, 'utf8').replace(/^ *(?:\/\/|\/?\*).*/gm, inAscii));

const outputs = Object.keys({ ...metafile.outputs, ...scripts.metafile.outputs });
const current = new Set(['game.js', ...outputs.map((path) => basename(path))]);
for (const file of readdirSync(dist)) {
  if (/\.c?js$/.test(file) && !current.has(file)) rmSync(join(dist, file));
}
writeLicences(root, { ...metafile.inputs, ...scripts.metafile.inputs }, dist);

await import('./build-web.js');
