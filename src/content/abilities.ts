/** Spells and skills as data: what they aim at, what they cost, and a list of effects. */
import * as z from 'zod';
import { diceSchema } from './dice-notation.ts';
import { formulaSchema } from './formula.ts';
import {
  AFFECT_FLAGS,
  DAMAGE_KINDS,
  ITEM_TYPES,
  OBJECT_FLAGS,
  SECTORS,
  STATS,
  WEAR_PLACES,
} from './vocabulary.ts';

export const modifiersSchema = z.partialRecord(z.enum(STATS), z.int()).default({});
export const affectsSchema = z.array(z.enum(AFFECT_FLAGS)).default([]);
export const damageKindsSchema = z.array(z.enum(DAMAGE_KINDS)).default([]);
export const percentSchema = z.int().min(0).max(100);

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

const linesSchema = z
  .strictObject({ user: z.string(), target: z.string(), room: z.string() })
  .partial()
  .describe('What each party reads. $n is the user and $N the target');

const amount = {
  dice: formulaSchema,
  per_level: z.number().min(0).default(0).describe('Added for each level of the caster'),
};
const off = z.boolean().default(false);
const vnum = z.int().min(1);
const kind = z.enum(DAMAGE_KINDS).optional();
const pool = z.enum(['hit', 'mana', 'move']).default('hit');
const outlook = z.enum(['evil', 'neutral', 'good']);
const onUser = off.describe('It falls on the user, whoever the target is');
const formulas = z.partialRecord(z.enum(STATS), formulaSchema).default({});
const share = z.int().min(0).default(100);
const reach = z.int().default(3).describe('How many levels above the caster the target may be');
const effect = <const Name extends string, Fields extends z.ZodRawShape>(name: Name, fields: Fields) =>
  z.strictObject({ do: z.literal(name), ...fields });

const effectSchema = z.discriminatedUnion('do', [
  effect('damage', {
    ...amount,
    kind,
    save: off.describe('A saving throw lessens it'),
    saved: percentSchema.default(50).describe('The percentage that is left after a saving throw'),
    noun: z.string().optional().describe('What the blow is called, if not by the name of the spell'),
    leech: off.describe('The caster is healed by half of the harm done'),
    only: z.enum(['evil', 'good', 'grounded']).optional().describe('Spares everyone else'),
  }),
  effect('restore', { ...amount, pool, on_user: onUser, quietly: off }),
  effect('sap', { ...amount, pool, on_user: onUser }),
  effect('affect', {
    modifiers: formulas,
    affects: affectsSchema,
    immune: damageKindsSchema,
    resistant: damageKindsSchema,
    susceptible: damageKindsSchema,
    wards_off: outlook.optional().describe('Takes a quarter off the harm done by such attackers'),
    ticks: formulaSchema.refine((ticks) => typeof ticks === 'string' || ticks >= 1, 'should be at least 1'),
    ticks_per_level: z.number().min(0).default(0),
    save: off.describe('A saving throw avoids it'),
    kind: kind.describe('Those immune to this are spared'),
    on_user: onUser,
    begins: z.string().optional().describe('Told to the target'),
    seen: z.string().optional().describe('Told to the room. $n is the target'),
    ends: z.string().optional().describe('Told to the target when it wears off'),
  }),
  effect('resist', {
    save: z.boolean().default(true).describe('A saving throw spares the target the effects after this'),
    kind: kind.describe('So does immunity to this'),
    says: linesSchema.optional(),
  }),
  effect('tell', { says: linesSchema }),
  effect('cure', {
    affects: affectsSchema,
    spells: z.array(z.string().toLowerCase()).default([]),
    quietly: off,
  }),
  effect('dispel', { save: off.describe('A saving throw keeps each affect') }),
  effect('calm', {}),
  effect('transport', { to: z.enum(['start', 'anywhere', 'caster', 'target']), reach }),
  effect('portal', { ticks: formulaSchema, both_ways: off, reach }),
  effect('deliver', { reach }),
  effect('charm', { ticks: formulaSchema }),
  effect('conjure', { mob: vnum, ticks: formulaSchema, from_corpse: off }),
  effect('create', {
    item: z.union([plainItemSchema, vnum]),
    ticks: formulaSchema.optional().describe('How long it lasts on a floor'),
    in_hand: off,
  }),
  effect('enchant', { type: z.enum(ITEM_TYPES), modifiers: formulas }),
  effect('alter', {
    flags: z.partialRecord(z.enum(OBJECT_FLAGS), z.boolean()).default({}),
    poisoned: z.boolean().optional(),
  }),
  effect('fill', {}),
  effect('recharge', { risk: percentSchema.default(0).describe('The chance that the item is destroyed') }),
  effect('transmute', { worth: percentSchema }),
  effect('cook', {}),
  effect('identify', { only: z.enum(['alignment', 'poison']).optional() }),
  effect('locate', {}),
  effect('scry', {}),
  effect('scan', {}),
  effect('weather', {}),
  effect('unlock', { force: off.describe('Opens the door too') }),
  effect('unearth', {}),
  effect('throw_voice', {}),
  effect('dream', {}),
  effect('change_sex', {}),
  effect('ambush', { times: z.number().min(1), per_level: amount.per_level }),
  effect('strike', { times: z.number().min(1).optional() }),
  effect('stance', { dealt: share, taken: share }),
  effect('mount', {}),
  effect('knock_down', {}),
  effect('disarm', {}),
  effect('rescue', {}),
  effect('lua', { call: z.string().describe('A global function of the script for the whole MUD') }),
]);

