import { z } from 'zod';
import {
  AFFECT_FLAGS,
  DAMAGE_KINDS,
  DIRECTIONS,
  DOOR_STATES,
  EXIT_FLAGS,
  ITEM_TYPES,
  MAX_VNUM,
  MOB_FLAGS,
  OBJECT_FLAGS,
  POSITIONS,
  ROOM_FLAGS,
  SECTORS,
  SEXES,
  STATS,
  WEAR_PLACES,
  WEAR_SLOTS,
} from '../world/vocabulary.ts';

const vnum = z.int().min(1).max(MAX_VNUM);
const count = z.int().min(0);
const dice = z.string().regex(/^\d+d\d+([+-]\d+)?$/, 'expected dice such as 2d6 or 1d8+3');
const listOf = <const Words extends readonly string[]>(words: Words) => z.array(z.enum(words)).default([]);
const byVnum = <Entry extends z.ZodType>(entry: Entry) =>
  z.record(z.string().regex(/^[1-9]\d*$/), entry).default({});

const extras = z
  .record(z.string(), z.string())
  .default({})
  .describe('Things to look at: keywords, then their text');

export const exitSchema = z.strictObject({
  to: vnum.optional().describe('The room it leads to. Without one, the exit can only be looked at'),
  description: z.string().optional().describe('Seen by looking that way'),
  keywords: z.string().optional().describe('What players call the door or the way'),
  door: z.enum(DOOR_STATES).optional().describe('Makes it a door, in this state after each reset'),
  key: vnum.optional().describe('The object that locks and unlocks it'),
  flags: listOf(EXIT_FLAGS),
});

export const roomSchema = z.strictObject({
  name: z.string(),
  description: z.string().default(''),
  sector: z.enum(SECTORS).default('inside').describe('The terrain, which sets the cost of walking'),
  flags: listOf(ROOM_FLAGS),
  capacity: count.optional().describe('How many characters fit in a tunnel'),
  exits: z
    .partialRecord(
      z.enum(DIRECTIONS),
      z.preprocess((exit) => (typeof exit === 'number' ? { to: exit } : exit), exitSchema),
    )
    .default({}),
  extras,
});

export const shopSchema = z.strictObject({
  buys: listOf(ITEM_TYPES).describe('Item types that the keeper buys'),
  markup: count.default(120).describe('What players pay, as a percentage of cost'),
  offer: count.default(60).describe('What players are paid, as a percentage of cost'),
  hours: z.tuple([count, count]).default([0, 23]).describe('First and last hour of business'),
});

export const mobSchema = z.strictObject({
  keywords: z.string(),
  short: z.string().describe('Its name in a sentence: "a naga"'),
  long: z.string().default('').describe('Its line in a room'),
  description: z.string().default('').describe('Seen by looking at it'),
  level: count.default(1),
  sex: z.enum(SEXES).default('neutral'),
  race: z.string().optional(),
  class: z.string().optional(),
  alignment: z.int().min(-1000).max(1000).default(0),
  flags: listOf(MOB_FLAGS),
  affects: listOf(AFFECT_FLAGS),
  position: z.enum(POSITIONS).default('standing'),
  hit: dice.optional().describe('Hit points. Follows the level if left out'),
  damage: dice.optional().describe('Damage of a blow. Follows the level if left out'),
  armor: z.int().optional().describe('From 100, bare, downwards. Follows the level if left out'),
  hitroll: z.int().default(0),
  attacks: count.optional().describe('Blows in a round. Follows the level if left out'),
  attack: z.string().optional().describe('What its blow is called: "bite"'),
  gold: count.default(0),
  immune: listOf(DAMAGE_KINDS),
  resistant: listOf(DAMAGE_KINDS),
  susceptible: listOf(DAMAGE_KINDS),
  special: z.string().optional().describe('A special function, without "spec_": guard, thief, cast_mage'),
  shop: shopSchema.optional(),
  repairs: z.array(z.enum(ITEM_TYPES)).optional().describe('Item types that it mends'),
});

