import { changeGold } from '../../../rules/items/lifecycle.ts';
import { restore } from '../../../rules/regeneration.ts';
import { visibleCharacters, visibleItems } from '../../../rules/sight.ts';
import { stripMarkup } from '../../../text/markup.ts';
import type { Affect } from '../../../world/character.ts';
import type { Item } from '../../../world/item.ts';
import type { Mob } from '../../../world/mob.ts';
import type { Player } from '../../../world/player.ts';
import type { World } from '../../../world/world.ts';
import type { Actor } from '../actor.ts';
import { fail, TestFailure } from '../results.ts';
import { wordFor } from './naming.ts';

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

/** docs/testing-quests.md lists all that the bot is given. Keep it true. */
const GIFTS: Affect = {
  source: 'walker',
  level: 1,
  ticks: 1_000_000,
  modifiers: { max_hit: 30_000, hitroll: 100, str: 100, dex: 100 },
  affects: ['detect_invis', 'detect_hidden'],
};
/** More than one, so that a mob's scripts get to see it wounded. */
const BLOWS_TO_KILL = 4;
const LONGEST_FIGHT_SECONDS = 600;

/** A mortal who cannot lose a fair fight. After each thing that it does, it is on its feet and at peace. */
export class Bot {
  /** Ways and things that it has failed to get through or at, or is still working on, each with the reason. */
  readonly barred = new Map<object, string>();
  /** The vnums of what it has fetched, and so knows a reset to bring back within reach. */
  readonly fetched = new Set<number>();
  readonly notes = new Set<string>();
  private readonly deaths: number;

  constructor(readonly actor: Actor) {
    this.deaths = actor.player.profile.deaths;
  }

  get player(): Player {
    return this.actor.player;
  }

  get world(): World {
    return this.actor.scratch.world;
  }

  /** Returns the game's answer. */
  async type(line: string): Promise<string> {
    this.fortify();
    const reply = await this.actor.type(line);
    await this.settle();
    return reply;
  }

  /** Returns whether `done` came about in time. */
  async waitUntil(done: () => unknown, seconds: number): Promise<boolean> {
    const happened = await this.actor.scratch.waitUntil(() => (this.fortify(), done()), seconds);
    await this.settle();
    return happened;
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

  private fortify(): void {
    const { player } = this;
    if (player.profile.deaths > this.deaths) fail('The bot was killed outright.');
    const damroll = Math.ceil((player.opponent?.stat('max_hit') ?? 0) / BLOWS_TO_KILL);
    if (
      !player.affects.some(
        ({ source, modifiers }) => source === GIFTS.source && modifiers?.damroll === damroll,
      )
    ) {
      const others = player.affects.filter(({ source }) => source !== GIFTS.source);
      player.affects = [...others, { ...GIFTS, modifiers: { ...GIFTS.modifiers, damroll } }];
      player.recalculate();
    }
    restore(player);
  }

  private async settle(): Promise<void> {
    const { actor, world } = this;
    const atPeace = () => {
      this.fortify();
      return !this.player.opponent && this.player.busyUntil <= world.clock.pulse;
    };
    if (!(await actor.scratch.waitUntil(atPeace, LONGEST_FIGHT_SECONDS)))
      fail(`The bot cannot win its fight with ${stripMarkup(this.player.opponent?.name ?? 'someone')}.`);
    if (this.player.position !== 'standing') await actor.type('stand');
  }
}
