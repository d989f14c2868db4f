import { statSync } from 'node:fs';
import { userInfo } from 'node:os';
import { resolve } from 'node:path';
import { loadSettings } from '../content/settings/load.ts';
import { packageFile } from '../base/package-files.ts';
import type { SettingsOptions } from './program.ts';

/** Prints a systemd unit. It names Node.js and Moonkeep where they really are, so it needs no PATH. */
export function service(folder: string, { set = [] }: SettingsOptions): void {
  loadSettings(folder, set);
  const command = [process.execPath, packageFile('dist/moonkeep.js'), 'serve', resolve(folder)];
  const words = [...command, ...set.flatMap((override) => ['--set', override])];
  console.log(`[Unit]
Description=Moonkeep
Wants=network-online.target
After=network-online.target

[Service]
User=${ownerOf(folder)}
ExecStart=${words.map(quoted).join(' ')}
Restart=on-failure
RestartSec=5
# If the game runs out of memory, the gateway keeps the players connected and starts another.
OOMPolicy=continue
LimitNOFILE=65536

[Install]
WantedBy=multi-user.target`);
}

/** The game runs as the owner of its folder, even when this is called through sudo. */
function ownerOf(folder: string): string {
  const { uid } = statSync(folder);
  return uid === process.getuid?.() ? userInfo().username : String(uid);
}

/** By the rules of systemd.service(5), in which % and $ are expanded even between quotes. */
function quoted(word: string): string {
  return /^[\w./=:@+-]+$/.test(word) ? word : JSON.stringify(word).replace(/[%$]/g, '$&$&');
}