export const objectSchema = z.strictObject({
  keywords: z.string(),
  short: z.string().describe('Its name in a sentence: "a loaf of bread"'),
  long: z.string().default('').describe('Its line in a room'),
  description: z.string().optional().describe('Seen by looking at it'),
  type: z.enum(ITEM_TYPES).default('trash'),
  level: count.default(0),
  flags: listOf(OBJECT_FLAGS),
  wear: listOf(WEAR_PLACES),
  weight: count.default(1),
  cost: count.default(0),
  modifiers: z.partialRecord(z.enum(STATS), z.int()).default({}).describe('Added to the wearer'),
  affects: listOf(AFFECT_FLAGS).describe('Granted to the wearer'),
  extras,
  damage: dice.optional().describe('Weapons. Follows the level if left out'),
  attack: z.string().optional().describe('Weapons: what a blow is called, such as "slash"'),
  armor: z.int().optional().describe('Armour: how much it protects. Follows the level if left out'),
  hours: count
    .optional()
    .describe('Lights: how long it burns, for ever if left out. Food: how long it fills'),
  spells: z.array(z.string()).optional().describe('Potions, pills, scrolls, wands and staves'),
  spell_level: count.optional().describe('The level at which its spells are cast'),
  charges: count.optional().describe('Wands and staves'),
  capacity: count.optional().describe('Containers: weight held. Drinks: sips held'),
  lid: z.enum(DOOR_STATES).optional().describe('Containers: gives it a lid, in this state'),
  key: vnum.optional().describe('Containers: the object that locks and unlocks it'),
  liquid: z.string().optional().describe('Drinks and fountains'),
  sips: count.optional().describe('Drinks: sips at the start. Full if left out'),
  poisoned: z.boolean().optional().describe('Food and drinks'),
  coins: count.optional().describe('Money'),
  to: vnum.optional().describe('Portals: the room it leads to. Levers: the room of the door it works'),
  direction: z.enum(DIRECTIONS).optional().describe('Levers: the door that it opens and closes'),
});

/** An object to load: its vnum, or this longer form. */
export interface Stock {
  object: number;
  count: number;
  contains: Stock[];
}
const stockFields = {
  object: vnum,
  count: z.int().min(1).default(1),
  get contains() {
    return z.array(stock).default([]);
  },
};
const stock: z.ZodType<Stock> = z.lazy(() =>
  z.preprocess(
    (entry) => (typeof entry === 'number' ? { object: entry } : entry),
    z.strictObject(stockFields),
  ),
);

export const resetSchema = z.union([
  z.strictObject({
    mob: vnum,
    room: vnum,
    count: z.int().min(1).default(1).describe('How many this line keeps alive'),
    limit: count.optional().describe('Spawns none while the world holds this many'),
    wears: z.partialRecord(z.enum(WEAR_SLOTS), stock).default({}),
    carries: z.array(stock).default([]),
  }),
  z.strictObject({ ...stockFields, room: vnum }),
  z.strictObject({ door: z.enum(DIRECTIONS), room: vnum, state: z.enum(DOOR_STATES) }),
  z.strictObject({ shuffle: count.describe('How many directions to shuffle, from north on'), room: vnum }),
]);

export const helpSchema = z.strictObject({
  keywords: z.array(z.string()),
  level: z.int().default(0).describe('The trust needed to read it'),
  text: z.string(),
});

/** `$n` is the actor and `$N` the target, as in any act template. */
export const socialSchema = z.strictObject({
  alone: z.string().describe('To the actor, with no target'),
  alone_room: z.string().optional(),
  target: z.string().optional().describe('To the actor'),
  target_victim: z.string().optional(),
  target_room: z.string().optional(),
  self: z.string().optional().describe('To an actor who is also the target'),
  self_room: z.string().optional(),
});

export const areaSchema = z.strictObject({
  name: z.string(),
  author: z.string().optional(),
  vnums: z.tuple([vnum, vnum]).optional().describe('The lowest and highest vnum that it may use'),
  levels: z.tuple([count, count]).optional().describe('The levels that it suits'),
  reset_minutes: z.number().positive().default(15).describe('Time between resets'),
  reset_message: z.string().optional(),
  script: z.string().optional().describe('Lua that runs in the state of this area'),
  rooms: byVnum(roomSchema),
  mobs: byVnum(mobSchema),
  objects: byVnum(objectSchema),
  resets: z.array(resetSchema).default([]),
  helps: z.array(helpSchema).default([]),
  socials: z.record(z.string(), socialSchema).default({}),
});

export type ExitData = z.output<typeof exitSchema>;
export type RoomData = z.output<typeof roomSchema>;
export type ShopData = z.output<typeof shopSchema>;
export type MobData = z.output<typeof mobSchema>;
export type ObjectData = z.output<typeof objectSchema>;
export type ResetData = z.output<typeof resetSchema>;
export type HelpData = z.output<typeof helpSchema>;
export type SocialData = z.output<typeof socialSchema>;
export type AreaData = z.output<typeof areaSchema>;
