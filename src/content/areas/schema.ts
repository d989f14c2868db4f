import * as z from 'zod';
import { diceSchema } from '../dice-notation.ts';
import {
  AFFECT_FLAGS,
  ATTRIBUTES,
  DAMAGE_KINDS,
  DIRECTIONS,
  DOOR_STATES,
  EXIT_FLAGS,
  FAMILIES,
  ITEM_TYPES,
  MAX_VNUM,
  MOB_FLAGS,
  OBJECT_FLAGS,
  POSITIONS,
  ROOM_FLAGS,
  SECTORS,
  SEXES,
  STATS,
  TACTICS,
  WEAR_PLACES,
  WEAR_SLOTS,
} from '../vocabulary.ts';

/** What a vnum can stand for. Each kind has its own numbers, under its own key of an area. */
export const RECORD_KEYS = { room: 'rooms', mob: 'mobs', object: 'objects' } as const;
export type RecordKind = keyof typeof RECORD_KEYS;

declare module 'zod' {
  interface GlobalMeta {
    /** On a vnum: the kind of record that it names. */
    refers?: RecordKind;
  }
}

const vnum = z.int().min(1).max(MAX_VNUM);
const roomVnum = vnum.meta({ refers: 'room' });
const mobVnum = vnum.meta({ refers: 'mob' });
const objectVnum = vnum.meta({ refers: 'object' });
const count = z.int().min(0);
const listOf = <const Words extends readonly string[]>(words: Words) => z.array(z.enum(words)).default([]);
const vnumKey = z
  .string()
  .regex(/^[1-9]\d*$/, { error: 'should be a vnum: a whole number from 1 up', abort: true })
  .refine((key) => Number(key) <= MAX_VNUM, `should be at most ${MAX_VNUM}`);
const keywords = z.string().describe('What players can call it, with spaces between');
const byVnum = <Entry extends z.ZodType>(entry: Entry) => z.record(vnumKey, entry).default({});

/** A large world has tens of thousands of each, and compiling halves the time that checking them takes. */
const compiled = <Shape extends z.ZodRawShape>(shape: Shape) => z.compile(z.strictObject(shape));

const extras = z
  .record(z.string(), z.string())
  .default({})
  .describe('Things to look at: keywords, then their text');

const exitSchema = z.strictObject({
  to: roomVnum.optional().describe('The room it leads to. Without one, the exit can only be looked at'),
  description: z.string().optional().describe('Seen by looking that way'),
  keywords: z.string().optional().describe('What players call the door or the way'),
  door: z.enum(DOOR_STATES).optional().describe('Makes it a door, in this state after each reset'),
  key: objectVnum.optional().describe('The object that locks and unlocks it'),
  flags: listOf(EXIT_FLAGS).describe('What is special about it'),
});

export const roomSchema = compiled({
  name: z.string().describe('Its title'),
  description: z.string().default('').describe('Seen on looking around'),
  sector: z.enum(SECTORS).default('inside').describe('The terrain, which sets the cost of walking'),
  flags: listOf(ROOM_FLAGS).describe('What is special about it'),
  capacity: count.optional().describe('How many characters fit in a tunnel'),
  teleport: z
    .strictObject({
      to: roomVnum.describe('Where they are sent'),
      seconds: count.describe('How long after the first of them arrives'),
    })
    .optional()
    .describe('Moves everyone in the room elsewhere, after a delay'),
  exits: z
    .partialRecord(
      z.enum(DIRECTIONS),
      z.preprocess((exit) => (typeof exit === 'number' ? { to: exit } : exit), exitSchema),
    )
    .default({})
    .describe('By direction: the vnum of a room, or the longer form'),
  extras,
});

export const shopSchema = z.strictObject({
  buys: listOf(ITEM_TYPES).describe('Item types that the keeper buys'),
  markup: count.default(120).describe('What players pay, as a percentage of cost'),
  offer: count.default(60).describe('What players are paid, as a percentage of cost'),
  hours: z.tuple([count, count]).default([0, 23]).describe('First and last hour of business'),
});

