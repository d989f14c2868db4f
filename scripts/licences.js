import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** Writes the notice of each package that esbuild has copied code from, as their licences ask. */
export function writeLicences(root, inputs, folder) {
  const matches = Object.keys(inputs).map((path) => PACKAGE_FOLDER.exec(path));
  const packages = new Map(matches.filter(Boolean));
  const notices = [...packages].map(([path, name]) => {
    const file = readdirSync(join(root, path)).find((each) => /^licen[sc]e/i.test(each));
    if (!file) throw new Error(`${name} has no licence file, so its code cannot be bundled.`);
    return `=== ${name} ===\n\n${readFileSync(join(root, path, file), 'utf8').trim()}\n`;
  });
  writeFileSync(join(folder, 'LICENCES.txt'), notices.sort().join('\n'));
}
