/** Writing, proving and releasing scripts with no shell. `requests.ts` offers it to the browser, and `command.ts` to telnet. */
import { isAdministrator } from '../building/permissions.ts';
import { type Shelf, taskIdOf, type TaskOutline, type Version } from '../building/studio-protocol.ts';
import type { Workshop } from '../building/workshop.ts';
import { NO_EDITION, TASKS } from '../lua-files/catalogue.ts';
import { tasksIn } from '../lua-files/tasks.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';
import { audit } from './audit.ts';
import { type DocumentOptions, Documents } from './documents.ts';
import { LiveFaults } from './live-faults.ts';
import { KnowledgeSource } from './knowledge.ts';
import { outlineOf } from './outline.ts';
import { Releases } from './releases.ts';
import { Runs } from './runs.ts';
import { requirePlainText } from './editable-folder.ts';
import { Versions } from './versions.ts';

export interface StudioOptions extends DocumentOptions {
  workshop: Workshop;
}

export class Studio {
  readonly workshop: Workshop;
  readonly documents: Documents;
  readonly runs: Runs;
  readonly releases: Releases;
  readonly faults: LiveFaults;
  readonly knowledge: KnowledgeSource;
  onChange: (what: 'shelf' | 'faults') => void = () => {};
  private readonly versions: Versions;

  constructor(private readonly options: StudioOptions) {
    const { workshop, storage, scripting } = options;
    const { world, texts, drafts } = workshop;
    const versions = (this.versions = new Versions(storage, world.clock.now));
    const documents = (this.documents = new Documents(options, texts, versions));
    const runs = (this.runs = new Runs(options, workshop, documents));
    const onChange = () => this.onChange('shelf');
    this.workshop = workshop;
    this.knowledge = new KnowledgeSource(world, options);
    this.releases = new Releases({
      workshop,
      documents,
      versions,
      runs,
      tasks: scripting.areaTasks,
      released: () => tasksIn(scripting.catalogues.latest().get(TASKS) ?? NO_EDITION),
      onChange,
    });
    this.faults = new LiveFaults(world, (area) => drafts.scriptSource(area)?.line);

    texts.onAccepted(({ id, before, text, by }) => {
      // The text that is replaced may have come from the disk.
      versions.add(id, before);
      versions.add(id, text, { by: by?.name });
      if (by && id.startsWith('lua:')) audit(by, `wrote ${id.replace(':', '/')}`);
      if (by && this.faults.forget(by, id)) this.onChange('faults');
      onChange();
    });
    scripting.reports.listen((script, text) => this.faults.add(script, text) && this.onChange('faults'));
  }

  shelf(builder: Player, area: Area): Shelf {
    const awaiting = (isAdministrator(builder) ? this.releases.submitted() : []).map(
      ({ id, submittedBy, area: home }) => ({
        id: `task:${id}`,
        kind: 'task' as const,
        title: id,
        submittedBy,
        area: home.file,
      }),
    );
    return {
      documents: this.documents.list(builder, area),
      awaiting,
      isAdministrator: isAdministrator(builder),
    };
  }

  /** Of an area's task, as `text` would make it. Of one in lua/, as it is saved. */
  outline(builder: Player, id: string, text?: string): TaskOutline | undefined {
    const { areaTasks, catalogues } = this.options.scripting;
    const [saved, task] = [this.workshop.texts.read(builder, id), taskIdOf(id)];
    if (!task) return undefined;
    requirePlainText(text ?? '');
    const edition = id.startsWith('task:')
      ? areaTasks.read(this.documents.drafts.asScript(task, text ?? saved.text))
      : catalogues.latest().get(TASKS);
    const outline = outlineOf(builder, edition ?? NO_EDITION, task);
    outline?.warnings.push(...this.documents.drafts.obstacles(task));
    return outline;
  }

  versionsOf(builder: Player, id: string): readonly Version[] {
    this.workshop.texts.read(builder, id);
    return this.versions.of(id);
  }

  version(builder: Player, id: string, number: number): string {
    this.workshop.texts.read(builder, id);
    return this.versions.text(id, number);
  }

  async stop(): Promise<void> {
    await Promise.all([this.runs.rehearsals.stop(), this.runs.proofreadings.stop()]);
  }
}
