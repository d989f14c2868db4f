import * as z from 'zod';
import { AFFECT_FLAGS, FAMILIES, STATS } from '../content/vocabulary.ts';
import { tagSchema } from './tags.ts';

export const statsSchema = z.partialRecord(z.enum(STATS), z.number());

export const affectSchema = z.looseObject({
  source: z.string(),
  level: z.number(),
  ticks: z.number(),
  modifiers: statsSchema.optional(),
  affects: z.array(z.enum(AFFECT_FLAGS)).readonly().optional(),
});

/** What is saved of a player besides body and belongings. A new field needs only a line here, with a default. */
export const profileSchema = z.object({
  class: z.string(),
  race: z.string(),
  experience: z.number().default(0),
  /** The rules by which `experience` was last counted, if not Moonkeep's. */
  rules: z.enum(FAMILIES).optional(),
  /** In place of its class's `experience_base`. A ROM character has its own, from its race and creation points. */
  experienceBase: z.number().positive().optional(),
  /** Trust granted beyond the player's level. */
  trust: z.number().default(0),
  title: z.string().default(''),
  description: z.string().default(''),
  createdAt: z.number().default(0),
  /** Read it with `characterId`. */
  id: z.number().optional(),
  playedMs: z.number().default(0),
  kills: z.number().default(0),
  deaths: z.number().default(0),
  /** Proficiency in the skills and spells that have been practised or improved, by name. */
  skills: z.record(z.string(), z.number()).readonly().default({}),
  /** The calendar time at which it last used each ability that has a cooldown, by name. */
  lastUsed: z.record(z.string(), z.number()).readonly().optional(),
  /** The skills that it has chosen to fight in and to speak, in a game that has such. */
  stance: z.string().optional(),
  language: z.string().optional(),
  practices: z.number().default(5),
  /** The hit points at which it flees by itself. */
  wimpy: z.number().default(0),
  /** It may fight other players who have chosen the same. */
  pvp: z.boolean().default(false),
  /** While it is in an instance, the vnum of the shared room from which it went in. */
  wayOut: z.number().optional(),
  /** The vnum of its pet. */
  pet: z.number().optional(),
  /** Tells its pet from another mob that has since been given the vnum. */
  petKeywords: z.string().optional(),
  /** How a script has renamed or scaled its pet. */
  petTraits: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  /** How its pet was when it last left the game. */
  petCondition: z.object({ healthPercent: z.number(), affects: z.array(affectSchema) }).optional(),
  /** Ticks until hunger and thirst. */
  fed: z.number().default(48),
  watered: z.number().default(48),
  screenReader: z.boolean().default(false),
  brief: z.boolean().default(false),
  colour: z.boolean().default(true),
  autoloot: z.boolean().default(false),
  autogold: z.boolean().default(true),
  autosac: z.boolean().default(false),
  autosplit: z.boolean().default(true),
  autoassist: z.boolean().default(true),
  /** A template. Empty for the usual prompt. */
  prompt: z.string().default(''),
  /** Lines to a page: 0 for no paging, and absent to go by the window. */
  pageLength: z.number().optional(),
  aliases: z
    .array(z.object({ name: z.string(), line: z.string() }))
    .readonly()
    .default([]),
  tags: z.array(tagSchema).readonly().default([]),
  ignoring: z.array(z.string()).readonly().default([]),
  channelsOff: z.array(z.string()).readonly().default([]),
  /** The number of the newest note that has been read. */
  lastNoteRead: z.number().default(0),
  newsReadAt: z.number().default(0),
  frozen: z.boolean().default(false),
  silenced: z.boolean().default(false),
  /** Its every command goes to the audit log. */
  logged: z.boolean().default(false),
  /** What a room sees when this immortal arrives or leaves by `goto`. */
  bamfin: z.string().default(''),
  bamfout: z.string().default(''),
  holylight: z.boolean().default(false),
  /** Unseen by those of lower trust than this. */
  wizinvis: z.number().default(0),
});

export type ProfileRecord = z.output<typeof profileSchema>;
/** `Player.update` changes it. */
export type Profile = Readonly<ProfileRecord>;

/** Never another character's, even of the same name. One from before there were ids goes by when it was made. */
export const characterId = ({ id, createdAt }: Profile) => id ?? Math.floor(createdAt);

/** Every field, so that all players' profiles have one shape, which V8 reads fastest. */
const BLANK = Object.fromEntries(Object.keys(profileSchema.shape).map((field) => [field, undefined]));

export const copyProfile = (profile: Profile): Profile => ({ ...BLANK, ...profile });
