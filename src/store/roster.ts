import type { Sex } from '../content/vocabulary.ts';
import type { Player } from '../world/player.ts';
import type { Profile } from '../world/profile.ts';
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

export interface CharacterFacts {
  level: number;
  sex: Sex;
  profile: Profile;
  savedAt: number;
}

/** The stored characters, as sessions and commands see them. Names are as `playerName` spells them. */
export interface Roster {
  /** Also true of a damaged record, and of a character who is registered but not yet saved. */
  has(name: string): boolean;
  summary(name: string): CharacterSummary | undefined;
  /** As last saved, durably or not. `onRead` is told the size of the record. */
  facts(name: string, onRead: (bytes: number) => void): CharacterFacts | undefined;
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
  /** Finishes what the command line has begun, now and every few seconds. Call it once scripts can be told. */
  followDeletions(): void;
}
