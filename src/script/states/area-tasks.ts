import { storedName } from '../../content/areas/loaded-area.ts';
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
  private readonly ofStaff = new WeakMap<Player, View>();

  constructor(
    private readonly world: World,
    private readonly states: States,
    private readonly runner: Runner,
    /** Nothing in a game whose own lua/ has no working catalogue of tasks. */
    private readonly catalogue: () => Catalogue | undefined,
  ) {
    this.refresh();
    world.events.on('rank_changed', ({ player }) => this.refresh([player]));
    world.events.on('area_changed', ({ area, before }) => {
      if (area.data.builders !== before.builders) this.refresh();
    });
  }

  viewOf({ player }: Pick<Script, 'player'>): View {
    if (!player) return this.released;
    const known = this.ofStaff.get(player);
    return known ?? (isImmortal(player) ? this.renew(player) : this.released);
  }

  areaOf({ area }: AreaScript): Area | undefined {
    return [...this.world.areas.values()].find(({ file }) => storedName(file) === area);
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
  refresh(onlyFor?: Player[]): void {
    this.runner.whenIdle(() => {
      const before = this.released;
      if (!onlyFor) this.released = this.view(this.readReleased());
      const forMortals = changedIds(before, this.released);
      for (const player of onlyFor ?? [...this.world.players.values()]) {
        const own = this.ofStaff.get(player);
        const ids = own || isImmortal(player) ? changedIds(own ?? before, this.renew(player)) : forMortals;
        if (ids.length === 0) continue;
        this.runner.beginStep();
        this.states.of(player)?.fire('task.request', ['changed', ids], { loadOrSave: true });
      }
    });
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
    this.ofStaff.set(player, view);
    return view;
  }

  /** Of two scripts with one id, the later counts. */
  private view(list: readonly AreaScript[]): View {
    const scripts = new Map(list.map((script) => [script.id, script]));
    return { scripts, edition: this.catalogue()?.ofAreas([...scripts.values()]) ?? NO_EDITION };
  }
}
