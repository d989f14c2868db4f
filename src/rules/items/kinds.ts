/** An item follows edits to its prototype, but never becomes a different thing that has been given the same vnum. */
import type { ObjectData } from '../../content/areas/schema.ts';
import type { ObjectNames, ObjectPrototype } from '../../world/area.ts';
import { type Item, vaultOf, withContents } from '../../world/item.ts';
import type { Vault } from '../../world/vault.ts';
import type { World } from '../../world/world.ts';

export function shareAKeyword(one: string, other: string): boolean {
  const words = (keywords: string) => keywords.toLowerCase().split(/\s+/);
  return words(one).some((word) => words(other).includes(word));
}

/** Whether one could be an edit of the other. A file does not say, so this goes by the names. */
function isAlike(one: ObjectNames, other: ObjectNames): boolean {
  if (one.short === other.short || one.keywords === other.keywords) return true;
  return one.type === other.type && shareAKeyword(one.keywords, other.keywords);
}

const hasSameNames = (one: ObjectNames, other: ObjectNames) =>
  one.keywords === other.keywords && one.short === other.short && one.type === other.type;

/** Whether the item of this id, last known as `data`, is of the kind that has its vnum now. */
export function isOfKind(world: World, id: number, data: ObjectNames, kind: ObjectPrototype): boolean {
  const deleted = world.deletedObjects.get(String(kind.vnum))?.some(({ lastItem }) => id <= lastItem);
  return deleted ? hasSameNames(data, kind.data) : isAlike(data, kind.data);
}

/** For items that no area defines any longer. They lose a vnum that means something else, even as keys or to tasks. */
export function keptCopy(world: World, vnum: number, data: ObjectData): ObjectPrototype {
  return { vnum: world.objectPrototypes.has(vnum) ? 0 : vnum, formerVnum: vnum, data, count: 0 };
}

/** A lid or a lock that its kind no longer has must not shut the contents in. */
export function freeContents(item: Item): void {
  const { state, data } = item;
  if (state.lid && !data.lid) item.change({ lid: undefined });
  else if (state.lid === 'locked' && data.key === undefined && data.lid !== 'locked')
    item.change({ lid: 'closed' });
}

function recordDeletion({ deletedObjects, lastItemId }: World, vnum: string, data: ObjectData): void {
  const { keywords, short, type } = data;
  deletedObjects.set(vnum, [
    ...(deletedObjects.get(vnum) ?? []),
    { lastItem: lastItemId, keywords, short, type },
  ]);
}

/** An object that is back under its old names, by `undo` or from a file, was never deleted. */
function forgetDeletion({ deletedObjects }: World, { vnum, data }: ObjectPrototype): void {
  const deletions = deletedObjects.get(String(vnum)) ?? [];
  const last = deletions.at(-1);
  if (last && hasSameNames(last, data))
    deletedObjects.set(String(vnum), deletions.length > 1 ? deletions.slice(0, -1) : undefined);
}

function reconsider(world: World, item: Item, kind: ObjectPrototype, knownAs: ObjectData): void {
  const isAreasOwn = item.prototype === kind && withContents([item]).every(({ state }) => state.laid);
  const follows = isAreasOwn || isOfKind(world, item.id, knownAs, kind);
  const counted = vaultOf(item) ? 0 : 1;
  item.prototype.count -= counted;
  item.prototype = follows ? kind : keptCopy(world, kind.vnum, knownAs);
  item.prototype.count += counted;
  freeContents(item);
  world.journal.note(item);
}

export function keepKindsApart(world: World): void {
  for (const kind of world.objectPrototypes.values()) forgetDeletion(world, kind);
  world.events.on('area_changed', ({ area, before: { objects: before } }) => {
    const after = area.data.objects;
    if (before === after) return;
    for (const [vnum, data] of Object.entries(before)) if (!after[vnum]) recordDeletion(world, vnum, data);
    const changed = new Map<number, ObjectPrototype>();
    for (const vnum in after) {
      const kind = before[vnum] === after[vnum] ? undefined : world.objectPrototypes.get(Number(vnum));
      if (!kind) continue;
      forgetDeletion(world, kind);
      changed.set(kind.vnum, kind);
    }
    if (changed.size === 0) return;
    const visit = (item: Item): void => {
      item.items.forEach(visit);
      const vnum = item.prototype.formerVnum ?? item.vnum;
      const kind = changed.get(vnum);
      if (kind)
        reconsider(
          world,
          item,
          kind,
          (item.prototype === kind ? before[vnum] : undefined) ?? item.prototype.data,
        );
    };
    const vaults: Vault[] = [];
    world.events.emit('seeking_vaults', { vaults });
    for (const vault of vaults) vault.items.forEach(visit);
    for (const room of world.allRooms()) {
      room.items.forEach(visit);
      for (const character of room.characters) {
        character.items.forEach(visit);
        character.recalculate();
      }
    }
  });
}
