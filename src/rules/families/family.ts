/** All that differs between the rules of two families of server. A family works numbers out, and changes nothing. */
import type { ShopData } from '../../content/areas/schema.ts';
import type { DamageKind } from '../../content/vocabulary.ts';
import type { Affect, Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Mob } from '../../world/mob.ts';
import type { Player } from '../../world/player.ts';

export interface Harm {
  amount: number;
  /** What it is called: "slash", "fireball". */
  noun: string;
  kinds: readonly DamageKind[];
}

export type Defence = 'parry' | 'dodge' | 'shield block';

/** Something that a mob does to its opponent, or to itself, besides a plain blow. */
export interface CombatMove {
  /** An attack that is neither parried nor dodged. An amount of 0 is a miss. */
  harm?: Harm;
  spell?: { name: string; on: 'self' | 'opponent' };
  disarms?: true;
  /** The vnum of a mob that appears beside it, and then does as it pleases. */
  summons?: number;
  /** The opponent is thrown to a random place, unless it saves against this level. */
  banishes?: number;
  /** The rounds for which the opponent's commands are held. */
  holds?: number;
  /** The rounds for which the opponent's skills are dulled. */
  dazes?: number;
  /** What the mob takes on, and the hit points that come with it. */
  rage?: { affect: Affect; heals: number };
  /** The rounds before the mob's next move. */
  rests?: number;
}

/** The chance each round that a mob casts, and its spells, each with its least level. Any that it may use is as likely. */
export interface Repertoire {
  percent: number;
  spells: [name: string, level: number][];
}

export interface FightRules {
  /** A fight opens with a whole round of blows, rather than with one. */
  opensWithRound: boolean;
  /** The hit points that a mob gets back in a round of fighting, on average. */
  recoveryInFight?(mob: Mob): number;
  /** The spells of special functions whose harm is not a matter of dice and level. A saving throw halves it. */
  forces?: Partial<Record<string, (mob: Mob) => Omit<Harm, 'noun'>>>;
  /** The spells of special functions that are not what a player gets by casting one of that name. */
  sorceries?: Partial<Record<string, (mob: Mob) => CombatMove>>;
  /** By special function, in place of the usual. */
  repertoires?: Partial<Record<string, Repertoire>>;
  /** From 100, bare, downwards. */
  armorClass(character: Character): number;
  hitBonus(character: Character): number;
  damageBonus(character: Character): number;
  /** Each skill that may add a blow to this round, with its percentage chance. */
  extraBlows(character: Character): [skill: string, percent: number][];
  /** The blows that haste and its like add, or that slowness takes away. */
  speed(character: Character): number;
  /** Those besides its opponent at whom it has one blow this round. */
  alsoStrikes?(character: Character): Character[];
  chanceToHit(attacker: Character, victim: Character, seen: boolean): number;
  /** Nothing if the victim cannot try. */
  chanceToDefend(victim: Character, attacker: Character, defence: Defence): number | undefined;
  /** Against a spell or poison of that level. */
  chanceToSave(victim: Character, level: number): number;
  /** Each tick. */
  harmOfPoison(victim: Character, level: number): number;
  rollDamage(attacker: Character, victim: Character): number;
  /** What is left of harm after the victim's wards and nature. */
  felt(harm: Harm, attacker: Character, victim: Character): number;
  /** A mob's moves: in place of a blow, with one that hits, and after the blows of a round. */
  moves?: Partial<
    Record<'instead' | 'onHit' | 'afterRound', (mob: Mob, opponent: Character) => CombatMove[]>
  >;
}

export interface Advancement {
  /** The total at which a level is reached. `base` is the character's or its class's, if either has one. */
  experienceForLevel(level: number, calling: string, base?: number): number;
  /** One player's share. `party` is all who share, that player among them. */
  experienceForKill(player: Player, victim: Mob, party: Player[]): number;
  /** Given the experience gained since the level began, and all that the level takes. */
  costOfDeath(level: number, progress: number, span: number): number;
  /** A character may use things this many levels above its own. */
  levelAllowance: number;
}

export interface Haggle {
  customer: Character;
  keeper: Mob;
  terms: ShopData;
  ware: Item;
  /** Its cost, less wear and spent charges. */
  worth: number;
}

export interface Trading {
  asked(haggle: Haggle): number;
  /** For a thing of a type that the shop buys. */
  offered(haggle: Haggle): number;
}

export type Family = FightRules & Advancement & Trading;
