import { appendTo } from '../../base/grouping.ts';
import { stripMarkup } from '../../text/markup.ts';
import type { OldPlayer } from './player-file.ts';

export interface OldClan {
  /** As the clans plug-in makes it. */
  id: string;
  name: string;
  path?: string;
  type?: number;
  storeroom?: number;
  /** The vnum of its board. */
  board?: number;
  /** Ranks by name. */
  members: Map<string, string>;
}

export const clanId = (name: string) =>
  stripMarkup(name)
    .toLowerCase()
    .replace(/[^a-z\d]/g, '');

/** By the clan's id. */
export type ClanMembers = ReadonlyMap<string, OldPlayer[]>;

/** Who is in a clan is for the players' files to say. */
export function membersByClan(players: Iterable<OldPlayer>): ClanMembers {
  const members = new Map<string, OldPlayer[]>();
  for (const player of players) if (player.clan) appendTo(members, clanId(player.clan), player);
  return members;
}

export const plainMembers = (players: OldPlayer[] = []) =>
  new Map(players.map(({ name }) => [name, 'member']));
