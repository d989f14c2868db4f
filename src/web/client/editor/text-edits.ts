import { hasConflicts, mergeText, UNSETTLED } from '../../../building/merge-text.ts';
import type { Reply, VersionedText } from '../../../building/protocol.ts';
import type { BuildSession } from './build-session.ts';
import type { TextDraft } from './drafts.ts';

/** Scripts, tasks and files, by id. Each is typed into a draft, and reaches the game when it is applied. */
export class TextEdits {
  private readonly texts = new Map<string, VersionedText>();

  constructor(private readonly session: BuildSession) {}

  /** As the game has it, once it has been read. */
  latest(id: string): VersionedText | undefined {
    return this.texts.get(id);
  }

  draft(id: string): TextDraft | undefined {
    return this.session.drafts.get({ kind: 'text', id });
  }

  /** As the builder has it. */
  typed(id: string): string | undefined {
    return this.draft(id)?.value ?? this.latest(id)?.text;
  }

  read(id: string): Promise<Reply> {
    return this.session.ask({ do: 'read', id });
  }

  received(text: VersionedText): void {
    this.texts.set(text.id, text);
    if (this.draft(text.id)?.value === text.text) this.discard(text.id);
  }

  /** The text must have been read, or have a draft. */
  type(id: string, value: string): void {
    const [draft, latest] = [this.draft(id), this.latest(id)];
    const start = draft ?? (latest && { area: this.session.file, title: latest.title, base: latest.text });
    if (value === latest?.text && this.session.line.waiting === 0) this.discard(id);
    else if (start) this.session.drafts.put({ ...start, kind: 'text', id, value, refusal: undefined });
  }

  discard(id: string): void {
    this.session.drafts.drop({ kind: 'text', id });
  }

  /** Merges the draft with what others have done, and sends it. Resolves to whether the game has it. */
  apply(id: string): Promise<boolean> {
    const { session } = this;
    const asked = this.draft(id);
    return session.line.inTurn(async () => {
      if (!asked) return true;
      const reply = await this.write(asked);
      const draft = this.draft(id);
      if (draft && !reply.ok) session.drafts.put({ ...draft, refusal: reply.message });
      return session.tell(reply).ok;
    });
  }

  /** `asked` is the draft as it was when the builder applied it. They may have typed on. */
  private async write(asked: TextDraft): Promise<Reply> {
    const { drafts, line } = this.session;
    const { id, area } = asked;
    const reading = this.texts.has(id) ? undefined : await this.read(id);
    const latest = this.latest(id);
    if (!latest) return reading ?? { ok: false, message: `${asked.title} could not be read.` };
    const draft = this.draft(id);
    if (!draft) return { ok: true, message: `Applied ${latest.title}.` };
    if (hasConflicts(draft.value)) return { ok: false, message: UNSETTLED };
    const text = mergeText(draft.base, asked.value, latest.text);
    const value = mergeText(draft.base, draft.value, latest.text);
    drafts.put({ ...draft, base: latest.text, value });
    if (hasConflicts(text)) return { ok: false, message: UNSETTLED };

    const reply = await line.send(area, { do: 'write', id, version: latest.version, text });
    if (!reply.ok)
      return reply.conflict && this.latest(id) !== latest ? this.write(this.draft(id) ?? asked) : reply;
    const typedOn = this.draft(id);
    if (typedOn && typedOn.value !== text) drafts.put({ ...typedOn, base: text });
    else this.discard(id);
    return text === asked.value
      ? reply
      : { ok: true, message: `Applied ${latest.title}, merged with changes made meanwhile.` };
  }
}
