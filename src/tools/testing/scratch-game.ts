import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Worker } from 'node:worker_threads';
import { pino } from 'pino';
import { type Content, loadContent } from '../../game/content.ts';
import { type Catalogue, readCatalogues } from '../../lua-files/catalogue.ts';
import type { Settings } from '../../content/settings/schema.ts';
import { playersFolder } from '../../store/database.ts';
import { startWriterThread } from '../../store/write-queue.ts';
import { formatProblem, isError, UserError } from '../../base/problem.ts';
import { Compiler } from '../../vm/index.ts';
import { PULSES } from '../../world/clock.ts';
import type { World } from '../../world/world.ts';
import { Actor } from './actor.ts';
import { Driver, type LoginOptions } from './driver.ts';
import { defect, fail, Transcript } from './results.ts';

/** A game as read from its folder, which is never written to. */
export interface TestedGame {
  folder: string;
  settings: Settings;
  content: Content;
  catalogues: ReadonlyMap<string, Catalogue>;
  compiler: Compiler;
  writerThread: Worker;
}

const USUAL_SEED = 1;

/** A run can be repeated, even in a game whose dice are random. */
export const withSeed = (settings: Settings): Settings => ({
  ...settings,
  seed: settings.seed ?? USUAL_SEED,
});

/** Throws a UserError if the game could not be served. */
export function readGame(folder: string, settings: Settings, writerThread = startWriterThread()): TestedGame {
  const content = loadContent(folder, settings);
  const errors = content.problems.filter(isError);
  if (errors.length > 0) throw new UserError(errors.map(formatProblem).join('\n'));
  return {
    folder,
    settings,
    content,
    catalogues: readCatalogues(folder, settings),
    compiler: new Compiler(),
    writerThread,
  };
}

/** What a scratch game leaves behind, for another to begin with. */
export interface Saves {
  folder: string;
  time: number;
}

export function discard({ folder }: Pick<Saves, 'folder'>): void {
  rmSync(folder, { recursive: true, force: true });
}

function scratchSettings(settings: Settings): Settings {
  return {
    ...settings,
    // So that a second is the same to timers as to os.time.
    pulse_ms: 1000 / PULSES.second,
    watch: false,
    passwords: { cost: 4 },
    limits: { ...settings.limits, connections_per_address: 100_000, commands_per_second: 100_000 },
    // So that `savearea` writes in the scratch folder.
    areas: { ...settings.areas, path: 'areas' },
  };
}

/** A fresh world made from a game's files, which keeps whatever it saves in a temporary folder. */
export class ScratchGame {
  readonly transcript = new Transcript();
  readonly actors = new Map<string, Actor>();
  /** Goes up whenever anything may have happened. */
  moment = 0;
  private readonly folder = mkdtempSync(join(tmpdir(), 'moonkeep-test-'));
  /** What scripts, and the engine, have done wrong. */
  readonly errors: string[] = [];
  private currentDriver: Driver;

  constructor(
    private readonly game: TestedGame,
    earlier?: Saves,
  ) {
    try {
      symlinkSync(resolve(game.folder, 'lua'), join(this.folder, 'lua'), 'junction');
      mkdirSync(join(this.folder, 'areas'));
      if (earlier) cpSync(playersFolder(earlier.folder), playersFolder(this.folder), { recursive: true });
      this.currentDriver = this.open(earlier?.time);
    } catch (error) {
      discard({ folder: this.folder });
      throw error;
    }
  }

  get driver(): Driver {
    return this.currentDriver.stopped ? fail('The game has been shut down.') : this.currentDriver;
  }

  get world(): World {
    return this.currentDriver.world;
  }

  async addActor(name: string, options: LoginOptions = {}): Promise<Actor> {
    const [firstClass] = this.world.rulebook.classes.keys();
    const [firstRace] = this.world.rulebook.races.keys();
    const actor = new Actor(this, name);
    this.actors.set(name, actor);
    await actor.login({
      ...options,
      class: options.class ?? (this.world.rulebook.classes.has('warrior') ? 'warrior' : firstClass),
      race: options.race ?? (this.world.rulebook.races.has('human') ? 'human' : firstRace),
    });
    return actor;
  }

  /** Takes in what the players have been sent. Fails if any script, or the engine, has gone wrong. */
  catchUp(): void {
    this.moment++;
    if (!this.currentDriver.stopped) this.world.events.deliverPostponed();
    for (const actor of this.actors.values()) actor.listen();
    const [error] = this.errors;
    if (error !== undefined) defect(error);
  }

  /** Lets time pass until `done`, for at most that long. Returns whether it came to pass. */
  async waitUntil(done: () => unknown, seconds: number): Promise<boolean> {
    for (let pulse = 0; !done(); pulse++) {
      if (pulse >= seconds * PULSES.second) return false;
      this.driver.pass(1);
      // Saves and background jobs run between turns of the event loop.
      if (pulse % PULSES.second === 0) await setImmediate();
      this.catchUp();
    }
    return true;
  }

  /** Those who were playing log in again. */
  async restart(): Promise<void> {
    const playing = [...this.actors.values()].filter((actor) => actor.playing);
    this.transcript.remark('the game restarts');
    const { time } = await this.stop();
    this.currentDriver = this.open(time);
    for (const actor of playing) await actor.login();
  }

  /** The caller must `discard` what it returns. */
  async stop(): Promise<Saves> {
    await this.currentDriver.stop();
    return { folder: this.folder, time: this.world.clock.now() };
  }

  private open(startTime: number | undefined): Driver {
    const { settings, content, catalogues, compiler, writerThread } = this.game;
    const write = (line: string) => {
      const { msg, script } = JSON.parse(line);
      // A broken task file is reported once for the whole run, and does not fail all that is tried.
      if (catalogues.has(script)) return;
      this.errors.push(script ? `A script of ${script} went wrong. ${msg}` : msg);
    };
    return new Driver({
      folder: this.folder,
      settings: scratchSettings(settings),
      content,
      catalogues,
      compiler,
      writerThread,
      startTime,
      isRehearsal: true,
      log: pino({ level: 'error' }, { write }),
      onFault: (error) =>
        this.errors.push(`A fault in Moonkeep: ${error instanceof Error ? error.stack : error}`),
    });
  }
}
