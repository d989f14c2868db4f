/** Tests import `src/` compiled to plain modules. Vitest's own loader makes each import a getter, which slows a game by a fifth. */
import { readdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { packageFile } from '../../src/base/package-files.ts';

const SOURCE = packageFile('src');
const COMPILED = packageFile('test/.compiled');
const TYPESCRIPT = /\.tsx?$/;

const keepImports: Plugin = {
  name: 'keep-imports',
  setup: (builder) =>
    builder.onResolve({ filter: /./ }, ({ path, kind }) =>
      kind === 'entry-point' ? undefined : { path: path.replace(TYPESCRIPT, '.js'), external: true },
    ),
};

async function compileSource() {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' });
  await build({
    entryPoints: files.filter((file) => TYPESCRIPT.test(file)).map((file) => join(SOURCE, file)),
    outdir: COMPILED,
    bundle: true,
    format: 'esm',
    sourcemap: true,
    plugins: [keepImports],
  });
}

/** For Vite. */
export const importCompiled = {
  name: 'import-compiled',
  enforce: 'pre',
  configResolved: compileSource,
  resolveId(path: string, importer?: string) {
    if (!importer || !path.startsWith('.')) return undefined;
    const file = relative(SOURCE, resolve(dirname(importer), path));
    return file.startsWith('..') ? undefined : join(COMPILED, file.replace(TYPESCRIPT, '.js'));
  },
};
