import { changeGold } from '../../../rules/items/lifecycle.ts';
import type { NamedAbility } from '../../../rules/magic/casting.ts';
import { visibleCharacters, visibleItems } from '../../../rules/sight.ts';
import { PULSES } from '../../../world/clock.ts';
import type { Item } from '../../../world/item.ts';
import type { Mob } from '../../../world/mob.ts';
import type { Player } from '../../../world/player.ts';
import type { World } from '../../../world/world.ts';
import type { Actor } from '../actor.ts';
import { fail, TestFailure } from '../results.ts';
import type { Lacks } from './lacks.ts';
import { wordFor } from './naming.ts';
import type { Party } from './party.ts';
import { knownTo } from './tactics.ts';

/** One way of doing something has come to nothing. There may be another. */
class Stuck extends TestFailure {}

export function stuck(cause: string): never {
  throw new Stuck(cause);
}

/** Runs `action`, and returns the cause if it gets stuck. */
export async function whyNot(action: () => Promise<unknown>): Promise<string | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Stuck) return error.message;
    throw error;
  }
}

const LONGEST_LAG_SECONDS = 600;

/** A mortal who plays by typing. After each thing that it does, it is on its feet and its party is at peace. */
export class Bot {
  /** Ways and things that it has failed to get through or at, or is still working on, each with the reason. */
  readonly barred = new Map<object, string>();
  /** The vnums of what it has fetched, and so knows a reset to bring back within reach. */
  readonly fetched = new Set<number>();
  /** It has found no way to breathe under water, and will dive all the same. */
  holdsBreath = false;
  /** The ids of what it had before this task. */
  readonly brought: ReadonlySet<number>;
  private known: { level: number; abilities: NamedAbility[] } | undefined;

  constructor(
    readonly actor: Actor,
    readonly party: Party,
  ) {
    this.brought = new Set(actor.player.inventory.map(({ id }) => id));
  }

  get player(): Player {
    return this.actor.player;
  }

  get world(): World {
    return this.actor.scratch.world;
  }

  get lacks(): Lacks {
    return this.party.lacks;
  }

  /** Its skills and spells. */
  get abilities(): NamedAbility[] {
    const { player } = this;
    if (this.known?.level !== player.level) this.known = { level: player.level, abilities: knownTo(player) };
    return this.known.abilities;
  }

  /** Itself first, and then those of its party who are with it. */
  get company(): Bot[] {
    const others = this.party.members.filter(
      (other) => other !== this && other.player.room === this.player.room,
    );
    return [this, ...others];
  }

  /** Returns the game's answer. */
  async type(line: string): Promise<string> {
    this.party.sustain();
    const reply = await this.actor.type(line);
    await this.settle();
    return reply;
  }

  /** Returns whether `done` came about in time. It fights back meanwhile. */
  async waitUntil(done: () => unknown, seconds: number): Promise<boolean> {
    const { party, world } = this;
    const end = world.clock.pulse + seconds * PULSES.second;
    const isOver = () => (party.sustain(), done() || this.player.opponent);
    do {
      await party.scratch.waitUntil(isOver, (end - world.clock.pulse) / PULSES.second);
      await this.settle();
    } while (!done() && world.clock.pulse < end);
    return Boolean(done());
  }

  async wait(seconds: number): Promise<void> {
    await this.waitUntil(() => false, seconds);
  }

  /** Like `waitUntil`, for long enough that the transcript should say why. */
  async waitFor(what: string, done: () => unknown, seconds: number): Promise<boolean> {
    this.actor.scratch.transcript.remark(`waiting for ${what}`);
    return this.waitUntil(done, seconds);
  }

  provideGold(coins: number): void {
    if (this.player.gold < coins) changeGold(this.player, coins - this.player.gold, 'staff');
  }

  held(vnums: readonly number[]): Item[] {
    return this.player.items.filter((item) => vnums.includes(item.vnum));
  }

  wordForMob(mob: Mob): string {
    const { player } = this;
    const others = visibleCharacters(player).filter((other) => other !== player);
    return wordFor(mob, others);
  }

  /** For something that is carried, worn or on the floor. */
  wordForItem(item: Item): string {
    const { player } = this;
    const floor = visibleItems(player, player.room.items).reverse();
    return wordFor(item, item.slot ? player.equipment : [...player.inventory, ...player.equipment, ...floor]);
  }

  async settle(): Promise<void> {
    const { party, world } = this;
    const isFree = () => this.player.opponent ?? this.player.busyUntil <= world.clock.pulse;
    do {
      await party.fighting.finish();
      if (!(await party.scratch.waitUntil(isFree, LONGEST_LAG_SECONDS))) fail('The bot is kept from acting.');
    } while (this.player.opponent);
    party.requireAlive();
    party.sustain();
    if (this.player.position !== 'standing') await this.actor.type('stand');
  }
}
