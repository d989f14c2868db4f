import { fingerprint } from '../base/fingerprint.ts';
import { listProblems, UserError } from '../base/problem.ts';
import { isAdministrator, mayChange } from '../building/permissions.ts';
import type { Review } from '../building/studio-protocol.ts';
import type { Workshop } from '../building/workshop.ts';
import { show } from '../commands/builder/declare.ts';
import type { Task } from '../content/tasks.ts';
import type { AreaTasks } from '../script/states/area-tasks.ts';
import type { Player } from '../world/player.ts';
import { audit } from './audit.ts';
import { differenceOf } from './difference.ts';
import type { Documents } from './documents.ts';
import { type OwnedName, requireAdministrator, requireTask } from './names.ts';
import { outlineOf } from './outline.ts';
import type { Runs } from './runs.ts';
import type { Versions } from './versions.ts';

interface Parts {
  workshop: Workshop;
  documents: Documents;
  versions: Versions;
  runs: Runs;
  tasks: AreaTasks;
  /** Every task that players have, those of lua/ included. */
  released(): Task[];
  /** A task's standing has changed. */
  onChange(): void;
}

/** A task's way from a draft to the players. Each method takes a text's id, says what was done, and throws UserError. */
export class Releases {
  /** What each administrator last saw of each task. */
  private readonly reviews = new WeakMap<Player, Map<string, { seen: string; failed: boolean }>>();

  constructor(private readonly parts: Parts) {
    parts.workshop.world.events.on('entered_game', ({ player }) => {
      const ids = isAdministrator(player) ? this.submitted().map(({ id }) => id) : [];
      if (ids.length > 0) show(player, `These tasks await a "studio review": ${ids.join(', ')}.`);
    });
  }

  /** The drafts of an area that has gone are kept for its return, but nobody can review them. */
  submitted() {
    const { documents, workshop } = this.parts;
    return [...documents.drafts.all].flatMap(([id, { submittedBy }]) => {
      const area = submittedBy && workshop.world.areaNamed(id.split('/')[0] ?? '');
      return area ? { id, submittedBy, area } : [];
    });
  }

  submit(builder: Player, textId: string): string {
    const task = requireTask(builder, textId);
    const draft = this.draftOf(task);
    if (draft.submittedBy) return `${task.id} has been submitted already.`;
    this.parts.documents.drafts.set(task.id, { ...draft, submittedBy: builder.name });
    this.announce(
      builder,
      isAdministrator,
      `${builder.name} asks for a release. Type "studio review ${task.id}".`,
    );
    return `${task.id} awaits an administrator. If you change it, submit it again.`;
  }

  discard(builder: Player, textId: string): string {
    const { documents, workshop } = this.parts;
    const task = requireTask(builder, textId);
    this.draftOf(task);
    workshop.texts.write(
      builder,
      textId,
      workshop.texts.read(builder, textId).version,
      documents.released(task),
    );
    this.parts.onChange();
    return `The draft of ${task.id} is dropped. It is still among its versions.`;
  }

  /** The draft is tried without the area's other drafts, since players will not have those. */
  review(administrator: Player, textId: string): Promise<Review> {
    requireAdministrator(administrator, 'review a task');
    const { documents, runs, tasks } = this.parts;
    const task = requireTask(administrator, textId);
    const { text } = this.draftOf(task);
    const edition = tasks.read(documents.drafts.asScript(task.id, text));
    const outline = outlineOf(administrator, edition, task.id);
    if (!outline) throw new UserError(listProblems(edition.problems));
    const [seen, change] = [this.fingerprint(task), differenceOf(documents.released(task), text)];
    const run = runs.perform(
      administrator,
      task.area,
      [
        { do: 'check', file: documents.pathOf(administrator, textId), sequelsOf: task.id },
        { do: 'walk', task: task.id },
      ],
      { [textId]: text },
    );
    return run.then((findings) => {
      const failed = findings.some(({ status }) => status === 'error');
      this.reviews.set(
        administrator,
        new Map(this.reviews.get(administrator)).set(task.id, { seen, failed }),
      );
      return { seen, change, outline, findings };
    });
  }

  /** Without `seen`, it is of the administrator's last review. */
  release(
    administrator: Player,
    textId: string,
    { seen, despiteFailures }: { seen?: string; despiteFailures: boolean },
  ): string {
    requireAdministrator(administrator, 'release a task');
    const { documents, versions, workshop } = this.parts;
    const task = requireTask(administrator, textId);
    const { text } = this.draftOf(task);
    const review = this.reviews.get(administrator)?.get(task.id);
    if (!review) throw new UserError(`Review ${task.id} first, to see what would be released.`);
    if ((seen ?? review.seen) !== review.seen || review.seen !== this.fingerprint(task))
      throw new UserError(`${task.id} has changed since you reviewed it. Review it again.`);
    if (review.failed && !despiteFailures)
      throw new UserError(`The review of ${task.id} found errors. Mend them, or release it anyway.`);

    // The files must not name vnums that only the database has.
    if (workshop.drafts.isUnsaved(task.area)) workshop.drafts.save(task.area, administrator);
    documents.setReleased(task, text);
    documents.drafts.set(task.id, undefined);
    versions.add(textId, text, { releasedBy: administrator.name });
    audit(administrator, `released version ${versions.of(textId).at(-1)?.number} of ${task.id}`);
    this.announce(
      administrator,
      (player) => mayChange(player, task.area),
      `${administrator.name} has released ${task.id}.`,
    );
    const isMarked = this.parts.released().some(({ id, draft }) => id === task.id && draft);
    return [
      `${task.id} is released.`,
      ...(task.area.data.closed ? ['Its area is still closed to players.'] : []),
      ...(isMarked ? ['Its text has the field "draft", so only staff and its testers are offered it.'] : []),
    ].join(' ');
  }

  withdraw(administrator: Player, textId: string): string {
    requireAdministrator(administrator, 'withdraw a task');
    const { documents, versions } = this.parts;
    const task = requireTask(administrator, textId);
    const text = documents.released(task);
    if (text === '') throw new UserError(`${task.id} is not released.`);
    const sequels = this.parts
      .released()
      .filter(({ requires }) => requires.some(({ task: id }) => id === task.id));
    versions.add(textId, text);
    documents.setReleased(task, '');
    documents.drafts.set(task.id, documents.drafts.all.get(task.id) ?? { text });
    audit(administrator, `withdrew ${task.id}`);
    this.announce(
      administrator,
      (player) => mayChange(player, task.area),
      `${administrator.name} has withdrawn ${task.id}.`,
    );
    const stranded =
      sequels.length > 0
        ? ` Until then, whoever has not finished it cannot take ${sequels.map(({ id }) => id).join(', ')}.`
        : '';
    return `${task.id} is a draft again. Players' progress is kept for its return.${stranded}`;
  }

  private draftOf({ id }: OwnedName) {
    const draft = this.parts.documents.drafts.all.get(id);
    if (!draft) throw new UserError(`${id} has no draft.`);
    return draft;
  }

  private fingerprint(task: OwnedName): string {
    const texts = JSON.stringify([this.parts.documents.released(task), this.draftOf(task).text]);
    return fingerprint(texts);
  }

  private announce(by: Player, isConcerned: (player: Player) => boolean, news: string): void {
    for (const player of by.world.players.values())
      if (player !== by && isConcerned(player)) show(player, `[Studio] ${news}`);
    this.parts.onChange();
  }
}
