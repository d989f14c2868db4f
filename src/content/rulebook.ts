import { z } from 'zod';
import type { SocialData } from './areas/schema.ts';
import { affectsSchema, modifiersSchema, plainItemSchema, skillSchema, spellSchema } from './abilities.ts';
import { DAMAGE_KINDS } from './vocabulary.ts';

const damageKinds = z.array(z.enum(DAMAGE_KINDS)).default([]);

const classSchema = z.strictObject({
  description: z.string(),
  modifiers: modifiersSchema.describe('Added to a new character'),
  hit_per_level: z.int().min(1),
  mana_per_level: z.int().min(0),
  thac0: z
    .tuple([z.int(), z.int()])
    .optional()
    .describe('Under the rules of SMAUG, ROM or Merc: the roll that hits armour 0, at levels 0 and 32'),
  experience_base: z
    .int()
    .min(1)
    .optional()
    .describe('Under those rules: the experience between levels 1 and 2, which scales all the others'),
  outfit: z.array(plainItemSchema).default([]).describe('What a new character wears and carries'),
  learns: z
    .record(z.string(), z.int().min(1))
    .default({})
    .transform(
      (levels) => new Map(Object.entries(levels).map(([name, level]) => [name.toLowerCase(), level])),
    )
    .describe('Skills and spells, each with the level at which it comes'),
});

const raceSchema = z.strictObject({
  description: z.string(),
  modifiers: modifiersSchema,
  affects: affectsSchema,
  immune: damageKinds,
  resistant: damageKinds,
  susceptible: damageKinds,
});

const topicSchema = z.strictObject({
  aliases: z.array(z.string()).default([]).describe('Other words that show it'),
  level: z.int().default(0).describe('The trust needed to read it'),
  text: z.string(),
});

/** The files of `data/`, each a map from a name to an entry of this shape. */
export const RULEBOOK_SCHEMAS = {
  classes: classSchema,
  races: raceSchema,
  skills: skillSchema,
  spells: spellSchema,
  help: topicSchema,
};

export type Rulebook = {
  [File in keyof typeof RULEBOOK_SCHEMAS]: Map<string, z.output<(typeof RULEBOOK_SCHEMAS)[File]>>;
} & { socials: Map<string, SocialData> };
