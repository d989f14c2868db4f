/** One row to write. Plain data, so it can cross to the writer thread. An undefined record, source or value deletes. */
export type RowWrite =
  | { type: 'character'; name: string; level: number; savedAt: number; record: string }
  | { type: 'character'; name: string; record: undefined }
  | { type: 'password'; name: string; hash: string }
  | { type: 'trust'; name: string; trust: number }
  /** `edit` is the fingerprint of the hand-edited file that this state grew from, if it did. */
  | { type: 'state'; name: string; source: Uint8Array | undefined; edit?: string }
  | { type: 'shared'; key: string; value: string | undefined }
  | { type: 'record'; kind: string; key: string; value: string | undefined };

export type RowOf<Type extends RowWrite['type']> = Extract<RowWrite, { type: Type }>;

export const slot = (type: RowWrite['type'], key: string) => `${type} ${key}`;

/** Changes with the same slot write the same thing, so the later replaces the earlier. */
export function slotOf(change: RowWrite): string {
  if (change.type === 'shared') return slot(change.type, change.key);
  if (change.type === 'record') return slot(change.type, `${change.kind} ${change.key}`);
  return slot(change.type, change.name);
}

/** Trouble with a state file, after a commit that held. */
export interface FileWarning {
  kind: 'unwritable' | 'edited';
  message: string;
}

/** The writer's answer to a batch of changes. */
export type WriteResult = { failure: string } | { warnings: FileWarning[] };

/** The kind of the records that hold what lies on floors. Each key is a room's vnum, a space and an item's id. */
export const FLOOR_RECORDS = 'floors';

/** The kind of the records that say how much each vault holds. Each key is an area's name or none, a slash and its name. */
export const VAULT_RECORDS = 'vaults';
/** The kind of the records of what is in vaults. Each key is a vault's, a tab and an item's id. */
export const VAULT_ITEM_RECORDS = 'vault_items';
