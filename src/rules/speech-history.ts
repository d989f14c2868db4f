import { counted } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { CHANNELS } from './channels.ts';
import { hearersOf } from './speech.ts';

const LINES_KEPT = 20;

interface Entry {
  line: string;
  at: number;
  /** The speaker's name, unless it cannot be ignored. */
  ignorableAs: string | undefined;
}

type ByChannel = Map<string, Entry[]>;

const isGameWide = (name: string) => CHANNELS.some((channel) => channel.name === name && !channel.local);

function remember(history: ByChannel, channel: string, entry: Entry): void {
  const entries = history.get(channel) ?? [];
  if (entries.push(entry) > LINES_KEPT) entries.shift();
  history.set(channel, entries);
}

/** The last lines of each game-wide channel, and of whatever else each player has heard since logging in. */
export class SpeechHistory {
  private readonly gameWide: ByChannel = new Map();
  private readonly heard = new WeakMap<Character, ByChannel>();
  private readonly missedTells = new WeakMap<Character, number>();

  constructor(private readonly world: World) {
    world.events.on('spoke', (speech) => {
      const { speaker, channel, lineFor } = speech;
      const ignorableAs = speaker instanceof Player && !isImmortal(speaker) ? speaker.name : undefined;
      const at = world.clock.now();
      const entryFor = (hearer?: Character) => ({ line: lineFor(hearer), at, ignorableAs });
      if (isGameWide(channel)) return remember(this.gameWide, channel, entryFor());
      for (const hearer of hearersOf(speech)) {
        if (hearer instanceof Player) this.hear(hearer, channel, entryFor(hearer));
      }
    });
    world.events.on('linked', ({ player }) => {
      const missed = this.missedTells.get(player);
      this.missedTells.delete(player);
      if (missed) player.send(`&PYou missed ${counted(missed, 'tell')}. Type "history tell".&D`);
    });
  }

  recall(player: Player, channel: string): string[] {
    const entries = (isGameWide(channel) ? this.gameWide : this.heard.get(player))?.get(channel) ?? [];
    const minutesSince = (at: number) => Math.max(0, Math.floor((this.world.clock.now() - at) / 60_000));
    return entries
      .filter(({ ignorableAs = '' }) => !player.profile.ignoring.includes(ignorableAs))
      .map(({ line, at }) => `&z[${minutesSince(at)} min ago]&D ${line}`);
  }

  private hear(listener: Player, channel: string, entry: Entry): void {
    const history = this.heard.get(listener) ?? new Map();
    this.heard.set(listener, history);
    remember(history, channel, entry);
    if (channel === 'tell' && !listener.link)
      this.missedTells.set(listener, (this.missedTells.get(listener) ?? 0) + 1);
  }
}