export const mobSchema = compiled({
  keywords,
  short: z.string().describe('Its name in a sentence: "a naga"'),
  long: z.string().default('').describe('Its line in a room'),
  description: z.string().default('').describe('Seen by looking at it'),
  level: count.default(1).describe('Sets whatever is left out'),
  sex: z.enum(SEXES).default('neutral').describe('Sets its pronouns'),
  race: z.string().optional().describe('Any word, for scripts to test'),
  class: z.string().optional().describe('Any word, for scripts to test'),
  alignment: z.int().min(-1000).max(1000).default(0).describe('From -1000, evil, to 1000, good'),
  flags: listOf(MOB_FLAGS).describe('How it behaves'),
  affects: listOf(AFFECT_FLAGS).describe('Lasting effects upon it'),
  position: z.enum(POSITIONS).default('standing').describe('How it is found'),
  hit: diceSchema.optional().describe('Hit points. Follows the level if left out'),
  damage: diceSchema.optional().describe('Damage of a blow. Follows the level if left out'),
  armor: z.int().optional().describe('From 100, bare, downwards. Follows the level if left out'),
  hitroll: z.int().default(0).describe('Added to its chance to hit'),
  damroll: z.int().optional().describe('Added to each blow, armed or not'),
  thac0: z.int().optional().describe("Under SMAUG's rules: the roll that would hit armour 0 at level 0"),
  attributes: z.partialRecord(z.enum(ATTRIBUTES), z.int()).optional().describe('Those that are not 13'),
  tactics: z
    .array(z.enum(TACTICS))
    .optional()
    .describe('Under the rules of SMAUG or ROM: what it does in a fight besides striking'),
  attack_spells: z.array(z.string()).optional().describe("Under SMAUG's rules: cast at its opponent"),
  defence_spells: z.array(z.string()).optional().describe("Under SMAUG's rules: cast on itself in a fight"),
  attacks: count.optional().describe('Blows in a round. Follows the level if left out'),
  attack: z.string().optional().describe('What its blow is called: "bite"'),
  gold: count.default(0).describe('The coins that it carries'),
  immune: listOf(DAMAGE_KINDS).describe('Harm that does nothing to it'),
  resistant: listOf(DAMAGE_KINDS).describe('Harm that does less to it'),
  susceptible: listOf(DAMAGE_KINDS).describe('Harm that does more to it'),
  special: z.string().optional().describe('A special function, without "spec_": guard, thief, cast_mage'),
  shop: shopSchema.optional().describe('Makes it a shopkeeper, who sells what it carries'),
  repairs: z.array(z.enum(ITEM_TYPES)).optional().describe('Item types that it mends'),
});

