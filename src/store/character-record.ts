import * as z from 'zod';
import { petCondition } from '../rules/groups/pets.ts';
import { entrustedGold, entrustedItems } from '../rules/items/ownership.ts';
import { UserError } from '../base/problem.ts';
import { Player } from '../world/player.ts';
import { affectSchema, profileSchema, statsSchema } from '../world/profile.ts';
import type { Room } from '../world/room.ts';
import { POSITIONS, SEXES } from '../content/vocabulary.ts';
import type { World } from '../world/world.ts';
import type { RowWrite } from './rows.ts';
import { belongingsSchema, recordItems, reviveItems } from './item-records.ts';

/** Raise this when a change needs more than a new field with a default, and convert older records on reading. */
const FORMAT = 1;

const bodySchema = z.object({
  level: z.int().min(1),
  sex: z.enum(SEXES),
  alignment: z.number(),
  gold: z.number().min(0),
  hit: z.number(),
  mana: z.number(),
  move: z.number(),
  position: z.enum(POSITIONS),
  affects: z.array(affectSchema),
});

export const recordSchema = z.object({
  format: z.literal(FORMAT),
  room: z.int(),
  body: bodySchema,
  base: statsSchema,
  profile: profileSchema,
  belongings: belongingsSchema,
  /** So many of the belongings, the last, were with mobs. */
  entrusted: z.int().min(0).default(0),
  visited: z.string().optional(),
  unreadTells: z.array(z.object({ talker: z.string(), text: z.string(), receipt: z.number() })).optional(),
});

const newerRecordSchema = z.object({ format: z.int().gt(FORMAT) });

export function characterChange(player: Player): RowWrite {
  const { name, level, world } = player;
  return { type: 'character', name, level, savedAt: world.clock.now(), record: recordCharacter(player) };
}

/** What mobs carry for a player is saved as the player's, just as it would be handed over at logout. */
function recordCharacter(player: Player): string {
  const { level, sex, alignment, hit, mana, move, position, affects, base, profile } = player;
  const bearers = [...player.bearers];
  const gold = bearers.reduce((sum, mob) => sum + entrustedGold(mob), player.gold);
  const entrusted = bearers.flatMap((mob) => entrustedItems(mob));
  const belongings = recordItems([...player.items, ...entrusted]);
  for (const item of belongings.items.slice(player.items.length)) item.slot = undefined;
  return JSON.stringify({
    format: FORMAT,
    room: player.room.vnum,
    body: { level, sex, alignment, gold, hit, mana, move, position, affects },
    base,
    profile: { ...profile, playedMs: player.playedMs, petCondition: petCondition(player) },
    belongings,
    entrusted: entrusted.length,
    visited: player.visited.toString(),
    unreadTells: player.unreadTells,
  });
}

/** Makes the player, who is in no room yet. Throws if the record is damaged, having made nothing. */
export function reviveCharacter(world: World, name: string, json: string): { player: Player; room: Room } {
  const value: unknown = JSON.parse(json);
  if (newerRecordSchema.safeParse(value).success) throw new UserError('it was saved by a newer Moonkeep');
  const record = recordSchema.parse(value);
  const player = new Player(world, name, record.profile);
  Object.assign(player, record.body);
  Object.assign(player.base, record.base);
  if (record.visited) player.visited.load(record.visited);
  player.unreadTells = record.unreadTells;
  const items = reviveItems(world, record.belongings, player);
  player.handedBack = items.slice(items.length - record.entrusted);
  player.recalculate();
  return { player, room: world.rooms.get(record.room) ?? world.startRoom };
}
