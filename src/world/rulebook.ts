import { z } from 'zod';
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

/** The files of `data/`, each a map from a name to an entry of this shape. */
export const RULEBOOK_SCHEMAS = { classes: classSchema, races: raceSchema };

export type Rulebook = {
  [File in keyof typeof RULEBOOK_SCHEMAS]: Map<string, z.output<(typeof RULEBOOK_SCHEMAS)[File]>>;
};
