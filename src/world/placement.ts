/** The only code that changes where a thing is. It says and emits nothing: rules do, once their step is whole. */
import type { WearSlot } from '../content/vocabulary.ts';
import { Character } from './character.ts';
import { type Holder, type Item, vaultOf } from './item.ts';
import { added, removed } from './lists.ts';
import { Player } from './player.ts';
import type { Room } from './room.ts';
import type { Vault } from './vault.ts';

/** With no holder, the item is left nowhere. */
export function placeItem(item: Item, holder: Holder | Vault | undefined): void {
  setSlot(item, undefined);
  item.journal.note(item);
  vaultOf(item)?.count(item, -1);
  if (item.holder) item.holder.items = removed(item.holder.items, item);
  item.holder = holder;
  if (holder) holder.items = added(holder.items, item);
  vaultOf(item)?.count(item, 1);
  item.journal.note(item);
}

export function setSlot(item: Item, slot: WearSlot | undefined): void {
  if (item.slot === slot) return;
  item.slot = slot;
  item.journal.note(item);
  if (item.holder instanceof Character) item.holder.recalculate();
}

function zoneRoll({ zone }: Room, character: Character): Set<Character> {
  return character instanceof Player ? zone.players : zone.mobs;
}

export function placeCharacter(character: Character, room: Room): void {
  const from = character.room;
  const { nowhere } = character.world;
  from.characters = removed(from.characters, character);
  if (room.zone !== from.zone || room === nowhere) zoneRoll(from, character).delete(character);

  character.room = room;
  character.furniture = undefined;
  if (room === nowhere) return;

  room.characters = added(room.characters, character);
  zoneRoll(room, character).add(character);
}
