import * as z from 'zod';
import type { SocialData } from './areas/schema.ts';
import {
  affectsSchema,
  damageKindsSchema,
  modifiersSchema,
  percentSchema,
  plainItemSchema,
  skillSchema,
  spellSchema,
} from './abilities.ts';

const byName = (value: z.ZodInt) =>
  z
    .record(z.string(), value)
    .default({})
    .transform((values) => new Map(Object.entries(values).map(([name, each]) => [name.toLowerCase(), each])));

export const trainingSchema = z.strictObject({
  novice: percentSchema.default(60).describe('What is known of a skill on reaching its level'),
  adept: percentSchema.default(90).describe('How far practice goes'),
  master: percentSchema.default(100).describe('How far use goes, where `limits` does not say'),
  by_use: percentSchema.default(3).describe('The chance that one use teaches a point'),
  casting: percentSchema.default(15).describe('Added to the chance that a spell works'),
  first_mana: z.int().min(0).default(0).describe('The least that a spell costs at the level that brings it'),
});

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
  learns: byName(z.int().min(1)).describe('Skills and spells, each with the level at which it comes'),
  limits: byName(percentSchema).describe('The best that it can ever know each of these'),
  training: trainingSchema.prefault({}),
});

const raceSchema = z.strictObject({
  description: z.string(),
  modifiers: modifiersSchema,
  affects: affectsSchema,
  immune: damageKindsSchema,
  resistant: damageKindsSchema,
  susceptible: damageKindsSchema,
  large: z.boolean().optional().describe('Wields a two-handed weapon in one hand'),
  knows: byName(percentSchema).describe('Skills that it knows at least this well, whatever its class'),
  classes: z
    .array(z.string().toLowerCase())
    .optional()
    .describe('Only new characters of these may choose it'),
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

/** The names of some skills or spells, and their aliases. */
export function spellingsOf(abilities: Rulebook['spells']): string[] {
  return [...abilities].flatMap(([name, { aliases }]) => [name, ...aliases]);
}
