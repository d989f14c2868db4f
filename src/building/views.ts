import * as z from 'zod';
import { forEachReference } from '../content/areas/references.ts';
import { type AreaData, areaSchema } from '../content/areas/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import { UserError } from '../base/problem.ts';
import type { Area } from '../world/area.ts';
import { isImmortal, type Player } from '../world/player.ts';
import { notify } from './editor-requests.ts';
import { pathByIds } from './entry-paths.ts';
import { nameOf } from './names.ts';
import { patchesBetween } from './patches.ts';
import { mayEdit } from './permissions.ts';
import { type AreaStatus, scriptId } from './protocol.ts';
import { ownerOf, rangeOf } from './vnums.ts';
import type { Workshop } from './workshop.ts';

/** What one editor has open, and the data that it was last sent. */
interface View {
  area: Area;
  data: AreaData;
  /** Ids. */
  texts: Set<string>;
}

/** What is the same for every builder. */
type Condition = Omit<AreaStatus, 'unsaved' | 'lastStep'>;

/** Keeps each open editor up to date. */
export class Views {
  private readonly views = new Map<Player, View>();
  private readonly conditions = new Map<Area, Condition>();
  private schema: unknown;

  constructor(
    private readonly workshop: Workshop,
    private readonly tasks: (builder: Player) => MapTask[],
  ) {
    const { events, players } = workshop.world;
    const offerIfStaff = ({ player }: { player: Player }) => isImmortal(player) && this.offerAreas(player);
    events.on('linked', offerIfStaff);
    events.on('gained_level', offerIfStaff);
    events.on('rank_changed', ({ player }) => this.offerAreas(player));
    events.on('lost_link', ({ player }) => this.close(player));
    events.on('leaving_game', ({ player }) => this.close(player));
    events.on('area_changed', ({ area: { data }, before }) => {
      if (data.builders === before.builders && data.name === before.name) return;
      for (const player of players.values()) offerIfStaff({ player });
    });
    workshop.drafts.onChange((areas, by) => this.showChanges(areas, by));
    workshop.texts.onAccepted(({ id }) => this.showText(id));
  }

  open(builder: Player, area: Area): void {
    const data = this.copyOf(area);
    this.views.set(builder, { area, data, texts: new Set() });
    this.conditions.delete(area);
    // The editor is sent checked data, so unlike the schema of `moonkeep types` this has no short forms.
    const schema = (this.schema ??= z.toJSONSchema(areaSchema, { io: 'input' }));
    notify(builder, 'Build.Area', {
      file: area.file,
      data,
      schema,
      tasks: this.tasks(builder),
      ...this.status(builder, area),
    });
  }

  private close(builder: Player): void {
    this.views.delete(builder);
    if (this.views.size === 0) this.conditions.clear();
  }

  /** Sends a text, now and after each change to it. */
  watch(builder: Player, id: string): void {
    notify(builder, 'Build.Text', this.workshop.texts.read(builder, id));
    this.views.get(builder)?.texts.add(id);
  }

  /** Sends the status of the builder's area again. */
  refresh(builder: Player): void {
    const view = this.views.get(builder);
    if (view) this.update(builder, view);
  }

  private offerAreas(player: Player): void {
    const areas = [...this.workshop.world.areas.values()].filter((area) => mayEdit(player, area));
    notify(
      player,
      'Build.Areas',
      areas.map(({ file, data }) => ({ file, name: data.name })),
    );
  }

  private showChanges(areas: readonly Area[], by?: Player): void {
    for (const area of areas) this.conditions.delete(area);
    for (const [player, view] of this.views) {
      if (areas.includes(view.area) || player === by) this.update(player, view, by);
    }
  }

  private update(player: Player, view: View, by?: Player): void {
    const { area, data: before } = view;
    if (!mayEdit(player, area)) return;
    view.data = this.copyOf(area);
    const patches = patchesBetween(before, view.data);
    notify(player, 'Build.Changed', { file: area.file, patches, by: by?.name, ...this.status(player, area) });
  }

  private showText(id: string): void {
    for (const [player, { texts }] of this.views) {
      if (!id.startsWith(scriptId(''))) notify(player, 'Build.Tasks', this.tasks(player));
      try {
        if (texts.has(id)) this.watch(player, id);
      } catch (error) {
        // It is no longer theirs to see.
        if (!(error instanceof UserError)) throw error;
        texts.delete(id);
      }
    }
  }

  /** The script travels as a text. */
  private copyOf(area: Area): AreaData {
    return { ...this.workshop.ids.label(area.data), script: undefined };
  }

  private status(builder: Player, area: Area): AreaStatus {
    const { workshop } = this;
    const condition = this.conditions.get(area) ?? this.conditionOf(area);
    this.conditions.set(area, condition);
    return {
      ...condition,
      unsaved: workshop.unsavedWith(builder, area).map(({ file }) => file),
      lastStep: workshop.history.lastIn(builder.name, area)?.label,
    };
  }

  private conditionOf(area: Area): Condition {
    const { drafts, world } = this.workshop;
    const data = this.copyOf(area);
    const problems = drafts
      .problems(area)
      .map(({ path, scriptLine, ...problem }): Condition['problems'][number] => ({
        ...problem,
        place: path
          ? { kind: 'field', path: pathByIds(data, path) }
          : { kind: 'text', id: scriptId(area.file), line: scriptLine },
      }));
    const neighbours: Condition['neighbours'] = {};
    const borrowed: Condition['borrowed'] = {};
    forEachReference(area.data, (kind, vnum) => {
      const owner = ownerOf(world, kind, vnum);
      if (!owner || owner === area) return;
      borrowed[`${kind} ${vnum}`] = nameOf(owner.data, kind, vnum) ?? '';
      if (kind === 'room') neighbours[vnum] = owner.data.name;
    });
    return { problems, neighbours, borrowed, setAside: drafts.setAside(area), range: rangeOf(world, area) };
  }
}
