import { remodelArea } from '../rules/remodel.ts';
import { UserError } from '../base/problem.ts';
import type { AreaData } from '../content/areas/schema.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { applyChanges, type FieldChange, difference, isSame, valueAt } from './changes.ts';
import type { Drafts } from './drafts.ts';
import { requireIntegrity } from './integrity.ts';
import { requireEditable, requireWithinRights } from './permissions.ts';

const UNDO_DEPTH = 100;

export interface Edit extends FieldChange {
  area: Area;
}

/** Enough to take one edit back: the edits that restore what was there, and what must still be there now. */
interface Step {
  label: string;
  reversals: (Edit & { expected: unknown })[];
}

/** Every change that a builder makes, by command or on the map, goes through here. Its methods throw UserError. */
export class Workshop {
  /** By builder, so that they last over a relog. */
  private readonly histories = new Map<string, Step[]>();

  constructor(
    readonly world: World,
    readonly drafts: Drafts,
    /** Gives the first syntax error in an area's Lua, if it has one. */
    private readonly checkLua: (source: string, file: string) => string | undefined,
  ) {}

  /** Makes all of the edits or none, as one step for `undo`. */
  change(builder: Player, label: string, edits: readonly Edit[]): void {
    const reversals = [...this.commit(builder, edits)].flatMap(([area, before]) =>
      difference(area.data, before).map((change) => ({
        area,
        ...change,
        expected: valueAt(area.data, change.path),
      })),
    );
    if (reversals.length === 0) return;
    const history = this.histories.get(builder.name) ?? [];
    this.histories.set(builder.name, [...history.slice(1 - UNDO_DEPTH), { label, reversals }]);
  }

  /** Takes back the builder's last step, and returns its label. Nobody else's later work is undone with it. */
  undo(builder: Player): string {
    const history = this.histories.get(builder.name) ?? [];
    const step = history.at(-1);
    if (!step) throw new UserError('You have nothing to undo.');
    if (step.reversals.some(({ area, path, expected }) => !isSame(valueAt(area.data, path), expected))) {
      history.pop();
      throw new UserError(`"${step.label}" cannot be undone, because what it set has been changed since.`);
    }
    this.commit(builder, step.reversals);
    history.pop();
    return step.label;
  }

  /** The areas in which the builder has made changes that are not yet saved. */
  unsavedAreas(builder: Player): Area[] {
    const areas = this.histories
      .get(builder.name)
      ?.flatMap(({ reversals }) => reversals.map(({ area }) => area));
    return [...new Set(areas)].filter((area) => this.drafts.isUnsaved(area));
  }

  /** Returns what each area held before. */
  private commit(builder: Player, edits: readonly Edit[]): Map<Area, AreaData> {
    const proposal = new Map<Area, AreaData>();
    for (const area of new Set(edits.map((edit) => edit.area))) {
      requireEditable(builder, area);
      const data = applyChanges(
        area.data,
        edits.filter((edit) => edit.area === area),
      );
      proposal.set(area, data);
      requireWithinRights(builder, area.data, data);
      const luaError =
        data.script && data.script !== area.data.script && this.checkLua(data.script, area.file);
      if (luaError) throw new UserError(luaError);
    }
    requireIntegrity(this.world, proposal);

    const befores = new Map([...proposal.keys()].map((area) => [area, area.data]));
    for (const [area, data] of proposal) {
      remodelArea(this.world, area, data);
      this.drafts.remember(area, builder);
    }
    return befores;
  }
}
