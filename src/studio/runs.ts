import { UserError } from '../base/problem.ts';
import { isYaml } from '../building/area-file.ts';
import type { Proofreading } from '../building/code-protocol.ts';
import { isAdministrator } from '../building/permissions.ts';
import { type Finding, type RunRequest, taskIdOf } from '../building/studio-protocol.ts';
import type { Workshop } from '../building/workshop.ts';
import { storedName } from '../content/areas/loaded-area.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import type { DocumentOptions, Documents } from './documents.ts';
import { findingOf } from './findings.ts';
import { splitId } from './names.ts';
import type { Job, Rehearsal, Result } from './rehearsal-protocol.ts';
import { REHEARSAL_LIMITS, Rehearsals } from './rehearsals.ts';
import { requirePlainText } from './editable-folder.ts';

/** A rehearsal sends nothing, so it is told no secret. */
function withoutSecrets(settings: Settings): Settings {
  const nowhere = { url: 'http://rehearsal.invalid', headers: {}, timeout_seconds: 1 };
  const endpoints = Object.fromEntries(Object.keys(settings.endpoints).map((name) => [name, nowhere]));
  return { ...settings, endpoints, inbound: {} };
}

/** Puts a builder's unsaved work to the test, away from the live game. Its methods throw UserError. */
export class Runs {
  readonly rehearsals = new Rehearsals();
  /** Apart from the others, so that typing neither ends a walk nor waits for one. */
  readonly proofreadings = new Rehearsals({ ...REHEARSAL_LIMITS, atOnce: 1 });

  constructor(
    private readonly options: DocumentOptions,
    private readonly workshop: Workshop,
    private readonly documents: Documents,
  ) {}

  /** Starts a process ahead of need, for a builder who is at work on a task. */
  prepare(): void {
    if (!this.options.isRehearsal) this.rehearsals.prepare();
  }

  /** With the area's drafts, and over those whatever is typed. */
  run(builder: Player, area: Area, request: RunRequest): Promise<Finding[]> {
    const texts = { ...this.draftsOf(area), ...request.typed };
    return this.perform(builder, area, [this.jobFor(builder, area, request)], texts);
  }

  /** What a check finds in one text, as it is being typed. */
  async proofread(builder: Player, area: Area, id: string, text: string): Promise<Proofreading> {
    const [kind, name] = splitId(id);
    const file = kind === 'script' ? undefined : this.documents.pathOf(builder, id);
    const job: Job = { do: 'proofread', area: storedName(name), file };
    const rehearsal = this.rehearsalOf(builder, area, [job], { ...this.draftsOf(area), [id]: text });
    const [{ proofreading = { marks: [] } } = {}] = await this.proofreadings.run(builder.name, rehearsal);
    // The operator's scripts may hold a secret.
    if (proofreading.surroundings?.neighbours && !isAdministrator(builder))
      proofreading.surroundings.neighbours.strings = [];
    return proofreading;
  }

  /** With `texts`, by id, and no other drafts. The area is as it will be once it is open. */
  async perform(builder: Player, area: Area, jobs: Job[], texts: Record<string, string>): Promise<Finding[]> {
    const isOwnWalk = jobs.some(
      (job) => job.do === 'walk' && job.task.startsWith(`${storedName(area.file)}/`),
    );
    const start = isOwnWalk ? this.startInside(area) : undefined;
    const results = await this.rehearsals.run(
      builder.name,
      this.rehearsalOf(builder, area, jobs, texts, start),
    );
    const notes: Result[] = isOwnWalk && area.data.closed ? [closedNote(area, start)] : [];
    return [...results, ...notes].map((result) => findingOf(builder, result));
  }

  private draftsOf(area: Area): Record<string, string> {
    const own = [...this.documents.drafts.all].filter(([id]) => id.startsWith(`${storedName(area.file)}/`));
    return Object.fromEntries(own.map(([id, { text }]) => [`task:${id}`, text]));
  }

  private rehearsalOf(
    builder: Player,
    area: Area,
    jobs: Job[],
    texts: Record<string, string>,
    start?: number,
  ): Rehearsal {
    const { folder, settings, isRehearsal } = this.options;
    const { world, drafts } = this.workshop;
    if (isRehearsal) throw new UserError('A test cannot start another.');
    const unsaved = [...world.areas.values()].filter((other) => other === area || drafts.isUnsaved(other));
    const areas = new Map(unsaved.map(({ file, data }) => [file, data]));
    const files: Record<string, string> = {};
    for (const [id, text] of Object.entries(texts)) {
      // Whoever may not read a text may not stand in for it either.
      this.workshop.texts.read(builder, id);
      requirePlainText(text);
      const [kind, name] = splitId(id);
      const data = world.areas.get(name)?.data;
      if (kind !== 'script') files[this.documents.pathOf(builder, id)] = text;
      else if (data) areas.set(name, { ...data, script: text });
    }
    areas.set(area.file, { ...(areas.get(area.file) ?? area.data), closed: false });

    return {
      folder,
      settings: {
        ...withoutSecrets(settings),
        start_room: start ?? world.startRoom.vnum,
        rules: world.rules,
      },
      areas: Array.from(areas, ([file, data]) => ({ file, data })).filter(({ file }) => isYaml(file)),
      files,
      jobs,
    };
  }

  /** The first room of an area that is being built, and to which no exit leads yet. */
  private startInside(area: Area): number | undefined {
    const others = [...this.workshop.world.areas.values()].filter((other) => other !== area);
    const exits = others
      .flatMap(({ data }) => Object.values(data.rooms))
      .flatMap((room) => Object.values(room.exits));
    const [first] = Object.keys(area.data.rooms).map(Number);
    return area.data.closed && !exits.some(({ to = 0 }) => to in area.data.rooms) ? first : undefined;
  }

  private jobFor(builder: Player, area: Area, { job, id = '' }: RunRequest): Job {
    if (id) this.workshop.texts.read(builder, id);
    const owner = id.startsWith('lua:') ? undefined : storedName(area.file);
    if (job === 'check') return { do: job, area: owner };
    const isTest = /^test:|^lua:(.+\/)?tests\//.test(id);
    if (job === 'test')
      return { do: job, area: owner, file: isTest ? this.documents.pathOf(builder, id) : undefined };
    const task = taskIdOf(id);
    if (!task) throw new UserError('Only a task can be walked.');
    return { do: 'walk', task, withDifficulty: job === 'difficulty' };
  }
}

function closedNote({ file }: Area, start: number | undefined): Result {
  const details =
    start === undefined ? [] : [`No exit leads into it yet, so the bot began in room ${start}.`];
  return {
    status: 'warning',
    title: `${file} is closed to players, and was walked as if it were open.`,
    details,
  };
}
