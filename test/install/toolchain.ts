import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** The ends of what the README promises. npm 12 does not support Node.js 20. */
export const OLDEST = { node: '20.19', npm: '11.0.0' };
export const NEWEST = { node: '26', npm: '12' };

export const shell = (line: string, cwd: string, env: NodeJS.ProcessEnv) =>
  promisify(execFile)('sh', ['-ec', line], { cwd, env });

/** Fetches a Node.js and an npm, and returns the environment of someone who has just those. */
export async function installToolchain({ node, npm }: typeof OLDEST) {
  // Always the same place, since ccache goes by the path of Node's headers.
  const prefix = join(homedir(), '.cache/moonkeep', `node-${node}`);
  // "npm run" leaves its own settings and this checkout's tools in the environment.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE$|NODE_ENV$)/.test(name));
  const path = process.env.PATH!.split(delimiter).filter((folder) => !folder.includes('node_modules'));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [join(prefix, 'bin'), ...path].join(delimiter),
    npm_config_nodedir: prefix,
    // Where there is no binary to download, SQLite is then compiled once, and not for each install.
    CC: 'ccache cc',
    CXX: 'ccache c++',
    JOBS: 'max',
  };
  await shell(`micromamba create -qy -p '${prefix}' -c conda-forge nodejs=${node}`, homedir(), env);
  await shell(`npm install --global --prefix '${prefix}' npm@${npm}`, homedir(), env);
  return env;
}
