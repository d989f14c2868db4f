import { flatten } from '../base/flatten.ts';
import type { Character } from '../world/character.ts';
import { isImmortal, Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { channelsOf } from './channels.ts';
import { hearersOf } from './speech.ts';

const LINES_KEPT = 20;

interface Entry {
  line: string;
  at: number;
  /** The speaker's name, unless it cannot be ignored. */
  ignorableAs: string | undefined;
}

type ByChannel = Map<string, Entry[]>;

function remember(history: ByChannel, channel: string, entry: Entry): void {
  const entries = history.get(channel) ?? [];
  flatten(entry.line);
  if (entries.push(entry) > LINES_KEPT) entries.shift();
  history.set(channel, entries);
}

/** The last lines of each game-wide channel, and of whatever else each player was meant to hear. */
export class SpeechHistory {
  private readonly gameWide: ByChannel = new Map();
  /** By name, for channels with an audience, whose members may be away. */
  private readonly addressed = new Map<string, ByChannel>();
  /** Since logging in. */
  private readonly heard = new WeakMap<Character, ByChannel>();

  constructor(private readonly world: World) {
    world.events.on('spoke', (speech) => {
      const { speaker, channel, lineFor, broadcast } = speech;
      const ignorableAs = speaker instanceof Player && !isImmortal(speaker) ? speaker.name : undefined;
      const at = world.clock.now();
      const entryFor = (hearer?: Character) => ({ line: lineFor(hearer), at, ignorableAs });
      if (broadcast?.audience) return this.address(broadcast.audience, speaker, channel, entryFor());
      if (broadcast && !broadcast.channel.local) return remember(this.gameWide, channel, entryFor());
      for (const hearer of hearersOf(speech)) {
        if (hearer instanceof Player) this.hear(hearer, channel, entryFor(hearer));
      }
    });
  }

  recall(player: Player, channel: string): string[] {
    const minutesSince = (at: number) => Math.max(0, Math.floor((this.world.clock.now() - at) / 60_000));
    return this.entriesFor(player, channel)
      .filter(({ ignorableAs = '' }) => !player.profile.ignoring.includes(ignorableAs))
      .map(({ line, at }) => `&z[${minutesSince(at)} min ago]&D ${line}`);
  }

  private entriesFor(player: Player, name: string): Entry[] {
    const channel = channelsOf(this.world).findLast((each) => each.name === name);
    if (!channel || channel.local) return this.heard.get(player)?.get(name) ?? [];
    if (!channel.audience) return this.gameWide.get(name) ?? [];
    // What is older than the character was meant for an earlier bearer of the name.
    const entries = this.addressed.get(player.name)?.get(name) ?? [];
    return entries.filter(({ at }) => at >= player.profile.createdAt);
  }

  private address(audience: ReadonlySet<string>, speaker: Character, channel: string, entry: Entry): void {
    for (const name of speaker instanceof Player ? new Set(audience).add(speaker.name) : audience) {
      const history = this.addressed.get(name) ?? new Map();
      this.addressed.set(name, history);
      remember(history, channel, entry);
    }
  }

  private hear(listener: Player, channel: string, entry: Entry): void {
    const history = this.heard.get(listener) ?? new Map();
    this.heard.set(listener, history);
    remember(history, channel, entry);
  }
}
