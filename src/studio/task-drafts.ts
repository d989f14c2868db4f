import * as z from 'zod';
import type { AreaFiles, AreaScript } from '../lua-files/area-files.ts';
import type { AreaTasks } from '../script/states/area-tasks.ts';
import type { Storage } from '../store/storage.ts';
import type { Table } from '../store/tables.ts';

const draftSchema = z.object({ text: z.string(), submittedBy: z.string().optional() });
export type TaskDraft = z.output<typeof draftSchema>;

/** The texts of areas' tasks that nobody has released. They are in the database alone, and builders play them. */
export class TaskDrafts {
  private readonly table: Table<TaskDraft>;
  /** A text is read again only when its file is another object. */
  private scripts = new Map<string, AreaScript & { text: string }>();

  constructor(
    private readonly storage: Storage,
    private readonly files: AreaFiles,
    private readonly tasks: AreaTasks,
  ) {
    this.table = storage.table('task_drafts', draftSchema);
    if (this.all.size === 0) return;
    // A release writes the file first, so a crash may have left its draft behind.
    for (const { id, file } of files.all('tasks')) {
      const released = new TextDecoder().decode(file.content).replaceAll('\r\n', '\n');
      if (this.all.get(id)?.text === released) this.table.set(id, undefined);
    }
    this.offer();
  }

  /** By the task's id. */
  get all(): ReadonlyMap<string, TaskDraft> {
    return this.table.all;
  }

  set(id: string, draft: TaskDraft | undefined): void {
    this.table.set(id, draft);
    this.storage.checkpoints.saveSoon();
    this.offer();
  }

  /** What keeps a draft from being offered to its builders. */
  obstacles(id: string): string[] {
    const script = this.scripts.get(id);
    return script ? this.tasks.read(script).problems.map(({ message }) => message) : [];
  }

  /** A text as the file that it would be. */
  asScript(id: string, text: string): AreaScript {
    const [area = '', ...name] = id.split('/');
    return {
      area,
      id,
      file: { name: this.files.pathOf('tasks', area, name.join('/')), content: Buffer.from(text) },
    };
  }

  private offer(): void {
    const before = this.scripts;
    this.scripts = new Map();
    for (const [id, { text }] of this.all) {
      const known = before.get(id);
      this.scripts.set(
        id,
        known?.text === text ? known : { ...this.asScript(id, text), isDraft: true, text },
      );
    }
    this.tasks.setDrafts([...this.scripts.values()]);
  }
}
