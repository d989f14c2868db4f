import type { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';

/** The stored characters, as sessions and commands see them. Names are as `playerName` spells them. */
export interface Roster {
  /** Also true of a damaged record, and of a character who is registered but not yet saved. */
  has(name: string): boolean;
  hasAdministrator(): boolean;
  hashPassword(password: string): Promise<string>;
  checkPassword(name: string, password: string): Promise<boolean>;
  /** Gives a player a password, which is stored by its next save. For a new player, this takes the name. */
  register(player: Player, passwordHash: string): void;
  /** The player as last saved, durably or not, in no room yet. Throws a UserError if the record is damaged. */
  load(name: string): { player: Player; room: Room };
  /** Resolves once the save is durable. */
  save(player: Player): Promise<void>;
}
