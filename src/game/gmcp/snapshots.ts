import type { OnRequest } from '../../net/messages.ts';
import { hasSight, visibleItems } from '../../rules/sight.ts';
import type { Character } from '../../world/character.ts';
import { PULSES, type Timer } from '../../world/clock.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { whereabouts } from '../page/chart.ts';
import { ItemList } from './item-list.ts';
import { KeyedList } from './keyed-list.ts';
import { affects, groupMembers, roomInfo, status, vitals } from './packages.ts';

/** A client that sends one of these wants to hear afresh. */
const ASKS_AGAIN = /^(core\.supports\.(set|add)|char\.items\.(inv|room))$/i;

/** What others do to a floor of more than `FEW_ITEMS` reaches a client no faster than this, and late by at most `LONGEST_REST`. */
const ITEMS_PER_PULSE = 25;
const FEW_ITEMS = 20;
const LONGEST_REST = 10 * PULSES.second;
/** A floor with more than this is gone through once a pulse. */
const HEAP = 200;

/** What one client was last sent. */
class View {
  private readonly sent = new Map<string, string>();

  private readonly inventory: ItemList;
  private readonly floor: ItemList;
  private group: KeyedList<{ id: number }> | undefined;
  private affects: KeyedList<{ name: string }> | undefined;
  private floorRest: Timer | undefined;
  private floorIsStale = false;

  constructor(
    private readonly player: Player,
    /** The views that show a group. */
    private readonly grouped: Set<View>,
  ) {
    this.inventory = new ItemList(player, 'inv');
    this.floor = new ItemList(player, 'room');
  }

  refresh(): void {
    const { player } = this;
    this.send('Char.Status', status(player));
    this.refreshVitals();
    this.refreshRoom();
    this.inventory.show(player, player.items);
    this.refreshFloor();
    this.refreshGroup();
  }

  /** What a player does is never held back from its own client. */
  endRest(): void {
    this.floorRest?.cancel();
    this.floorRest = undefined;
  }

  private refreshFloor(): void {
    const { player } = this;
    const { room } = player;
    this.floorIsStale = this.floorRest !== undefined && room.items.length > FEW_ITEMS;
    if (this.floorIsStale) return;
    this.endRest();
    const sent = this.floor.show(room, player.awake ? visibleItems(player, room.items) : []);
    const rest = Math.floor(sent / ITEMS_PER_PULSE) + (room.items.length > HEAP ? 1 : 0);
    if (rest === 0) return;
    this.floorRest = player.world.clock.after(Math.min(rest, LONGEST_REST), () => {
      this.floorRest = undefined;
      if (this.floorIsStale) this.refreshFloor();
    });
  }

  refreshVitals(): void {
    const { player } = this;
    this.send('Char.Vitals', vitals(player));
    if (!this.wants('Char.Affects')) return;
    this.affects ??= new KeyedList(player, { package: 'Char.Affects', whole: 'List', key: 'name' });
    this.affects.show(affects(player));
  }

  refreshGroup(): void {
    if (!this.wants('Group')) return;
    const members = groupMembers(this.player);
    this.group ??= new KeyedList(this.player, { package: 'Group', whole: 'Set', key: 'id' });
    this.group.show(members);
    if (members.length > 0) this.grouped.add(this);
    else this.grouped.delete(this);
  }

  /** A map must not show what the text withholds. */
  refreshRoom(): void {
    const { player } = this;
    if (player.link?.client.transport === 'web') this.send('Page.Here', whereabouts(player));
    else if (player.awake && hasSight(player)) this.send('Room.Info', roomInfo(player.room));
  }

  private wants(name: OnRequest): boolean {
    return this.player.link?.client.requested?.includes(name) ?? false;
  }

  private send(name: string, data: object): void {
    const json = JSON.stringify(data);
    if (json === this.sent.get(name)) return;
    this.sent.set(name, json);
    this.player.link?.sendData(name, data);
  }
}

/** Keeps GMCP clients up to date. Comparing at each prompt catches every change, whichever rule or script made it. */
export function sendSnapshots({ events, clock }: World): void {
  const views = new Map<Character, View>();
  const grouped = new Set<View>();

  function viewOf(character: Character): View | undefined {
    if (!(character instanceof Player) || character.gone || !character.link?.client.structured)
      return undefined;
    const view = views.get(character) ?? new View(character, grouped);
    views.set(character, view);
    return view;
  }

  function forget(character: Character): void {
    const view = views.get(character);
    if (!view) return;
    view.endRest();
    grouped.delete(view);
    views.delete(character);
  }

  function startAfresh({ player }: { player: Player }): void {
    forget(player);
    viewOf(player)?.refresh();
  }

  events.on('linked', startAfresh);
  events.on('data_wanted', startAfresh);
  events.on('data_received', (event) => void (ASKS_AGAIN.test(event.name) && startAfresh(event)));
  events.on('commanded', ({ character }) => views.get(character)?.endRest());
  events.on('prompting', ({ player }) => viewOf(player)?.refresh());
  // A mapper needs every room of a walk, and one command can pass through several.
  events.on('looked', ({ character }) => views.get(character)?.refreshRoom());
  events.on('lost_link', ({ player }) => forget(player));
  events.on('removed', ({ character }) => forget(character));
  // Nothing that befalls a member elsewhere brings a prompt.
  clock.every(PULSES.second, () => {
    for (const view of grouped) view.refreshGroup();
  });
  // Regeneration and the ageing of affects print nothing, so no prompt follows them.
  clock.every(PULSES.regeneration, () =>
    clock.spread(views.values(), PULSES.regeneration, (view) => view.refreshVitals()),
  );
}
