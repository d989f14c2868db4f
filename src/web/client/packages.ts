/** The GMCP that the page shows. A game's scripts can send any of it, so none is taken on trust. */
import * as z from 'zod/mini';

// The content security policy forbids compiled parsers.
z.config({ jitless: true });

const amount = z.optional(z.number());

export const vitalsSchema = z.object({
  hp: amount,
  maxhp: amount,
  mp: amount,
  maxmp: amount,
  mv: amount,
  maxmv: amount,
  xp: amount,
  maxxp: amount,
  enemypct: amount,
});
export type Vitals = z.infer<typeof vitalsSchema>;

export const statusSchema = z.object({
  name: z.string(),
  level: z.number(),
  gold: amount,
  position: z.optional(z.string()),
});
export type CharacterStatus = z.infer<typeof statusSchema>;

/** Lua cannot tell an empty list from an empty table. */
const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z.catch(z.array(entry), []);

const itemSchema = z.object({ id: z.number(), name: z.string(), attrib: z.string() });
export type Item = z.infer<typeof itemSchema>;
const location = z.enum(['inv', 'room']);
export const itemListSchema = z.object({ location, items: listOf(itemSchema) });
export const itemChangeSchema = z.object({ location, item: itemSchema });

export const groupSchema = listOf(
  z.object({
    id: z.number(),
    name: z.string(),
    level: z.number(),
    leader: z.boolean(),
    here: z.boolean(),
    hp: amount,
    maxhp: amount,
    mana: amount,
    maxmana: amount,
    mv: amount,
    maxmv: amount,
  }),
);
export type Member = z.infer<typeof groupSchema>[number];

export const tasksSchema = listOf(
  z.object({
    id: z.optional(z.string()),
    name: z.string(),
    status: z.enum(['active', 'ready', 'failed']),
    objectives: listOf(z.object({ text: z.string(), done: z.number(), count: z.number() })),
  }),
);
export type Task = z.infer<typeof tasksSchema>[number];

export const channelTextSchema = z.object({
  text: z.string(),
  channel: z.optional(z.unknown()),
  receipt: amount,
});

export const areaListSchema = listOf(z.object({ file: z.string(), name: z.string() }));
