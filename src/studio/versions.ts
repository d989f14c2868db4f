import * as z from 'zod';
import { UserError } from '../base/problem.ts';
import type { Version } from '../building/studio-protocol.ts';
import type { Storage } from '../store/storage.ts';
import type { Table } from '../store/tables.ts';

const TEXTS = 'script_version_texts';
/** For each script. Releases are counted apart, so that a day of drafts cannot push them out. */
const KEPT = { edits: 50, releases: 20 };

const listSchema = z.array(
  z.object({ number: z.int(), at: z.number(), by: z.string().optional(), releasedBy: z.string().optional() }),
);

/** The earlier versions of each text, oldest first. The texts themselves stay in the database until they are wanted. */
export class Versions {
  private readonly lists: Table<Version[]>;

  constructor(
    private readonly storage: Storage,
    private readonly now: () => number,
  ) {
    this.lists = storage.table('script_versions', listSchema);
  }

  get ids(): Iterable<string> {
    return this.lists.all.keys();
  }

  of(id: string): readonly Version[] {
    return this.lists.get(id) ?? [];
  }

  text(id: string, number: number): string {
    const text = this.storage.text(TEXTS, `${id} ${number}`);
    if (text === undefined) throw new UserError(`There is no version ${number}.`);
    return text;
  }

  /** Makes `text` the latest version, unless it is that already, and notes the facts. */
  add(id: string, text: string, facts: Pick<Version, 'by' | 'releasedBy'> = {}): void {
    if (text === '') return;
    const list = [...this.of(id)];
    const latest = list.at(-1);
    if (latest && this.storage.text(TEXTS, `${id} ${latest.number}`) === text) {
      if (facts.releasedBy) this.lists.set(id, list.with(-1, { ...latest, releasedBy: facts.releasedBy }));
      return;
    }
    const number = (latest?.number ?? 0) + 1;
    list.push({ number, at: this.now(), ...facts });
    this.storage.setText(TEXTS, `${id} ${number}`, text);
    const dropped = [
      ...list.filter(({ releasedBy }) => releasedBy).slice(0, -KEPT.releases),
      ...list.filter(({ releasedBy }) => !releasedBy).slice(0, -KEPT.edits),
    ];
    for (const version of dropped) this.storage.setText(TEXTS, `${id} ${version.number}`, undefined);
    this.lists.set(
      id,
      list.filter((version) => !dropped.includes(version)),
    );
  }
}
