import { stripMarkup } from '../../text/markup.ts';
import type { Item } from '../../world/item.ts';
import type { Player } from '../../world/player.ts';

/** Up to this many changes are always sent one by one. */
const FEW_CHANGES = 10;

interface Shown {
  markup: string;
  entry: { id: Item['id']; name: string; attrib: string };
}

/** The letters of Iron Realms' Char.Items: wielded, worn or wearable, then container and takeable. */
function attributes(item: Item): string {
  const { slot, data } = item;
  const wearable = data.wear.length > 0 ? 'W' : '';
  const worn = slot === 'wield' ? 'l' : 'w';
  return (slot ? worn : wearable) + (data.type === 'container' ? 'c' : '') + (item.is('notake') ? '' : 't');
}

/** One client's copy of a list of items, kept as Iron Realms' games keep it: sent whole once, and then by changes. */
export class ItemList {
  private readonly shown = new Map<Item, Shown>();
  private holder: object | undefined;

  constructor(
    private readonly player: Player,
    private readonly location: 'inv' | 'room',
  ) {}

  /** Returns how many items it has told the client of. */
  show(holder: object, items: readonly Item[]): number {
    const { player, location, shown } = this;
    const changes = this.compare(items);
    const isNewList = holder !== this.holder;
    this.holder = holder;
    if (isNewList || changes.length > Math.max(FEW_CHANGES, items.length / 2)) {
      player.link?.sendData('Char.Items.List', {
        location,
        items: items.map((item) => shown.get(item)?.entry),
      });
      return items.length;
    }
    for (const [verb, item] of changes) player.link?.sendData(`Char.Items.${verb}`, { location, item });
    return changes.length;
  }

  /** Brings `shown` up to date, and says what that took. */
  private compare(items: readonly Item[]) {
    const { shown } = this;
    const changes: ['Add' | 'Update' | 'Remove', Shown['entry']][] = [];
    for (const item of items) {
      const before = shown.get(item);
      const attrib = attributes(item);
      if (before?.markup === item.name && before.entry.attrib === attrib) continue;
      const entry = { id: item.id, name: stripMarkup(item.name), attrib };
      shown.set(item, { markup: item.name, entry });
      changes.push([before ? 'Update' : 'Add', entry]);
    }
    if (shown.size === items.length) return changes;
    const present = new Set(items);
    for (const [item, { entry }] of shown) {
      if (present.has(item)) continue;
      shown.delete(item);
      changes.push(['Remove', entry]);
    }
    return changes;
  }
}
