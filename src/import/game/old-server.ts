/**
 * All that differs between what two old servers save. The shared readers look things up here, and never ask which
 * server they have.
 */
import type { ObjectData } from '../../content/areas/schema.ts';
import type { Position } from '../../content/vocabulary.ts';
import type { Affect, Stats } from '../../world/character.ts';
import type { Profile } from '../../world/profile.ts';
import type { ColourStyle } from '../are/colour.ts';
import type { Dialect } from '../are/dialect.ts';
import type { Row } from '../are/row.ts';
import type { OldBan } from './bans.ts';
import type { Board } from './boards.ts';
import type { ClanMembers, OldClan } from './clans.ts';
import type { Block, TextKeys } from './keyed-file.ts';
import type { Ranks } from './ranks.ts';
import type { MoveReport } from './report.ts';
import type { OldRulebook } from './rulebook/drafts.ts';
import type { OldGameSource } from './source.ts';
import type { OldTree } from './tree.ts';

export interface OldServer {
  /** That of its areas. A game's own may be a fork of this. */
  dialect: Dialect;
  colours: ColourStyle;
  /** Where the stock server recalls to. */
  temple: number;
  stockRanks: Ranks;
  players: PlayerFormat;
  items: ItemFormat;
  readRules(tree: OldTree, report: MoveReport): OldRulebook;
  readClans(source: OldGameSource, members: ClanMembers): OldClan[];
  findBoards(source: OldGameSource, clans: OldClan[], ranks: Ranks): Board[];
  findBanFile(tree: OldTree): string | undefined;
  /** Throws a LineError on coming to damage. */
  readBans(source: OldGameSource, path: string, ranks: Ranks): Iterable<OldBan>;
  /** What has no counterpart here, in the report's words. */
  leftBehind: { rules: string[]; ofPlayers: string };
}

/** Each function is given the block `#PLAYER`. */
export interface PlayerFormat {
  texts: TextKeys;
  /** The bit of each option among a player's flags. */
  optionBits: Record<string, number>;
  deniedBit: number;
  /** How many of the attributes it has. */
  attributes: number;
  /** Among the conditions. */
  hungerColumn: number;
  /** How much of a spell's duration passes in a tick. */
  durationPerTick: number;
  /** The items that follow a pet are the pet's. */
  petsHaveItems: boolean;
  coins(player: Block): number;
  createdAt(player: Block): number;
  position(source: OldGameSource, number: number): Position | undefined;
  race(source: OldGameSource, player: Block, classNumber: number): Pick<Profile, 'race' | 'experienceBase'>;
  /** What it keeps in other ways, and is an affect here. */
  otherAffects(player: Block): Affect[];
  /** Without equipment and spells. `maxima` are as they were saved. */
  ownStats(source: OldGameSource, player: Block, maxima: Maxima): Partial<Stats>;
  /** Those that are not among `optionBits`. */
  preferences(player: Block): Partial<Profile>;
}

export type Maxima = Pick<Stats, 'max_hit' | 'max_mana' | 'max_move'>;

export interface ItemFormat {
  /** The objects from which it makes a heap of coins. */
  coinVnums: number[];
  weightPerPound: number;
  /** It saves each list from its end. */
  savesBackwards: boolean;
  /** An affect that has a duration does wear off. */
  affectsExpire: boolean;
  /** The level that it leaves out of the file. */
  unsavedLevel(usual: ObjectData): number;
  /** Where a saved object's values mean something else than an area's do. `read` is what they would mean there. */
  values(
    saved: { type: ObjectData['type']; row: Row; read: Partial<ObjectData> },
    usual: ObjectData,
  ): Partial<ObjectData>;
}
