import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '../../../src/world/dice.ts';
import type { TestGame } from '../../support/game.ts';
import type { TelnetClient } from '../../support/telnet-client.ts';
import type { Census } from './census.ts';

export interface Bot {
  name: string;
  client: TelnetClient;
  dice: Dice;
  others: string[];
}

/** Something that bots do while they wait to be killed, with what must be true of it afterwards. */
export interface Pursuit {
  /** What it needs in the arena, as it would be written in an area file. Everyone begins in room 1, whose `exits` these are. */
  area?: { exits?: object; mobs?: object; objects?: object; resets?: object[] };
  /** Further files, by their path in the game folder. */
  files?: Record<string, string>;
  /** The packaged plug-ins that it uses, with their settings. */
  plugins?: Record<string, object>;
  /** How often it is chosen, beside the others. */
  weight: number;
  /** What bots must have read by the end, to show that it really took place. */
  signs: RegExp[];
  /** Runs before each round, with everyone logged in. What it types is saved before the bots begin. */
  prepare?(administrator: TelnetClient, bots: Bot[]): void;
  /** One step. It fails when the kill closes the connection, which is expected. */
  act(bot: Bot): Promise<unknown>;
  /** What is wrong in a game that was started on the files that the kill left, with everyone logged in. */
  audit(game: TestGame, census: Census): string[];
}

/** Types one of these runs of lines, and pauses without waiting for the answers. */
export async function typeLines({ client, dice }: Bot, choices: string[][]): Promise<void> {
  for (const line of dice.pick(choices)!) client.type(line);
  await sleep(dice.between(1, 8));
}
