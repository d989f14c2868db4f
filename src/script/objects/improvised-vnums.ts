import { createHash } from 'node:crypto';
import { MAX_VNUM } from '../../content/vocabulary.ts';
import { improvise } from '../../rules/items/lifecycle.ts';
import type { ObjectPrototype } from '../../world/area.ts';
import type { Item } from '../../world/item.ts';
import type { World } from '../../world/world.ts';

const CORPSE = MAX_VNUM;
const COINS = MAX_VNUM - 1;
const PLAIN_VNUMS = 10_000_000;

/**
 * Vnums for the things that no area defines, such as corpses and a new character's outfit. The game gives those the
 * vnum 0, but scripts expect to look up any vnum that they are told.
 */
export class ImprovisedVnums {
  private readonly prototypes = new Map<number, ObjectPrototype>([
    [
      CORPSE,
      improvise({ keywords: 'corpse', short: 'a corpse', long: 'A corpse lies here.', type: 'corpse' }),
    ],
    [COINS, improvise({ keywords: 'coins', short: 'some coins', long: 'Coins lie here.', type: 'money' })],
  ]);
  private readonly vnumsByName = new Map<string, number>();

  constructor(private readonly world: World) {}

  of({ vnum, prototype }: Item): number {
    const { data } = prototype;
    if (vnum !== 0) return vnum;
    if (data.type === 'corpse') return CORPSE;
    if (data.type === 'money') return COINS;
    return this.vnumsByName.get(data.short) ?? this.add(prototype);
  }

  /** An area's object, or one that a script has been told of. */
  prototype(vnum: number): ObjectPrototype | undefined {
    const improvised = this.prototypes.get(vnum);
    return this.world.objectPrototypes.get(vnum) ?? (improvised && { ...improvised, vnum });
  }

  /** The vnum follows from the name, so one that a script has saved means the same after a reboot. */
  private add(prototype: ObjectPrototype): number {
    const { short } = prototype.data;
    const vnum = COINS - 1 - (createHash('sha256').update(short).digest().readUInt32BE() % PLAIN_VNUMS);
    this.vnumsByName.set(short, vnum);
    this.prototypes.set(vnum, prototype);
    return vnum;
  }
}