const targetSchema = z.enum([
  'self',
  'ally',
  'group',
  'everyone',
  'enemy',
  'enemies',
  'item',
  'anything',
  'distant',
  'delivery',
  'door',
]);

const componentSchema = z.strictObject({
  item: z.union([vnum, z.string().toLowerCase()]).describe('A vnum, or a keyword'),
  kept: off.describe('It is not used up'),
});

const needsSchema = z
  .strictObject({
    fighting: z.boolean(),
    weapon: z.boolean(),
    outdoors: z.boolean(),
    rain: z.boolean(),
    time: z.enum(['day', 'night']),
    sectors: z.array(z.enum(SECTORS)),
    alignment: outlook,
    nearby: z.string().toLowerCase().describe('A keyword of something that must be in the room'),
    casters: z.int().min(1).describe('How many of the group here must know it'),
    components: z.array(componentSchema),
  })
  .partial();

const abilityFields = {
  description: z.string(),
  aliases: z.array(z.string().toLowerCase()).default([]).describe('Other names that it goes by'),
  mana: z.int().min(0).default(0),
  move: z.int().min(0).default(0),
  lag: z.number().min(0).default(1).describe('Rounds before the next command'),
  cooldown: z.int().min(0).default(0).describe('Seconds of real time before it can be tried again'),
  peaceful: off.describe('Refused during a fight'),
  needs: needsSchema.optional(),
  fails: linesSchema.optional(),
  innate: percentSchema.default(0).describe('Every player knows it at least this well'),
  unfinished: off.describe('It does nothing yet. Players keep their percentage, and are told so'),
};

export const spellSchema = z
  .strictObject({ ...abilityFields, target: targetSchema, effects: z.array(effectSchema).default([]) })
  .refine(({ effects, unfinished }) => unfinished || effects.length > 0, {
    path: ['effects'],
    error: 'should have at least 1 entry',
  });

/** A skill with effects is typed as a command. One without is built into the engine, and known by its name. */
export const skillSchema = z.strictObject({
  ...abilityFields,
  target: targetSchema.default('self'),
  effects: z.array(effectSchema).default([]),
  language: off.describe('Players can speak it'),
});

export type Ability = z.output<typeof spellSchema>;
export type Effect = z.output<typeof effectSchema>;
export type EffectOf<Name extends Effect['do']> = Extract<Effect, { do: Name }>;
export type Lines = z.output<typeof linesSchema>;
export type Needs = z.output<typeof needsSchema>;
export type PlainItem = z.output<typeof plainItemSchema>;
