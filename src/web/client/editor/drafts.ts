import type { Path } from '../../../building/tree.ts';
import { recallAll, remember } from '../storage.ts';

interface Common {
  /** The file of the area that was open. */
  area: string;
  /** Why the game would not take it. */
  refusal?: string;
  /** The id of the request that carries it, until that is answered. */
  sentAs?: string;
}

/** A new value for a field. `base` is what the field held when the typing began, or null for nothing. */
export interface FieldDraft extends Common {
  kind: 'field';
  path: Path;
  base: unknown;
  value?: unknown;
  /** Someone else has changed the field since `base`. */
  conflict?: boolean;
  bothSides?: boolean;
}

/** A record or an entry that is being filled in, to be added to what is at `path`. */
export interface EntryDraft extends Common {
  kind: 'entry';
  path: Path;
  /** Tells apart the forms that add to one list, such as those of each room's resets. */
  where: string;
  /** Which of the forms that an entry may have. */
  shape: number;
  /** Its key or vnum, if it is not for a list. */
  key?: unknown;
  value?: unknown;
}

export interface TextDraft extends Common {
  kind: 'text';
  id: string;
  title: string;
  base: string;
  value: string;
}

export type Draft = FieldDraft | EntryDraft | TextDraft;
type Named<Kind extends Draft> = Pick<Kind, keyof Kind & ('kind' | 'area' | 'path' | 'where' | 'id')>;
type DraftName = Named<FieldDraft> | Named<EntryDraft> | Omit<Named<TextDraft>, 'area'>;

function keyOf(name: DraftName): string {
  if (name.kind === 'text') return JSON.stringify([name.kind, name.id]);
  return JSON.stringify([name.kind, name.area, name.path.map(String), 'where' in name ? name.where : '']);
}

/** All that a character has typed and the game has not taken. The browser stores each by itself, so that tabs do not clash. */
export class Drafts {
  /** The keys of those that the browser would not store. */
  readonly unstored = new Set<string>();
  private readonly drafts = new Map<string, Draft>();
  private readonly prefix: string;

  constructor(
    character: string,
    private readonly onChange: () => void,
  ) {
    this.prefix = `moonkeep.draft.${character}.`;
    for (const json of recallAll('localStorage', this.prefix)) {
      const draft: Draft = JSON.parse(json);
      this.drafts.set(keyOf(draft), draft);
    }
  }

  get all(): Draft[] {
    return [...this.drafts.values()];
  }

  get<Name extends DraftName>(name: Name) {
    return this.drafts.get(keyOf(name)) as Extract<Draft, { kind: Name['kind'] }> | undefined;
  }

  put(draft: Draft): void {
    const key = keyOf(draft);
    this.drafts.set(key, draft);
    if (remember('localStorage', this.prefix + key, JSON.stringify(draft))) this.unstored.delete(key);
    else this.unstored.add(key);
    this.onChange();
  }

  drop(name: DraftName): void {
    const key = keyOf(name);
    this.drafts.delete(key);
    this.unstored.delete(key);
    remember('localStorage', this.prefix + key, undefined);
    this.onChange();
  }
}
