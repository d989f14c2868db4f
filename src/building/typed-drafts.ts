import * as z from 'zod';
import type { Table } from '../store/tables.ts';
import type { Player } from '../world/player.ts';

export const typedDraftsSchema = z.array(
  z.object({
    /** Says what the text is for, and tells it from the builder's others. */
    subject: z.string(),
    /** The text from which the typing began. */
    base: z.string(),
    text: z.string(),
  }),
);
export type TypedDraft = z.output<typeof typedDraftsSchema>[number];

/** What builders have typed in the line editor, until the game accepts it or they drop it. */
export class TypedDrafts {
  constructor(
    private readonly table: Table<TypedDraft[]>,
    private readonly saveSoon: () => void,
  ) {}

  of({ name }: Player): readonly TypedDraft[] {
    return this.table.get(name) ?? [];
  }

  keep(builder: Player, draft: TypedDraft): void {
    this.replace(builder, draft.subject, draft.text === draft.base ? [] : [draft]);
  }

  drop(builder: Player, subject: string): void {
    this.replace(builder, subject, []);
  }

  private replace(builder: Player, subject: string, replacement: TypedDraft[]): void {
    const drafts = [...this.of(builder).filter((draft) => draft.subject !== subject), ...replacement];
    this.table.set(builder.name, drafts.length > 0 ? drafts : undefined);
    this.saveSoon();
  }
}
