/** A large world in which every player has a home, with someone who sets a task there and something to hunt. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bot } from './bot.ts';
import { generatedGame } from './folders.ts';
import type { Server } from './servers.ts';

export const LARGE_WORLD_ROOMS = 50_000;
const ROOMS_PER_HOME = 10;
const HOMES_PER_AREA = 25;
export const HOMES = LARGE_WORLD_ROOMS / ROOMS_PER_HOME;
const [FARMER, RABBIT] = [100_001, 100_002];

const TASK = `return {
  name = "Rabbits",
  description = "They are in the cabbages again.",
  giver = ${FARMER},
  repeatable = true,
  objectives = { { id = "rabbit", kill = ${RABBIT} } },
  reward = { exp = 10, gold = 1 },
}`;
const MOBS = {
  [FARMER]: { keywords: 'farmer', short: 'a farmer', level: 10, flags: ['sentinel'] },
  [RABBIT]: {
    keywords: 'rabbit',
    short: 'a rabbit',
    level: 1,
    hit: '1d4+4',
    flags: ['sentinel', 'noassist'],
  },
};

const homeOf = (player: number) => 1 + player * ROOMS_PER_HOME;

export function crowdedGame(): string {
  const folder = generatedGame({ format: 'yaml', rooms: LARGE_WORLD_ROOMS });
  writeFileSync(join(folder, 'lua/tasks/rabbits.lua'), TASK);
  for (let first = 0; first < HOMES; first += HOMES_PER_AREA) {
    const resets = Array.from({ length: HOMES_PER_AREA }, (_, index) => homeOf(first + index)).flatMap(
      (room) => [
        { mob: FARMER, room },
        { mob: RABBIT, room, count: 3 },
      ],
    );
    const area = { name: `farms${first}`, reset_minutes: 1, mobs: first === 0 ? MOBS : {}, resets };
    writeFileSync(join(folder, `areas/${area.name}.yaml`), JSON.stringify(area));
  }
  return folder;
}

/** Makes `count` characters, each of whom the administrator sends to a home of its own. */
export async function settlePlayers(server: Server, administrator: Bot, count: number): Promise<Bot[]> {
  return server.newPlayers(count, 'telnet', (bot, index) => {
    void administrator.type(`transfer ${bot.name} ${homeOf(index)}`);
    return bot.hear(/transferred you/);
  });
}
