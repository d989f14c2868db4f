import * as z from 'zod';
import { formatProblem, isError, type Problem, UserError } from '../base/problem.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { type AreaData, areaSchema } from '../content/areas/schema.ts';
import { remodelArea } from '../rules/remodel.ts';
import { keepResetting } from '../rules/resets.ts';
import type { Table } from '../store/tables.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { AreaFile, isYaml } from './area-file.ts';
import { applyChanges, changeSchema, difference, type FieldChange } from './changes.ts';

export const unsavedWorkSchema = z.array(changeSchema);
const MOST_ERRORS_SHOWN = 10;

/** Lays unsaved changes over what a file holds, and names those that no longer fit. */
function reapply(data: AreaData, changes: readonly FieldChange[]): { data: AreaData; misfits: string[] } {
  const misfits: string[] = [];
  for (const change of changes) {
    try {
      data = applyChanges(data, [change]);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      misfits.push(`${change.path.join('.')} = ${JSON.stringify(change.value) ?? 'removed'}`);
    }
  }
  return { data, misfits };
}

/**
 * How each area stands to its file. Whatever differs is kept in the database too, as changes to single fields,
 * so it outlives a crash and can be laid over a file that was edited meanwhile. Methods throw UserError.
 */
export class Drafts {
  private readonly files = new Map<Area, AreaFile>();
  private readonly listeners: ((area: Area, by?: Player) => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly folder: string,
    loadedAreas: readonly LoadedArea[],
    private readonly unsaved: Table<FieldChange[]>,
    /** Finds what is wrong with one of the areas. */
    private readonly check: (areas: LoadedArea[], area: LoadedArea) => Problem[],
  ) {
    const loaded = new Map(loadedAreas.map((area) => [area.file, area]));
    for (const area of world.areas.values()) {
      this.files.set(area, new AreaFile(folder, area.file, area.data, loaded.get(area.file)));
    }
  }

  /** Restores the work that was unsaved when the game last stopped, and returns what could not be. */
  recover(): string[] {
    return [...this.world.areas.values()].flatMap((area) => {
      const { data, misfits } = reapply(area.data, this.unsaved.get(area.file) ?? []);
      if (data !== area.data) remodelArea(this.world, area, data);
      return misfits.map((misfit) => `${area.file}: ${misfit}`);
    });
  }

  /** Called after each edit, save and reload. */
  onChange(listener: (area: Area, by?: Player) => void): void {
    this.listeners.push(listener);
  }

  isUnsaved(area: Area): boolean {
    return this.unsaved.get(area.file) !== undefined;
  }

  remember(area: Area, by?: Player): void {
    const changes = difference(this.file(area).saved, area.data);
    this.unsaved.set(area.file, changes.length > 0 ? changes : undefined);
    for (const listener of this.listeners) listener(area, by);
  }

  save(area: Area, by: Player, options?: { afresh: boolean }): void {
    this.file(area).write(area.data, options);
    this.remember(area, by);
  }

  create(name: string, data: AreaData, by: Player): Area {
    const file = new AreaFile(this.folder, name, areaSchema.parse({ name }), undefined);
    file.write(data);
    return this.install(file, data, by);
  }

  /** Reads a file, new or not, into the running game. Returns the unsaved changes that no longer fit it. */
  load(name: string, by: Player | undefined, { discard = false } = {}): string[] {
    const current = this.world.areas.get(name);
    const loaded = this.readSound(name);
    const file = new AreaFile(this.folder, name, loaded.data, loaded);
    const { data, misfits } = reapply(loaded.data, discard ? [] : (this.unsaved.get(name) ?? []));
    const { startRoom } = this.world;
    if (startRoom.area === current && !data.rooms[startRoom.vnum]) {
      throw new UserError(
        `${name} no longer has the start room, ${startRoom.vnum}, so the old area goes on.`,
      );
    }
    this.install(file, data, by);
    return misfits;
  }

  scriptSource(area: Area): LoadedArea['scriptSource'] {
    return this.file(area).scriptSource;
  }

  /** If the area's script has changed on the disk, takes it in. A YAML file is then loaded whole, as by `load`. */
  rereadScript(area: Area): void {
    const file = this.file(area);
    const script = file.readScript();
    if (script === file.saved.script) return;
    if (isYaml(area.file)) return void this.load(area.file, undefined);
    file.saved = { ...file.saved, script };
    remodelArea(this.world, area, { ...area.data, script });
  }

  /** What is wrong with the area as it now stands. */
  problems(area: Area): Problem[] {
    return this.check(this.allAsLoaded(), this.asLoaded(area));
  }

  /** The vnums that areas name and none has, and the like. */
  looseEnds(): Problem[] {
    return crossCheck(this.allAsLoaded());
  }

  private readSound(name: string): LoadedArea {
    const { areas, problems } = AreaFile.read(this.folder, name);
    const others = this.allAsLoaded().filter(({ file }) => file !== name);
    const clashes = crossCheck([...others, ...areas]).filter(({ file }) => file === name);
    const errors = [...problems, ...clashes].filter(isError);
    const [loaded] = areas;
    if (loaded && errors.length === 0) return loaded;
    throw new UserError(
      [
        `${name} was not loaded, and the game goes on as it was:`,
        ...errors.slice(0, MOST_ERRORS_SHOWN).map(formatProblem),
      ].join('\n'),
    );
  }

  private install(file: AreaFile, data: AreaData, by?: Player): Area {
    const current = this.world.areas.get(file.name);
    const area = current ?? this.world.addArea(file.name, areaSchema.parse({ name: data.name }));
    this.files.set(area, file);
    remodelArea(this.world, area, data);
    if (!current) keepResetting(this.world, area);
    this.remember(area, by);
    return area;
  }

  private asLoaded(area: Area): LoadedArea {
    return this.file(area).holding(area.data);
  }

  private allAsLoaded(): LoadedArea[] {
    return [...this.world.areas.values()].map((area) => this.asLoaded(area));
  }

  private file(area: Area): AreaFile {
    const file = this.files.get(area);
    if (!file) throw new Error(`${area.file} entered the world without a file`);
    return file;
  }
}
