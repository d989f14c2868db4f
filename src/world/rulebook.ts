import { z } from 'zod';
import type { SocialData } from '../areas/schema.ts';
import { AFFECT_FLAGS, STATS } from './vocabulary.ts';

const modifiers = z.partialRecord(z.enum(STATS), z.int()).default({});

const classSchema = z.strictObject({
  description: z.string(),
  modifiers: modifiers.describe('Added to a new character'),
  hit_per_level: z.int().min(1),
  mana_per_level: z.int().min(0),
});

const raceSchema = z.strictObject({
  description: z.string(),
  modifiers,
  affects: z.array(z.enum(AFFECT_FLAGS)).default([]),
});

const topicSchema = z.strictObject({
  aliases: z.array(z.string()).default([]).describe('Other words that show it'),
  level: z.int().default(0).describe('The trust needed to read it'),
  text: z.string(),
});

/** The files of `data/`, each a map from a name to an entry of this shape. */
export const RULEBOOK_SCHEMAS = { classes: classSchema, races: raceSchema, help: topicSchema };

export type Rulebook = {
  [File in keyof typeof RULEBOOK_SCHEMAS]: Map<string, z.output<(typeof RULEBOOK_SCHEMAS)[File]>>;
} & { socials: Map<string, SocialData> };
