import type { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import type { Requester } from './fair-queue.ts';

/** A character as last written to the disk. */
export interface CharacterSummary {
  name: string;
  level: number;
  /** Granted beyond the level. */
  trust: number;
  savedAt: number;
}

/** The stored characters, as sessions and commands see them. Names are as `playerName` spells them. */
export interface Roster {
  /** Also true of a damaged record, and of a character who is registered but not yet saved. */
  has(name: string): boolean;
  summary(name: string): CharacterSummary | undefined;
  /** The immortals, each with the greater of level and trust. */
  staff(): { name: string; rank: number }[];
  hasAdministrator(): boolean;
  /** This and `checkPassword` wait for the requester's turn, and reject with a UserError if it has gone by then. */
  hashPassword(password: string, requester: Requester): Promise<string>;
  checkPassword(name: string, password: string, requester: Requester): Promise<boolean>;
  /** Gives a player a password, which is stored by its next save. For a new player, this takes the name. */
  register(player: Player, passwordHash: string): void;
  /** The player as last saved, durably or not, in no room yet. Throws a UserError if the record is damaged. */
  load(name: string): { player: Player; room: Room };
  /** Resolves once the save is durable. */
  save(player: Player): Promise<void>;
  /** Erases a player who has just left the game, corpses and all, and frees the name. Resolves once durable. */
  delete(player: Player): Promise<void>;
}
