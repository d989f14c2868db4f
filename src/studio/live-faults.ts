import { isAdministrator } from '../building/permissions.ts';
import type { Finding } from '../building/studio-protocol.ts';
import { formatDate } from '../text/layout.ts';
import { counted } from '../text/words.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { findingOf, type ScriptStart } from './findings.ts';

const MOST_KEPT = 20;
const LONGEST = 2000;

interface Fault {
  times: number;
  at: number;
}

/** The latest errors of scripts in the live game. Each area has a list, so that a noisy one cannot hide another's. */
export class LiveFaults {
  /** By text, the latest last. Those of lua/ are under no area. */
  private readonly lists = new Map<Area | undefined, Map<string, Fault>>();

  constructor(
    private readonly world: World,
    private readonly startOf: ScriptStart,
  ) {}

  /** Returns whether it is news. */
  add(scriptName: string, fullText: string): boolean {
    const [area, text] = [this.world.areas.get(scriptName), fullText.slice(0, LONGEST)];
    const list = this.lists.get(area) ?? new Map<string, Fault>();
    const times = (list.get(text)?.times ?? 0) + 1;
    list.delete(text);
    this.lists.set(area, list.set(text, { times, at: this.world.clock.now() }));
    for (const oldest of [...list.keys()].slice(0, -MOST_KEPT)) list.delete(oldest);
    return times === 1;
  }

  /** Drops those that name a line of a text, which has changed. Returns whether there were any. */
  forget(writer: Player, id: string): boolean {
    let hasDropped = false;
    for (const list of this.lists.values()) {
      for (const title of list.keys()) {
        const { lines } = findingOf(writer, { status: 'error', title, details: [] }, this.startOf);
        if (lines.some(({ place }) => place?.kind === 'text' && place.id === id))
          hasDropped = list.delete(title);
      }
    }
    return hasDropped;
  }

  /** The latest first. An administrator has those of lua/ too. */
  of(builder: Player, area: Area): Finding[] {
    return (isAdministrator(builder) ? [area, undefined] : [area])
      .flatMap((key) => [...(this.lists.get(key) ?? [])].reverse())
      .sort(([, one], [, other]) => other.at - one.at)
      .map(([text, { times, at }]) => {
        const title = `${counted(times, 'time')}, last at ${formatDate(at)}`;
        return findingOf(builder, { status: 'error', title, details: [text] }, this.startOf);
      });
  }
}
