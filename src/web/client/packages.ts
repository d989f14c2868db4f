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

export const statusSchema = z.object({ name: z.string(), level: z.number() });
export type CharacterStatus = z.infer<typeof statusSchema>;

/** Lua cannot tell an empty list from an empty table. */
const listOf = <Entry extends z.ZodMiniType>(entry: Entry) => z.catch(z.array(entry), []);

export const roomInfoSchema = z.object({
  num: z.number(),
  name: z.string(),
  area: z.optional(z.string()),
  environment: z.optional(z.string()),
  exits: z.catch(z.record(z.string(), z.number()), {}),
});
export type RoomInfo = z.infer<typeof roomInfoSchema>;

export const tasksSchema = listOf(
  z.object({
    name: z.string(),
    status: z.enum(['active', 'ready', 'failed']),
    objectives: listOf(z.object({ text: z.string(), done: z.number(), count: z.number() })),
  }),
);
export type Task = z.infer<typeof tasksSchema>[number];

export const channelTextSchema = z.object({ text: z.string() });

export const areaListSchema = listOf(z.object({ file: z.string(), name: z.string() }));
export const storedRoomsSchema = listOf(roomInfoSchema);
