import * as z from 'zod';
import { appendTo } from '../base/grouping.ts';
import { formatProblem, isError, type Problem, UserError } from '../base/problem.ts';
import { crossCheck } from '../content/areas/cross-check.ts';
import type { LoadedArea } from '../content/areas/loaded-area.ts';
import { type AreaData, areaSchema, RECORD_KEYS } from '../content/areas/schema.ts';
import { remodelArea } from '../rules/remodel.ts';
import { keepResetting } from '../rules/resets.ts';
import type { Table } from '../store/tables.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';
import { AreaFile, isYaml } from './area-file.ts';
import { changeSchema } from './changes.ts';
import { RECORD_KINDS } from './names.ts';
import { reapply } from './reapply.ts';
import { difference, type FieldChange, type Path, toPath, valueAt } from './tree.ts';
import { ownerOf } from './vnums.ts';

export const unsavedWorkSchema = z.array(changeSchema);
const MOST_ERRORS_SHOWN = 10;

/** A problem of the data has the path to its cause, and one of the script a line of that. */
export type PlacedProblem = Problem & { path?: Path; scriptLine?: number };

/**
 * How each area stands to its file. Whatever differs is kept in the database too, as changes to single fields,
 * so it outlives a crash and can be laid over a file that was edited meanwhile. Methods throw UserError.
 */
export class Drafts {
  private readonly files = new Map<Area, AreaFile>();
  private readonly listeners: ((areas: readonly Area[], by?: Player) => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly folder: string,
    loadedAreas: readonly LoadedArea[],
    private readonly unsaved: Table<FieldChange[]>,
    /** The changes that were unsaved when the file changed the same thing. */
    private readonly aside: Table<FieldChange[]>,
    /** Finds what is wrong with one of the areas. */
    private readonly check: (areas: LoadedArea[], area: LoadedArea) => Problem[],
  ) {
    const loaded = new Map(loadedAreas.map((area) => [area.file, area]));
    for (const area of world.areas.values()) {
      this.files.set(area, new AreaFile(folder, area.file, area.data, loaded.get(area.file)));
    }
  }

  /** Restores the work that was unsaved when the game last stopped, and returns the areas where some is set aside. */
  recover(): Area[] {
    return [...this.world.areas.values()].filter((area) => {
      const { data, misfits } = this.withUnsaved(area.file, area.data);
      if (data !== area.data) remodelArea(this.world, area, data);
      this.putAside(area.file, misfits);
      if (this.isUnsaved(area)) this.remember([area]);
      return misfits.length > 0;
    });
  }

  /** Called after each edit, save and reload. */
  onChange(listener: (areas: readonly Area[], by?: Player) => void): void {
    this.listeners.push(listener);
  }

  isUnsaved(area: Area): boolean {
    return this.unsaved.get(area.file) !== undefined;
  }

  /** The rooms to which the area's unsaved exits lead, or led. */
  unsavedExits(area: Area): number[] {
    const { saved } = this.file(area);
    const rooms = (this.unsaved.get(area.file) ?? []).filter(({ path }) => path[0] === 'rooms');
    return rooms.flatMap(({ path: [, vnum = 0, field, direction] }) => {
      if (field !== 'exits' || direction === undefined) return [];
      return [area.data, saved].map((data) => Number(valueAt(data.rooms, [vnum, field, direction, 'to'])));
    });
  }

  setAside(area: Area): FieldChange[] {
    return this.aside.get(area.file) ?? [];
  }

  dropAside(area: Area, change: FieldChange, by: Player): void {
    const others = this.setAside(area).filter((other) => other !== change);
    this.aside.set(area.file, others.length > 0 ? others : undefined);
    this.remember([area], by);
  }

  remember(areas: readonly Area[], by?: Player): void {
    for (const area of areas) {
      const changes = difference(this.file(area).saved, area.data);
      this.unsaved.set(area.file, changes.length > 0 ? changes : undefined);
    }
    for (const listener of this.listeners) listener(areas, by);
  }

  save(area: Area, by: Player, options?: { afresh: boolean }): void {
    this.file(area).write(area.data, options);
    this.remember([area], by);
  }

  create(name: string, data: AreaData, by: Player): Area {
    const file = new AreaFile(this.folder, name, areaSchema.parse({ name }), undefined);
    file.write(data);
    return this.install(file, data, by);
  }

  /** Reads a file, new or not, into the running game. Returns the unsaved changes that it sets aside. */
  load(name: string, by: Player | undefined, { discard = false } = {}): FieldChange[] {
    const current = this.world.areas.get(name);
    const loaded = this.readSound(name);
    const file = new AreaFile(this.folder, name, loaded.data, loaded);
    const { data, misfits } = discard
      ? { data: loaded.data, misfits: [] }
      : this.withUnsaved(name, loaded.data);
    const { startRoom } = this.world;
    if (startRoom.area === current && !data.rooms[startRoom.vnum]) {
      throw new UserError(
        `${name} no longer has the start room, ${startRoom.vnum}, so the old area goes on.`,
      );
    }
    this.putAside(name, misfits);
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
  problems(area: Area): PlacedProblem[] {
    const loaded = this.asLoaded(area);
    // Records that are not yet in the file share a line, so each problem takes the next path that was asked of its line.
    const asked = new Map<number, Path[]>();
    const lineOf: LoadedArea['lineOf'] = (path) => {
      const line = loaded.lineOf(path);
      appendTo(asked, line, toPath(path));
      return line;
    };
    const watched = { ...loaded, lineOf };
    const areas = this.allAsLoaded().map((each) => (each.file === area.file ? watched : each));
    return this.check(areas, watched).map((problem) => {
      const path = problem.file === area.file ? asked.get(problem.line)?.shift() : undefined;
      return {
        ...problem,
        ...(path ? { path } : { scriptLine: problem.line + 1 - (loaded.scriptSource?.line ?? 1) }),
      };
    });
  }

  /** The vnums that areas name and none has, and the like. */
  looseEnds(): Problem[] {
    return crossCheck(this.allAsLoaded());
  }

  private withUnsaved(file: string, data: AreaData) {
    // Another area's file may have taken the vnum of an unsaved record.
    return reapply(data, this.unsaved.get(file) ?? [], ([section, vnum]) => {
      const kind = RECORD_KINDS.find((each) => RECORD_KEYS[each] === section);
      return kind !== undefined && (ownerOf(this.world, kind, Number(vnum))?.file ?? file) !== file;
    });
  }

  private putAside(file: string, misfits: readonly FieldChange[]): void {
    if (misfits.length > 0) this.aside.set(file, [...(this.aside.get(file) ?? []), ...misfits]);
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
    this.remember([area], by);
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
