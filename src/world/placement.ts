/** The only code that changes where a thing is. It says and emits nothing: rules do, once their step is whole. */
import { Character } from './character.ts';
import type { Holder, Item } from './item.ts';
import { Mob } from './mob.ts';
import { Player } from './player.ts';
import type { Room } from './room.ts';
import type { WearSlot } from './vocabulary.ts';

function removeFrom<Element>(list: Element[], element: Element): void {
  const index = list.lastIndexOf(element);
  if (index >= 0) list.splice(index, 1);
}

/** With no holder, the item is left nowhere. */
export function placeItem(item: Item, holder: Holder | undefined): void {
  setSlot(item, undefined);
  if (item.holder) removeFrom(item.holder.items, item);
  item.holder = holder;
  holder?.items.push(item);
}

export function setSlot(item: Item, slot: WearSlot | undefined): void {
  if (item.slot === slot) return;
  item.slot = slot;
  if (item.holder instanceof Character) item.holder.recalculate();
}

export function placeCharacter(character: Character, room: Room): void {
  const from = character.room;
  removeFrom(from.characters, character);
  if (character instanceof Player) from.area.players.delete(character);
  if (character instanceof Mob) from.area.mobs.delete(character);

  character.room = room;
  character.furniture = undefined;
  if (room === character.world.nowhere) return;

  room.characters.push(character);
  if (character instanceof Player) room.area.players.add(character);
  if (character instanceof Mob) room.area.mobs.add(character);
}
