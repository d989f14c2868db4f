import { hasSight, visibleItems } from '../../rules/sight.ts';
import type { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import { itemList, roomInfo, status, vitals } from './packages.ts';

/** A client that sends one of these wants to hear afresh. */
const ASKS_AGAIN = /^(core\.supports\.(set|add)|char\.items\.(inv|room))$/i;

/** What one client was last sent. */
class View {
  private readonly sent = new Map<string, string>();

  constructor(private readonly player: Player) {}

  refresh(): void {
    const { player } = this;
    this.send('Char.Status', status(player));
    this.refreshVitals();
    this.refreshRoom();
    this.send('Char.Items.List', itemList('inv', player.items), 'inventory');
    this.send(
      'Char.Items.List',
      itemList('room', player.awake ? visibleItems(player, player.room.items) : []),
      'floor',
    );
  }

  refreshVitals(): void {
    this.send('Char.Vitals', vitals(this.player));
  }

  /** A map must not show what the text withholds. */
  refreshRoom(): void {
    const { player } = this;
    if (player.awake && hasSight(player)) this.send('Room.Info', roomInfo(player.room));
  }

  private send(name: string, data: object, subject = name): void {
    const json = JSON.stringify(data);
    if (json === this.sent.get(subject)) return;
    this.sent.set(subject, json);
    this.player.link?.sendData(name, data);
  }
}

/** Keeps GMCP clients up to date. Comparing at each prompt catches every change, whichever rule or script made it. */
export function sendSnapshots({ events, clock }: World): void {
  const views = new Map<Character, View>();

  function viewOf(character: Character): View | undefined {
    if (!(character instanceof Player) || character.gone || !character.link?.client.structured)
      return undefined;
    const view = views.get(character) ?? new View(character);
    views.set(character, view);
    return view;
  }

  function startAfresh({ player }: { player: Player }): void {
    views.delete(player);
    viewOf(player)?.refresh();
  }

  events.on('linked', startAfresh);
  events.on('data_wanted', startAfresh);
  events.on('data_received', (event) => void (ASKS_AGAIN.test(event.name) && startAfresh(event)));
  events.on('prompting', ({ player }) => viewOf(player)?.refresh());
  // A mapper needs every room of a walk, and one command can pass through several.
  events.on('looked', ({ character }) => views.get(character)?.refreshRoom());
  events.on('lost_link', ({ player }) => void views.delete(player));
  events.on('removed', ({ character }) => void views.delete(character));
  // Regeneration prints nothing, so no prompt follows it.
  clock.every(PULSES.regeneration, () =>
    clock.spread(views.values(), PULSES.regeneration, (view) => view.refreshVitals()),
  );
}
