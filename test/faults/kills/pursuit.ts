import type { Dice } from '../../../src/world/dice.ts';
import type { TestGame } from '../../support/game.ts';
import type { TelnetClient } from '../../support/telnet-client.ts';

export interface Bot {
  name: string;
  client: TelnetClient;
  dice: Dice;
  others: string[];
}

/** Something that bots do while they wait to be killed, with what must be true of it afterwards. */
export interface Pursuit {
  /** What it needs in the arena, as it would be written in an area file. Everyone is in room 1. */
  area?: { mobs?: object; objects?: object; resets?: object[] };
  /** Further files, by their path in the game folder. */
  files?: Record<string, string>;
  /** How often it is chosen, beside the others. */
  weight: number;
  /** What bots must have read by the end, to show that it really took place. */
  signs: RegExp[];
  /** Runs before each round, with everyone logged in. */
  prepare?(administrator: TelnetClient, bots: Bot[]): Promise<void>;
  /** One step. It fails when the kill closes the connection, which is expected. */
  act(bot: Bot): Promise<unknown>;
  /** What is wrong in a game that was started on the files that the kill left, with everyone logged in. */
  audit(game: TestGame): string[];
}
