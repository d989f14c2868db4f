/** Spells and skills as data: what they aim at, what they cost, and a list of effects. */
import { z } from 'zod';
import { diceSchema } from './dice-notation.ts';
import { AFFECT_FLAGS, DAMAGE_KINDS, ITEM_TYPES, OBJECT_FLAGS, STATS, WEAR_PLACES } from './vocabulary.ts';

export const modifiersSchema = z.partialRecord(z.enum(STATS), z.int()).default({});
export const affectsSchema = z.array(z.enum(AFFECT_FLAGS)).default([]);

/** A thing that no area defines, so that it can be had in any world. */
export const plainItemSchema = z.strictObject({
  keywords: z.string(),
  short: z.string(),
  type: z.enum(ITEM_TYPES),
  wear: z.array(z.enum(WEAR_PLACES)).default([]),
  flags: z.array(z.enum(OBJECT_FLAGS)).default([]),
  weight: z.int().min(0).default(1),
  damage: diceSchema.optional(),
  attack: z.string().optional(),
  armor: z.int().optional(),
  hours: z.int().min(0).optional(),
});

const amount = {
  dice: diceSchema,
  per_level: z.number().min(0).default(0).describe('Added for each level of the caster'),
};
const save = z.boolean().default(false);
const effect = <const Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

const effectSchema = z.discriminatedUnion('do', [
  effect('damage', {
    ...amount,
    kind: z.enum(DAMAGE_KINDS),
    save: save.describe('A saving throw halves it'),
    noun: z.string().optional().describe('What the blow is called, if not by the name of the spell'),
    leech: z.boolean().default(false).describe('The caster is healed by half of the harm done'),
    only: z.enum(['evil', 'good']).optional().describe('Spares everyone else'),
  }),
  effect('restore', { ...amount, pool: z.enum(['hit', 'mana', 'move']).default('hit') }),
  effect('affect', {
    modifiers: modifiersSchema,
    affects: affectsSchema,
    ticks: z.int().min(1),
    ticks_per_level: z.number().min(0).default(0),
    save: save.describe('A saving throw avoids it'),
    kind: z.enum(DAMAGE_KINDS).optional().describe('Those immune to this are spared'),
    begins: z.string().describe('Told to the target'),
    seen: z.string().optional().describe('Told to the room. $n is the target'),
    ends: z.string().optional().describe('Told to the target when it wears off'),
  }),
  effect('cure', { affects: affectsSchema }),
  effect('dispel', { save: save.describe('A saving throw keeps each affect') }),
  effect('transport', { to: z.enum(['start', 'anywhere', 'caster', 'target']) }),
  effect('charm', { ticks: z.int().min(1) }),
  effect('create', { item: plainItemSchema, ticks: z.int().min(1).describe('How long it lasts') }),
  effect('enchant', { type: z.enum(ITEM_TYPES), modifiers: modifiersSchema }),
  effect('fill', {}),
  effect('identify', {}),
  effect('scry', {}),
  effect('change_sex', {}),
  effect('ambush', { times: z.number().min(1), per_level: amount.per_level }),
  effect('knock_down', {}),
  effect('disarm', {}),
  effect('rescue', {}),
  effect('lua', { call: z.string().describe('A global function of the script for the whole MUD') }),
]);

const targetSchema = z.enum(['self', 'ally', 'group', 'enemy', 'enemies', 'item', 'anything', 'distant']);

const abilityFields = {
  description: z.string(),
  aliases: z.array(z.string().toLowerCase()).default([]).describe('Other names that it goes by'),
  mana: z.int().min(0).default(0),
  move: z.int().min(0).default(0),
  lag: z.number().min(0).default(1).describe('Rounds before the next command'),
  cooldown: z.int().min(0).default(0).describe('Seconds of real time before it can be tried again'),
  peaceful: z.boolean().default(false).describe('Refused during a fight'),
};

export const spellSchema = z.strictObject({
  ...abilityFields,
  target: targetSchema,
  effects: z.array(effectSchema).min(1),
});

/** A skill with effects is typed as a command. One without is built into the engine, and known by its name. */
export const skillSchema = z.strictObject({
  ...abilityFields,
  target: targetSchema.default('self'),
  effects: z.array(effectSchema).default([]),
});

export type Ability = z.output<typeof spellSchema>;
export type Effect = z.output<typeof effectSchema>;
export type EffectOf<Name extends Effect['do']> = Extract<Effect, { do: Name }>;
export type PlainItem = z.output<typeof plainItemSchema>;
