import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { loadSettings, requireGameFolder } from '../content/settings/load.ts';
import {
  deleteCharacter,
  requireStoredCharacter,
  listCharacters,
  setPasswordHash,
  setTrust,
  withGameDatabase,
} from '../store/accounts.ts';
import { databaseFile } from '../store/database.ts';
import { Passwords } from '../store/passwords.ts';
import { UsageError } from '../base/problem.ts';
import { parseCount } from '../text/words.ts';
import { SHORTEST_PASSWORD } from '../world/player.ts';
import { LEVEL } from '../content/vocabulary.ts';
import type { SettingsOptions } from './program.ts';

const row = (name: string, level: number | string, trust: number | string, saved: string) =>
  `${name.padEnd(12)}  ${String(level).padStart(5)}  ${String(trust).padStart(5)}  ${saved}`;

const showTime = (ms: number) => new Date(ms).toISOString().slice(0, 16).replace('T', ' ');

export function listPlayers(folder: string): void {
  requireGameFolder(folder);
  const characters = existsSync(databaseFile(folder)) ? withGameDatabase(folder, listCharacters) : [];
  if (characters.length === 0) return console.log('There are no characters yet.');
  const rows = characters.map(({ name, level, trust, savedAt }) =>
    row(name, level, Math.max(level, trust), showTime(savedAt)),
  );
  console.log([row('Name', 'Level', 'Trust', 'Last saved (UTC)'), ...rows].join('\n'));
}

export async function resetPassword(
  typedName: string,
  folder: string,
  options: SettingsOptions & { stdin?: boolean },
): Promise<void> {
  const { cost } = loadSettings(folder, options.set).passwords;
  const { name } = withGameDatabase(folder, (db) => requireStoredCharacter(db, typedName, 'this game'));
  const password = options.stdin ? await readPassword() : randomBytes(8).toString('hex');
  const hash = await new Passwords(cost).hash(password);
  withGameDatabase(folder, (db) => setPasswordHash(db, name, hash));
  console.log(options.stdin ? `${name} has the new password.` : `${name}'s password is now: ${password}`);
}

async function readPassword(): Promise<string> {
  const [password = ''] = (await text(process.stdin)).split(/\r?\n/);
  if (password.length < SHORTEST_PASSWORD) {
    throw new UsageError(`Standard input must hold a password of at least ${SHORTEST_PASSWORD} characters.`);
  }
  return password;
}

export function grantTrust(typedName: string, typedTrust: string, folder: string): void {
  const trust = parseCount(typedTrust);
  if (trust === undefined || trust > LEVEL.maximum) {
    throw new UsageError(`Trust is a whole number from 0 to ${LEVEL.maximum}, not "${typedTrust}".`);
  }
  requireGameFolder(folder);
  withGameDatabase(folder, (db) => {
    const { name, level } = requireStoredCharacter(db, typedName, 'this game');
    setTrust(db, name, trust);
    console.log(
      `${name} now has trust ${trust}. For someone who is playing, it takes effect within a minute.`,
    );
    if (level > trust && level >= LEVEL.immortal) {
      console.log(
        `${name} is still an immortal by level (${level}). Use "advance" in the game to lower that.`,
      );
    }
  });
}

export function deletePlayer(typedName: string, folder: string): void {
  requireGameFolder(folder);
  withGameDatabase(folder, (db) => {
    const { name } = requireStoredCharacter(db, typedName, 'this game');
    deleteCharacter(db, name);
    console.log(`${name} is no more. Someone who is playing is put out within a few seconds.`);
  });
}
