import {
  type AffectFlag,
  type Position,
  type Sex,
  type Stat,
  STATS,
  type WearSlot,
} from '../content/vocabulary.ts';
import type { Item } from './item.ts';
import type { Link } from './link.ts';
import { NONE } from './lists.ts';
import type { Room } from './room.ts';
import type { World } from './world.ts';

export type Stats = Record<Stat, number>;

/** Whatever alters a character: its race or prototype, a worn item, a spell. */
export interface Influence {
  modifiers?: Partial<Stats>;
  affects?: readonly AffectFlag[];
}

/** An influence that wears off. Plain data, saved with a player. */
export interface Affect extends Influence {
  /** The spell or skill that caused it. */
  source: string;
  level: number;
  ticks: number;
}

export const ORDINARY_STATS: Readonly<Stats> = {
  str: 13,
  int: 13,
  wis: 13,
  dex: 13,
  con: 13,
  cha: 13,
  lck: 13,
  max_hit: 20,
  max_mana: 100,
  max_move: 100,
  armor: 100,
  hitroll: 0,
  damroll: 0,
  saves: 0,
};

export abstract class Character {
  readonly id: number;
  /** `world.nowhere` before it is placed and once it is `gone`. */
  room: Room;
  cameFrom: Room | undefined;
  /** It has left the game. Any listener can cause this, so check it again after emitting an event. */
  gone = false;
  /** Its death is under way, so that a script cannot kill it twice. */
  dying = false;
  /** How often it has been killed or spared. A player who dies may be in the same room after, so that does not tell. */
  lastBlows = 0;
  /** Scripts are adjusting a wound to it. What they do to it meanwhile is not put to them again. */
  beingHarmed = false;
  link: Link | undefined;
  /** What scripts know it by. */
  handle: unknown;

  private ownLevel = 1;
  sex: Sex = 'neutral';
  alignment = 0;
  private purse = 0;
  hit = ORDINARY_STATS.max_hit;
  mana = ORDINARY_STATS.max_mana;
  move = ORDINARY_STATS.max_move;
  position: Position = 'standing';
  private seat: Item | undefined;

  /** Carried and worn alike. */
  items: readonly Item[] = NONE;
  /** Call `recalculate` after changing this or `affects`. */
  readonly base: Stats = { ...ORDINARY_STATS };
  affects: readonly Affect[] = NONE;

  opponent: Character | undefined;
  /** Whom it follows. */
  master: Character | undefined;
  /** Those whose `master` it is. */
  followers: readonly Character[] = NONE;
  /** The leader of its group, whom it also follows. A leader has none. */
  leader: Character | undefined;
  /** The pulse until which a skill's lag holds its commands. */
  busyUntil = 0;
  /** The pulse until which a bash or a trip dulls its skills, under ROM's rules. */
  dazedUntil = 0;
  /** When a mob last used each ability that has a cooldown. A player's are in its profile. */
  lastUsed: Record<string, number> | undefined;

  /** With every influence counted. They are worked out when they are first needed. */
  private totalStats: Stats | undefined;
  private totalAffects: readonly AffectFlag[] | undefined;

  constructor(readonly world: World) {
    this.id = world.nextId();
    this.room = world.nowhere;
  }

  /** As it appears in a sentence. */
  abstract get name(): string;
  abstract get keywords(): string;
  /** The level of the commands that it may use. */
  abstract get trust(): number;
  protected abstract get nature(): Influence;

  get level(): number {
    return this.ownLevel;
  }

  set level(level: number) {
    this.ownLevel = level;
    this.world.journal.note(this);
  }

  get gold(): number {
    return this.purse;
  }

  set gold(gold: number) {
    if (gold !== this.purse) this.world.journal.note(this);
    this.purse = gold;
  }

  get inventory(): Item[] {
    return this.items.filter((item) => !item.slot);
  }

  get equipment(): Item[] {
    return this.items.filter((item) => item.slot);
  }

  /** What it sits or lies on, unless that has been taken away. */
  get furniture(): Item | undefined {
    return this.seat?.holder === this.room ? this.seat : undefined;
  }

  set furniture(item: Item | undefined) {
    this.seat = item;
  }

  get awake(): boolean {
    return this.position !== 'sleeping';
  }

  get healthPercent(): number {
    return (100 * this.hit) / this.stat('max_hit');
  }

  worn(slot: WearSlot): Item | undefined {
    return this.items.find((item) => item.slot === slot);
  }

  stat(stat: Stat): number {
    return (this.totalStats ??= this.sumStats())[stat];
  }

  affectedBy(flag: AffectFlag): boolean {
    return (this.totalAffects ??= this.sumAffects()).includes(flag);
  }

  recalculate(): void {
    this.totalStats = this.totalAffects = undefined;
  }

  /** Sends one line of markup. */
  send(line: string): void {
    this.link?.write(`${line}\n`);
  }

  private influences(): Influence[] {
    return [
      this.nature,
      ...this.affects,
      ...this.equipment.flatMap((item) => [item.data, { modifiers: item.state.enchantment }]),
    ];
  }

  private sumStats(): Stats {
    const modifiers = this.influences().flatMap(({ modifiers = {} }) =>
      Object.keys(modifiers).length > 0 ? modifiers : [],
    );
    // Most mobs have none, and there are tens of thousands.
    return modifiers.length > 0 || this.base.max_hit < 1 ? modified(this.base, modifiers) : this.base;
  }

  private sumAffects(): readonly AffectFlag[] {
    const affects = this.influences().flatMap((influence) => influence.affects ?? []);
    return affects.length > 0 ? affects : NONE;
  }
}

function modified(base: Stats, modifiers: Partial<Stats>[]): Stats {
  const stats = { ...base };
  for (const modifier of modifiers) for (const stat of STATS) stats[stat] += modifier[stat] ?? 0;
  // Cursed equipment can take more than a novice has, and health is often a divisor.
  stats.max_hit = Math.max(1, stats.max_hit);
  return stats;
}
