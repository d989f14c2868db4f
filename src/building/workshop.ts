import { remodelArea } from '../rules/remodel.ts';
import { UserError } from '../base/problem.ts';
import type { AreaData } from '../content/areas/schema.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { applyChanges } from './changes.ts';
import type { Drafts } from './drafts.ts';
import type { EditorRequests } from './editor-requests.ts';
import { EntryIds } from './entry-ids.ts';
import { areasOf, type Edit, History, type UndoStep } from './history.ts';
import { requireIntegrity } from './integrity.ts';
import { loadNewResets } from './new-resets.ts';
import { mayChange, requireEditable, requireWithinRights } from './permissions.ts';
import { Texts } from './texts.ts';
import { difference } from './tree.ts';
import type { TypedDrafts } from './typed-drafts.ts';

/** Every change that a builder makes, by command or on the map, goes through here. Its methods throw UserError. */
export class Workshop {
  readonly history = new History();
  readonly ids = new EntryIds();
  readonly texts = new Texts();

  constructor(
    readonly world: World,
    readonly drafts: Drafts,
    readonly typed: TypedDrafts,
    readonly requests: EditorRequests,
    /** Puts new Lua in the place of an area's, or says why it does not start and leaves the old running. */
    private readonly startScript: (area: Area, source: string) => string | undefined,
  ) {
    world.events.on('area_changed', ({ area, before }) => this.ids.follow(before, area.data));
  }

  /** Makes all of the edits or none, as one step for `undo`. */
  change(builder: Player, label: string, edits: readonly Edit[]): void {
    const proposal = this.propose(builder, edits);
    const reversals = [...proposal].flatMap(([area, data]) =>
      difference(data, area.data).map((change) => ({ area, ...change })),
    );
    if (reversals.length === 0) return;
    this.history.add(builder.name, { label, reversals, madeIn: builder.room.area });
    this.commit(builder, proposal);
  }

  /** Takes back a step, and leaves everyone's later work. One that cannot be taken back is dropped, to clear the way. */
  undo(builder: Player, step: UndoStep): string {
    const name = `${step.label}, in ${areasOf(step)
      .map(({ file }) => file)
      .join(' and ')}`;
    this.history.remove(builder.name, step);
    try {
      this.commit(builder, this.propose(builder, step.reversals));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(
        `Could not undo: ${name}. ${error.message} The next undo goes on to the step before.`,
      );
    }
    return `Undid: ${name}.`;
  }

  /** What a save of `area` should write: itself, the builder's other unsaved work, and unsaved ways back into it. */
  unsavedWith(builder: Player, area: Area): Area[] {
    const own = new Set([area, ...this.history.of(builder.name).flatMap(areasOf)]);
    const leadsIn = (other: Area) => this.drafts.unsavedExits(other).some((to) => to in area.data.rooms);
    return [...this.world.areas.values()].filter(
      (other) =>
        this.drafts.isUnsaved(other) && mayChange(builder, other) && (own.has(other) || leadsIn(other)),
    );
  }

  /** The data that the edits would give each area. Its new script, if it has one, is already running. */
  private propose(builder: Player, edits: readonly Edit[]): Map<Area, AreaData> {
    const proposal = new Map<Area, AreaData>();
    for (const area of new Set(edits.map((edit) => edit.area))) {
      requireEditable(builder, area);
      const data = applyChanges(
        area.data,
        edits.filter((edit) => edit.area === area),
      );
      proposal.set(area, data);
      requireWithinRights(builder, area, data);
    }
    requireIntegrity(this.world, proposal);
    for (const [area, { script }] of proposal) {
      const fault = script && script !== area.data.script && this.startScript(area, script);
      if (fault) throw new UserError(fault);
    }
    return proposal;
  }

  private commit(builder: Player, proposal: Map<Area, AreaData>): void {
    const befores = [...proposal.keys()].map((area) => [area, area.data] as const);
    for (const [area, data] of proposal) remodelArea(this.world, area, data);
    this.drafts.remember([...proposal.keys()], builder);
    for (const [area, before] of befores) loadNewResets(this.world, area, before, builder.room.zone);
  }
}
