import { mayChange } from '../../building/permissions.ts';
import type { AreaScript } from '../../lua-files/area-files.ts';
import { type Catalogue, type Edition, NO_EDITION } from '../../lua-files/catalogue.ts';
import type { Area } from '../../world/area.ts';
import { isImmortal, type Player } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Runner } from './runner.ts';
import type { Script } from './script.ts';
import type { States } from './states.ts';

/** The areas' tasks as some players have them. */
interface View {
  /** By id. */
  scripts: ReadonlyMap<string, AreaScript>;
  edition: Edition;
}

/** Commands run between one such group of players and the next. */
const TOLD_AT_ONCE = 50;

const NOTHING: View = { scripts: new Map(), edition: NO_EDITION };

/** It is the same object until the file is read again. */
export const definitionIn = ({ edition }: View, id: string) => edition.entries.get(`task ${id}`)?.[0];

function changedIds(before: View, after: View): string[] {
  const ids = new Set([...before.scripts.keys(), ...after.scripts.keys()]);
  return [...ids].filter((id) => definitionIn(before, id) !== definitionIn(after, id));
}

/**
 * The tasks that areas own, in a running game. Everyone has the released ones, except that those who may change an area
 * have its drafts. Unlike the tasks of lua/, they change under a running state, which is told so.
 */
export class AreaTasks {
  private drafts: readonly AreaScript[] = [];
  private released = NOTHING;
  /** Staff have their own. So has anyone who is yet to be told of a change. */
  private readonly own = new WeakMap<Player, View>();

  constructor(
    private readonly world: World,
    private readonly states: States,
    private readonly runner: Runner,
    /** Nothing in a game whose own lua/ has no working catalogue of tasks. */
    private readonly catalogue: () => Catalogue | undefined,
  ) {
    this.refresh();
    world.events.on('rank_changed', ({ player }) => runner.whenIdle(() => this.update(player)));
    world.events.on('area_changed', ({ area, before }) => {
      if (area.data.builders !== before.builders) this.refresh();
    });
  }

  viewOf({ player }: Pick<Script, 'player'>): View {
    if (!player) return this.released;
    const known = this.own.get(player);
    return known ?? (isImmortal(player) ? this.renew(player) : this.released);
  }

  areaOf({ area }: AreaScript): Area | undefined {
    return this.world.areaNamed(area);
  }

  /** What one would be if it were released, or with `isDraft` tried. */
  read(script: AreaScript): Edition {
    return this.catalogue()?.ofAreas([script]) ?? NO_EDITION;
  }

  setDrafts(drafts: readonly AreaScript[]): void {
    this.drafts = drafts;
    this.refresh();
  }

  /** Reads the released files again, and tells each player's scripts of the tasks that have changed for them. */
  refresh(): void {
    this.runner.whenIdle(() => {
      const before = this.released;
      this.released = this.view(this.readReleased());
      const isForAll = changedIds(before, this.released).length > 0;
      const players = [...this.world.players.values()].filter((player) => isForAll || isImmortal(player));
      for (const player of players) if (!this.own.has(player)) this.own.set(player, before);
      for (let first = 0; first < players.length; first += TOLD_AT_ONCE) {
        const tell = () =>
          players.slice(first, first + TOLD_AT_ONCE).forEach((player) => this.update(player));
        if (first === 0) tell();
        else this.world.clock.after(1, tell);
      }
    });
  }

  private update(player: Player): void {
    const before = this.own.get(player) ?? this.released;
    this.own.delete(player);
    const ids = changedIds(before, this.viewOf({ player }));
    if (ids.length === 0) return;
    this.runner.beginStep();
    this.states.of(player)?.fire('task.request', ['changed', ids], { loadOrSave: true });
  }

  private readReleased(): AreaScript[] {
    const catalogue = this.catalogue();
    const released = catalogue?.releasedByAreas() ?? [];
    // A kind of objective may have changed, or a task of lua/ with the same id.
    if (released.length > 0) catalogue?.refresh();
    return released;
  }

  private renew(player: Player): View {
    const drafts = this.drafts.filter((draft) => {
      const area = this.areaOf(draft);
      return area && mayChange(player, area);
    });
    const view = this.view([...this.released.scripts.values(), ...drafts]);
    this.own.set(player, view);
    return view;
  }

  /** Of two scripts with one id, the later counts. */
  private view(list: readonly AreaScript[]): View {
    const scripts = new Map(list.map((script) => [script.id, script]));
    return { scripts, edition: this.catalogue()?.ofAreas([...scripts.values()]) ?? NO_EDITION };
  }
}
