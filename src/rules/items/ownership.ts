/** Whose things are whose, as they pass between players and the mobs that serve them. */
import type { Character } from '../../world/character.ts';
import { type Item, withContents } from '../../world/item.ts';
import { type Load, Mob } from '../../world/mob.ts';
import { placeItem } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';

/** The player who owns what this holder takes on: itself, or the master of a pet or a charmed mob. */
export function ownerBehind(holder: Character | Room | undefined): Player | undefined {
  if (holder instanceof Player) return holder;
  if (!(holder instanceof Mob) || !(holder.master instanceof Player)) return undefined;
  return holder.affectedBy('charm') && !holder.master.gone ? holder.master : undefined;
}

/** The outermost of the things that a mob carries for a player. They may be inside a bag of its own. */
export function entrustedItems(mob: Mob, among: readonly Item[] = mob.items): Item[] {
  return among.flatMap((item) => (mob.load?.items.has(item) ? item : entrustedItems(mob, item.items)));
}

export const entrustedGold = (mob: Mob) => Math.min(mob.gold, mob.load?.gold ?? 0);

/** Moves a mob's load to its owner, who is not told. Returns the items. */
export function unload(mob: Mob): Item[] {
  if (!mob.load) return [];
  const { owner } = mob.load;
  const [items, gold] = [entrustedItems(mob), entrustedGold(mob)];
  for (const item of items) placeItem(item, owner);
  mob.gold -= gold;
  owner.gold += gold;
  mob.load = undefined;
  owner.bearers.delete(mob);
  mob.world.journal.note(owner);
  return items;
}

/** The load that whatever this holder takes on now will join, if it is a mob that serves a player. */
export function openLoad(holder: Character | Room | undefined): Load | undefined {
  const owner = ownerBehind(holder);
  if (!owner || !(holder instanceof Mob)) return undefined;
  if (holder.load?.owner === owner) return holder.load;
  unload(holder);
  owner.bearers.add(holder);
  return (holder.load = { owner, items: new WeakSet(), gold: 0 });
}

/** An item is about to pass from one character or floor to another. */
export function changeHands(
  item: Item,
  from: Character | Room | undefined,
  to: Character | Room | undefined,
): void {
  const firstOwner = ownerBehind(from)?.name;
  const load = openLoad(to);
  for (const each of withContents([item])) {
    if (from instanceof Mob) from.load?.items.delete(each);
    load?.items.add(each);
    if (each.state.laid || each.state.stored)
      each.change({ laid: undefined, laidWith: undefined, stored: undefined });
    if (firstOwner && !each.state.firstOwner) each.change({ firstOwner });
  }
}

/** Sets a purse, and keeps count of how much of a mob's is a player's. A mob spends its own first. */
export function setGold(character: Character, gold: number): void {
  const gained = gold - character.gold;
  const load = gained > 0 ? openLoad(character) : undefined;
  if (load) load.gold += gained;
  character.gold += gained;
  if (character instanceof Mob && character.load) character.load.gold = entrustedGold(character);
}
