import { build } from 'esbuild';
import { readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeLicences } from './licences.js';

const root = join(import.meta.dirname, '..');
const outdir = join(root, 'dist/web');

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ['main.tsx', 'style.css', 'index.html', 'icon.svg', 'keep.svg'].map(
    (file) => `src/web/client/${file}`,
  ),
  loader: { '.html': 'copy', '.svg': 'copy' },
  outdir,
  bundle: true,
  // Only builders fetch the map editor.
  splitting: true,
  minify: true,
  format: 'esm',
  target: ['chrome111', 'firefox115', 'safari16.4'],
  metafile: true,
});

const current = new Set(Object.keys(metafile.outputs).map((path) => basename(path)));
for (const file of readdirSync(outdir)) if (!current.has(file)) rmSync(join(outdir, file));
writeLicences(root, metafile.inputs, outdir);