export const objectSchema = compiled({
  keywords,
  short: z.string().describe('Its name in a sentence: "a loaf of bread"'),
  long: z.string().default('').describe('Its line in a room'),
  description: z.string().optional().describe('Seen by looking at it'),
  type: z.enum(ITEM_TYPES).default('trash').describe('What can be done with it'),
  level: count.default(0).describe('The level that it suits'),
  flags: listOf(OBJECT_FLAGS).describe('What is special about it'),
  wear: listOf(WEAR_PLACES).describe('Where it can be worn'),
  layers: count
    .optional()
    .describe('Lets it be worn over things whose layers add up to less, and have no bit in common with it'),
  barred_classes: z.array(z.string()).optional().describe('The classes that cannot use it'),
  weight: count.default(1).describe('Counts against what can be carried'),
  cost: count.default(0).describe('Its worth in coins'),
  modifiers: z.partialRecord(z.enum(STATS), z.int()).default({}).describe('Added to the wearer'),
  affects: listOf(AFFECT_FLAGS).describe('Granted to the wearer'),
  immune: z.array(z.enum(DAMAGE_KINDS)).optional().describe('Harm that does nothing to the wearer'),
  resistant: z.array(z.enum(DAMAGE_KINDS)).optional().describe('Harm that does less to the wearer'),
  susceptible: z.array(z.enum(DAMAGE_KINDS)).optional().describe('Harm that does more to the wearer'),
  extras,
  damage: diceSchema.optional().describe('Weapons. Follows the level if left out'),
  attack: z.string().optional().describe('Weapons: what a blow is called, such as "slash"'),
  skill: z
    .string()
    .optional()
    .describe('Weapons: the skill that wields it under ROM\'s rules, such as "sword"'),
  armor: z.int().optional().describe('Armour: how much it protects. Follows the level if left out'),
  damaged: count
    .max(100)
    .optional()
    .describe('Weapons and armour: how worn a new one is, from 0 to 100, broken'),
  hours: count
    .optional()
    .describe('Lights: how long it burns, for ever if left out. Food: how long it fills'),
  spells: z.array(z.string()).optional().describe('Potions, pills, scrolls, wands and staves'),
  spell_level: count.optional().describe('The level at which its spells are cast'),
  charges: count.optional().describe('Wands and staves'),
  capacity: count.optional().describe('Containers: weight held. Drinks: sips held'),
  lid: z.enum(DOOR_STATES).optional().describe('Containers: gives it a lid, in this state'),
  key: objectVnum.optional().describe('Containers: the object that locks and unlocks it'),
  liquid: z.string().optional().describe('Drinks and fountains'),
  sips: count.optional().describe('Drinks: sips at the start. Full if left out'),
  poisoned: z.boolean().optional().describe('Food and drinks'),
  coins: count.optional().describe('Money'),
  to: roomVnum.optional().describe('Portals: the room it leads to. Levers: the room of the door it works'),
  direction: z.enum(DIRECTIONS).optional().describe('Levers: the door that it opens and closes'),
});

const chance = z.number().min(0).max(100).optional();
const chanceOfEach = chance.describe('The percentage chance that a reset makes each one that is missing');
const chanceOfLine = chance.describe('The percentage chance that a reset does it');

/** An object to load: its vnum, or this longer form. */
export interface ObjectLoad {
  object: number;
  count: number;
  chance?: number;
  limit?: number;
  level?: number | [number, number];
  cost?: number;
  contains: ObjectLoad[];
}
const stockFields = {
  object: objectVnum.describe('The object to load'),
  count: z.int().min(1).default(1).describe('How many'),
  chance: chanceOfEach,
  limit: count.optional().describe('Makes none while the world holds this many'),
  level: z
    .union([count, z.tuple([count, count])])
    .optional()
    .describe("In place of the object's own: a level, or the lowest and highest to roll between"),
  cost: count.optional().describe("In place of the object's own"),
  get contains() {
    return z.array(objectLoad).default([]).describe('Objects inside it');
  },
};
export const objectLoad: z.ZodType<ObjectLoad> = z.preprocess(
  (entry) => (typeof entry === 'number' ? { object: entry } : entry),
  z.strictObject(stockFields),
);

const resetRoom = roomVnum.describe('Where it happens');

export const resetSchema = z.union([
  z.strictObject({
    mob: mobVnum.describe('The mob to spawn'),
    room: resetRoom,
    count: z.int().min(1).default(1).describe('How many this line keeps alive'),
    chance: chanceOfEach,
    limit: count.optional().describe('Spawns none while the world holds this many'),
    room_limit: count
      .optional()
      .describe('Each reset spawns its count anew, but only until the room holds this many'),
    wears: z.partialRecord(z.enum(WEAR_SLOTS), objectLoad).default({}).describe('Its equipment, by slot'),
    carries: z.array(objectLoad).default([]).describe('Its inventory'),
  }),
  z.strictObject({ ...stockFields, room: resetRoom }),
  z.strictObject({
    door: z.enum(DIRECTIONS).describe('The door to set, on this side'),
    room: resetRoom,
    state: z.enum(DOOR_STATES).describe('How it is left'),
    chance: chanceOfLine,
  }),
  z.strictObject({
    shuffle: count.describe('How many directions to shuffle, from north on'),
    room: resetRoom,
    chance: chanceOfLine,
  }),
]);

