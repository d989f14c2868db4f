import { NEW_ENTRY, renewIds, valueByIds, withoutIds } from '../../../building/entry-paths.ts';
import { isSame, type Path } from '../../../building/tree.ts';
import type { BuildSession } from './build-session.ts';
import type { EntryDraft, FieldDraft } from './drafts.ts';
import { newRequestId } from './request-line.ts';

export const startsWith = (path: Path, start: Path) =>
  start.every((key, index) => String(key) === String(path[index]));

/** Changes to the open area's data. What is typed is a draft from the first key until the game has it for good. */
export class FieldEdits {
  /** Whether a change to a door is made to its other side too. */
  bothSides = true;

  constructor(private readonly session: BuildSession) {}

  draftAt(path: Path): FieldDraft | undefined {
    return this.session.drafts.get({ kind: 'field', area: this.session.file, path });
  }

  /** As the game has it. */
  valueAt(path: Path): unknown {
    return withoutIds(valueByIds(this.session.area?.data, path));
  }

  type(path: Path, value: unknown): void {
    const { base = this.valueAt(path) ?? null } = this.draftAt(path) ?? {};
    this.session.drafts.put({
      kind: 'field',
      area: this.session.file,
      path,
      base,
      value,
      bothSides: this.bothSides,
    });
  }

  commit(path: Path): void {
    const draft = this.draftAt(path);
    if (draft && !draft.sentAs && !draft.refusal) void this.send(draft);
  }

  /** Puts the draft in the place of whatever someone else has put there. */
  insist(draft: FieldDraft): void {
    void this.send({ ...draft, base: this.valueAt(draft.path) ?? null });
  }

  send(draft: FieldDraft): Promise<void> {
    const { session } = this;
    const { drafts, line } = session;
    const { area, path, value, bothSides, sentAs = newRequestId() } = draft;
    drafts.put({ ...draft, sentAs, refusal: undefined, conflict: undefined });
    return line.inTurn(async () => {
      const base = drafts.get(draft)?.base;
      if (base === undefined) return;
      const isIdle = isSame(value, base ?? undefined);
      const reply = isIdle
        ? undefined
        : session.tell(await line.send(area, { do: 'set', path, value, base, bothSides }, sentAs));
      const latest = drafts.get(draft);
      if (!latest) return;
      const isTypedOver = latest.sentAs !== sentAs;
      if (reply?.ok === false) {
        if (!isTypedOver)
          drafts.put({ ...latest, sentAs: undefined, refusal: reply.message, conflict: reply.conflict });
      } else if (isTypedOver) drafts.put({ ...latest, base: value ?? this.valueAt(path) ?? null });
      else drafts.drop(latest);
    });
  }

  /** Resolves to whether the entry was added. */
  async add(draft: EntryDraft): Promise<boolean> {
    const { session } = this;
    const { drafts, line } = session;
    const { area, path, key, value, sentAs = newRequestId() } = draft;
    drafts.put({ ...draft, sentAs, refusal: undefined });
    const reply = await line.inTurn(() => {
      const step = key === undefined ? NEW_ENTRY : String(key);
      const isFirst = area === session.file && this.valueAt(path) === undefined;
      const change = isFirst
        ? { path, value: key === undefined ? [value] : { [step]: value } }
        : { path: [...path, step], value };
      return line.send(area, { do: 'set', ...change, base: null }, sentAs);
    });
    if (!reply.ok && reply.conflict) reply.message = `There is already a ${String(key)}.`;
    session.tell(reply);
    const latest = drafts.get(draft);
    if (latest && !reply.ok) drafts.put({ ...latest, sentAs: undefined, refusal: reply.message });
    else drafts.drop(draft);
    return reply.ok;
  }

  /** Removes a record or an entry, unless someone has changed it unseen. Resolves to whether it is gone. */
  async remove(path: Path): Promise<boolean> {
    const { session } = this;
    const { line, file } = session;
    const send = () => line.send(file, { do: 'set', path, base: this.valueAt(path) ?? null });
    return session.tell(await line.inTurn(send)).ok;
  }

  /** With the area newly opened: finds the drafts' entries again, and sends those that were on their way. */
  resume({ isFirstTime }: { isFirstTime: boolean }): void {
    const { drafts, file, area } = this.session;
    for (const old of drafts.all) {
      if (old.kind === 'text' || old.area !== file) continue;
      const draft = { ...old, path: renewIds(area?.data, old.path) };
      drafts.drop(old);
      const isDone = draft.kind === 'field' && !draft.sentAs && isSame(draft.value, this.valueAt(draft.path));
      if (isDone) continue;
      drafts.put(draft);
      if (draft.sentAs && (isFirstTime || !isSame(draft.path, old.path)))
        void (draft.kind === 'field' ? this.send(draft) : this.add(draft));
    }
  }
}
