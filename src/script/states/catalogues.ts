import { existsSync, type FSWatcher, watch } from 'node:fs';
import { join, posix } from 'node:path';
import { formatProblem } from '../../base/problem.ts';
import type { AreaFiles } from '../../lua-files/area-files.ts';
import { Catalogue, catalogueNames, type Edition, TASKS } from '../../lua-files/catalogue.ts';
import type { ScriptFiles } from '../../lua-files/files.ts';
import { referencesOf } from '../../lua-files/references.ts';
import type { Compiler } from '../../vm/index.ts';
import { isImmortal } from '../../world/player.ts';
import type { World } from '../../world/world.ts';
import type { Services } from '../door/call.ts';
import { type Reports, showFault } from './reports.ts';
import type { Script } from './script.ts';

const MOST_PROBLEMS_SHOWN = 10;

type Editions = ReadonlyMap<string, Edition>;

/**
 * The catalogues of a running game. A state keeps the editions that it first saw, as it keeps its code.
 * Looking at every file would make a login cost more with each one, so that is left until the system reports a change.
 */
export class Catalogues {
  private readonly catalogues: Map<string, Catalogue>;
  private readonly pinned = new WeakMap<Script, Editions>();
  private editions: Editions = new Map();
  private ownEditions: Editions = new Map();
  /** By folder. Absent when the files may have changed. */
  private watchers: Map<string, FSWatcher> | undefined;

  constructor(
    private readonly gameFolder: string,
    private readonly files: ScriptFiles,
    private readonly areaFiles: AreaFiles,
    private readonly reports: Reports,
    private readonly given: { catalogues?: ReadonlyMap<string, Catalogue>; compiler?: Compiler },
  ) {
    this.catalogues = new Map(given.catalogues);
    this.latest();
  }

  get(name: string): Catalogue | undefined {
    return this.catalogues.get(name);
  }

  /** Of lua/ alone. What areas add is never kept back: see `AreaTasks`. */
  editionsFor(script: Script): Editions {
    const pinned = this.pinned.get(script);
    if (pinned) return pinned;
    const { player } = script;
    // Some file systems report nothing, and staff must see their edits even there.
    const isStaff = player !== undefined && isImmortal(player);
    if (isStaff || !this.watchers) this.latest();
    this.pinned.set(script, this.ownEditions);
    const problems = isStaff ? [...this.editions.values()].flatMap((edition) => edition.problems) : [];
    if (player && problems.length > 0) {
      const lines = problems.slice(0, MOST_PROBLEMS_SHOWN).map(formatProblem);
      if (problems.length > lines.length) lines.push('`moonkeep check` lists the rest.');
      showFault(player, ['These files are switched off until they are mended:', ...lines].join('\n'));
    }
    return this.ownEditions;
  }

  /** Stops watching, so that the next state to ask has the files looked at afresh. */
  release(): void {
    for (const watcher of this.watchers?.values() ?? []) watcher.close();
    this.watchers = undefined;
  }

  /** Looks at every file. */
  latest(): Editions {
    // Watching begins first, so that a file saved in the meantime is not missed.
    this.release();
    this.watchers = new Map();
    this.watch();
    const editions = new Map<string, Edition>();
    const ownEditions = new Map<string, Edition>();
    for (const name of catalogueNames(this.files)) {
      const catalogue =
        this.catalogues.get(name) ?? new Catalogue(name, this.files, this.areaFiles, this.given.compiler);
      this.catalogues.set(name, catalogue);
      const edition = catalogue.refresh();
      editions.set(name, edition);
      ownEditions.set(name, catalogue.own);
      if (edition === this.editions.get(name)) continue;
      for (const problem of edition.problems) this.reports.logFault(name, formatProblem(problem));
    }
    this.editions = editions;
    this.ownEditions = ownEditions;
    this.watch();
    return editions;
  }

  private watch(): void {
    const folders = [...this.catalogues.values()].flatMap(({ folders }) => [...folders]);
    const release = () => this.release();
    try {
      for (const path of folders.map((folder) => join(this.gameFolder, 'lua', folder))) {
        if (this.watchers?.has(path) === false && existsSync(path))
          this.watchers.set(path, watch(path, { persistent: false }, release).on('error', release));
      }
    } catch {
      // The system has no watches to spare, so every login looks for itself.
      release();
    }
  }
}

/** What a catalogue has under a key, as one state sees it. Areas add to the catalogue of tasks. */
export function catalogueValues(
  { catalogues, areaTasks }: Services,
  script: Script,
  name: string,
  key: string,
) {
  const own = catalogues.editionsFor(script).get(name)?.entries.get(key);
  const ofAreas = name === TASKS ? areaTasks.viewOf(script).edition.entries.get(key) : undefined;
  return own && ofAreas ? [...own, ...ofAreas] : (own ?? ofAreas);
}

/** Keeps builders from deleting what a task or a named place needs. */
export function guardReferences({ events }: World, catalogues: Catalogues): void {
  events.on('deleting', ({ kind, vnum, referrers }) => {
    const references = [...catalogues.latest().values()].flatMap(referencesOf);
    const naming = references.filter((reference) => reference.kind === kind && reference.target === vnum);
    referrers.push(...new Set(naming.map(({ file }) => posix.join('lua', file))));
  });
}
