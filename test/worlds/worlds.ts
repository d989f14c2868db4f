import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The worlds under MOONKEEP_WORLDS: each a folder of .are files, with an expected.json of counts and facts. */
export function realWorlds() {
  const root = process.env.MOONKEEP_WORLDS;
  if (!root) throw new Error('Set MOONKEEP_WORLDS to a folder of worlds. See docs/development.md.');
  const names = readdirSync(root).filter((name) => existsSync(join(root, name, 'expected.json')));
  if (names.length === 0) throw new Error(`No folder in ${root} has an expected.json.`);
  return names.map((name) => ({
    name,
    folder: join(root, name),
    expected: JSON.parse(readFileSync(join(root, name, 'expected.json'), 'utf8')),
  }));
}
