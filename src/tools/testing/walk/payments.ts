import type { Actor } from '../actor.ts';
import { describeObjects } from './naming.ts';
import type { Reward } from '../../../content/tasks.ts';

export interface Totals {
  exp: number;
  gold: number;
  items: ReadonlyMap<number, number>;
}

/** Counts what a player is paid, apart from what it spends, loots or hands over. */
export class Payments {
  private gold = 0;
  private readonly items = new Map<number, number>();

  constructor(private readonly actor: Actor) {
    const { events } = actor.scratch.world;
    events.on('gold_changed', ({ amount, cause }) => {
      if (cause === 'script' && amount > 0) this.gold += amount;
    });
    events.on('item_created', ({ item: { vnum }, source }) => {
      if (source === 'script') this.items.set(vnum, (this.items.get(vnum) ?? 0) + 1);
    });
  }

  get totals(): Totals {
    return { exp: this.actor.player.profile.experience, gold: this.gold, items: new Map(this.items) };
  }

  /** How much the player has now of each thing that a reward may hold. */
  holdings({ item }: Reward): number[] {
    const { profile, gold } = this.actor.player;
    return [profile.experience, gold, ...item.map((vnum) => this.actor.count(vnum))];
  }

  /** Each part of a reward, in words, and how many times over it has been paid since `before`. */
  timesPaid({ exp, gold, item }: Reward, before: Totals): { part: string; times: number }[] {
    const now = this.totals;
    const parts = [
      { part: `${exp} experience`, due: exp, paid: now.exp - before.exp },
      { part: `${gold} gold`, due: gold, paid: now.gold - before.gold },
      ...Array.from(new Set(item), (vnum) => ({
        part: describeObjects(this.actor.scratch.world, [vnum]),
        due: item.filter((other) => other === vnum).length,
        paid: (now.items.get(vnum) ?? 0) - (before.items.get(vnum) ?? 0),
      })),
    ];
    return parts
      .filter(({ due }) => due > 0)
      .map(({ part, due, paid }) => ({ part, times: Math.floor(paid / due) }));
  }
}
