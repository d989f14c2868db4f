import { z } from 'zod';

/** What is saved of a player besides body and belongings. A new field needs only a line here, with a default. */
export const profileSchema = z.object({
  class: z.string(),
  race: z.string(),
  experience: z.number().default(0),
  /** Trust granted beyond the player's level. */
  trust: z.number().default(0),
  title: z.string().default(''),
  description: z.string().default(''),
  createdAt: z.number().default(0),
  playedMs: z.number().default(0),
  kills: z.number().default(0),
  deaths: z.number().default(0),
  /** Ticks until hunger and thirst. */
  fed: z.number().default(48),
  watered: z.number().default(48),
  screenReader: z.boolean().default(false),
  brief: z.boolean().default(false),
  holylight: z.boolean().default(false),
  /** Unseen by those of lower trust than this. */
  wizinvis: z.number().default(0),
});

export type Profile = z.output<typeof profileSchema>;
