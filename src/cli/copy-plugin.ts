import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../base/package-files.ts';
import { UserError } from '../base/problem.ts';
import { requireGameFolder } from '../content/settings/load.ts';
import { ownPlugins, PACKAGED_PLUGINS, packagedPlugins } from '../content/settings/plugins.ts';

export function copyPlugin(name: string, folder: string): void {
  requireGameFolder(folder);
  if (!packagedPlugins().includes(name))
    throw new UserError(
      `There is no plug-in "${name}". Moonkeep comes with: ${packagedPlugins().join(', ')}.`,
    );
  if (ownPlugins(folder).includes(name))
    throw new UserError(`The game has its own ${name} in lua/plugins/ already. Nothing was copied.`);
  const target = join(folder, 'lua/plugins', name);
  cpSync(packageFile(`${PACKAGED_PLUGINS}/${name}`), target, { recursive: true });
  console.log(`Copied it to ${target}. The game now uses that copy, which upgrades leave alone.`);
}