const modestReset = resetSchema.superRefine((reset, context) => {
  const excess = excessOf(reset);
  if (excess) context.addIssue(excess);
});

export const helpSchema = z.strictObject({
  keywords: z.array(z.string()).describe('The topics that show it'),
  level: z.int().default(0).describe('The trust needed to read it'),
  text: z.string().describe('The page'),
});

/** `$n` is the actor and `$N` the target, as in any act template. */
export const socialSchema = z.strictObject({
  alone: z.string().describe('To the actor, with no target'),
  alone_room: z.string().optional().describe('To the room, with no target'),
  target: z.string().optional().describe('To the actor'),
  target_victim: z.string().optional().describe('To the target'),
  target_room: z.string().optional().describe('To everyone else'),
  self: z.string().optional().describe('To an actor who is also the target'),
  self_room: z.string().optional().describe('To the room, when the actor is the target'),
});

export const areaSchema = z.strictObject({
  name: z.string().describe('What players know it as'),
  author: z.string().optional().describe('Who built it'),
  family: z
    .enum(FAMILIES)
    .default('moonkeep')
    .describe('The server that it was built for, which decides what follows from a level'),
  vnums: z.tuple([vnum, vnum]).optional().describe('The lowest and highest vnum that it may use'),
  levels: z.tuple([count, count]).optional().describe('The levels that it suits'),
  reset_minutes: z.number().positive().default(15).describe('Time between resets'),
  reset_message: z.string().optional().describe('Shown in the area at each reset'),
  builders: z.array(z.string()).default([]).describe('Who may change it in the game'),
  closed: z.boolean().default(false).describe('Under construction: mortals cannot enter'),
  partial: z
    .boolean()
    .default(false)
    .describe('Part of a larger world: a vnum that no area has is only a warning'),
  script: z.string().optional().describe('Lua that runs in the state of this area'),
  rooms: byVnum(roomSchema).describe('Rooms, by vnum'),
  mobs: byVnum(mobSchema).describe('Mobs, by vnum'),
  objects: byVnum(objectSchema).describe('Objects, by vnum'),
  resets: z.array(modestReset).default([]).describe('What each reset puts in place, in order'),
  unused_resets: z
    .array(z.string())
    .default([])
    .describe('Reset lines of a .are file that the game cannot use, kept for reference'),
  helps: z
    .array(helpSchema)
    .default([])
    .describe('Help pages. One with the keyword "greeting" is shown on connecting'),
  socials: z.record(z.string(), socialSchema).default({}).describe('Socials, by the word that is typed'),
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

/** Counts multiply as containers nest, so a few lines could fill the memory. Stock SMAUG has resets of 1,000. */
const MOST_MADE_BY_A_RESET = 10_000;

/** The objects directly under a reset. */
export function objectLoadsOf(reset: ResetData): ObjectLoad[] {
  if ('mob' in reset) return [...Object.values(reset.wears), ...reset.carries];
  return 'object' in reset ? reset.contains : [];
}

const thingsIn = (loads: ObjectLoad[]): number =>
  loads.reduce((total, { count, contains }) => total + count * (1 + thingsIn(contains)), 0);

/** The most mobs and objects that a reset makes. */
export const madeBy = (reset: ResetData) =>
  'count' in reset ? reset.count * (1 + thingsIn(objectLoadsOf(reset))) : 0;

/** What is wrong with a reset that would swamp the game. */
export function excessOf(reset: ResetData, most = MOST_MADE_BY_A_RESET): string | undefined {
  const made = madeBy(reset);
  if (made <= most) return undefined;
  return `one reset may make at most ${most} things, and this would make ${made}`;
}
