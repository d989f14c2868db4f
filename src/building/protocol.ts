/**
 * What the editor and the game say to each other, as GMCP on the builder's own connection.
 * The game answers each `Build.Request` with one `Build.Reply`, after any notices that the request causes.
 * No string here is rendered on the way: each is the value as the area file holds it.
 * Another module adds to `BuildRequests` and `BuildNotices` with `declare module`.
 */
import type { AreaData, RecordKind } from '../content/areas/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import type { Problem } from '../base/problem.ts';
import type { Direction } from '../content/vocabulary.ts';
import type { FieldChange, Path } from './tree.ts';

/** Something that the editor can show. Without `area`, a record is of the area that is open. */
export type Place =
  | { kind: RecordKind; vnum: number; area?: string }
  /** A field, or an entry such as a reset. The path names entries by id. */
  | { kind: 'field'; path: Path; area?: string }
  | { kind: 'text'; id: string; line?: number; area?: string }
  /** Within the game folder. */
  | { kind: 'file'; file: string; line?: number };

/** A line of a list, which leads to a place. */
export interface Pointer {
  label: string;
  /** Where or what it is. */
  detail?: string;
  /** Absent if the builder may not go there. */
  place?: Place;
}

export interface Usage {
  /** The resets that load it. */
  loads: Pointer[];
  triggers: Pointer[];
  /** All else that names its vnum. */
  referrers: Pointer[];
}

interface Exit {
  room: number;
  direction: Direction;
}

/** For each request, what it carries beside its name, and what its reply does. A change is one step for `undo`. */
export interface BuildRequests {
  /** Answered by `Build.Area`, then by `Build.Changed` whoever changes the area. Closes the one open before. */
  open: { asks: object; gives: object };
  /** Sets or removes a field, an entry or a record. With `bothSides`, a door's other side changes with it. */
  set: { asks: { path: Path; value?: unknown; base: unknown; bothSides?: boolean }; gives: object };
  /** Makes a room at the area's lowest free vnum, with exits both ways. The builder does not move. */
  dig: { asks: Exit; gives: { vnum: number } };
  /** Makes an exit to a room that exists, and with `back` the exit that returns. */
  link: { asks: Exit & { to: number; back: boolean }; gives: object };
  undo: { asks: object; gives: object };
  save: { asks: object; gives: object };
  /** Reads the area's file again, and lays the unsaved changes over it. */
  reload: { asks: object; gives: object };
  /** Brings back a change that was set aside, or drops it. */
  settle: { asks: { change: FieldChange; restore: boolean }; gives: object };
  search: { asks: { words: string }; gives: { found: Pointer[] } };
  usage: { asks: { kind: RecordKind; vnum: number }; gives: Usage };
  /** Answered by `Build.Text`, now and whenever the text changes. */
  read: { asks: { id: string }; gives: object };
  /** Refused, after a `Build.Text`, unless `version` is the latest. */
  write: { asks: { id: string; version: string; text: string }; gives: object };
}
export type RequestName = keyof BuildRequests;
export type BuildAction<Name extends RequestName = RequestName> = { do: Name } & BuildRequests[Name]['asks'];

/** `message` is plain text: what was done, or why it was refused. */
export type Answer<Name extends RequestName> = { message?: string } & BuildRequests[Name]['gives'];
export type Reply<Name extends RequestName = RequestName> =
  ({ ok: true } & Answer<Name>) | { ok: false; message: string; conflict?: boolean };

/** The data of `Build.Request`, the one message that the editor sends. It may be sent again with the same `id`. */
export interface BuildRequest {
  id: string;
  area: string;
  action: BuildAction;
}

export interface AreaEntry {
  file: string;
  name: string;
}

export interface AreaStatus {
  /** The files that `save` would write. */
  unsaved: string[];
  /** What `undo` would take back. */
  lastStep?: string;
  /** What `check` would report for the area as it now stands. */
  problems: (Problem & { place?: Place })[];
  /** Unsaved changes that did not fit the file when it was read again. */
  setAside: FieldChange[];
  /** The vnums that new records may have. */
  range: readonly [number, number];
  /** For each room of another area that an exit leads to: its vnum, then the name of that area. */
  neighbours: Record<number, string>;
  /** The names of the other areas' records that this one refers to, by `KIND VNUM`. */
  borrowed: Record<string, string>;
}

/** A new value at a path that counts entries, or with `splice` the entries that replace a run of a list's. */
export interface Patch {
  path: Path;
  value?: unknown;
  splice?: [start: number, removed: number];
}

export interface VersionedText {
  /** `KIND:NAME`, such as `script:village.yaml`. */
  id: string;
  title: string;
  text: string;
  version: string;
}

/** The messages that the game sends, by name. */
export interface BuildNotices {
  /** The areas that this character may change: sent at login, and when they change. The editor is offered if any. */
  'Build.Areas': AreaEntry[];
  /** The whole open area, with an id in each entry of a list. `schema` is the JSON Schema of its file. */
  'Build.Area': AreaStatus & { file: string; data: AreaData; schema: unknown; tasks: MapTask[] };
  /** After an edit, an undo or a save. Defaults are filled in. `by` is a character's name. */
  'Build.Changed': AreaStatus & { file: string; patches: Patch[]; by?: string };
  'Build.Tasks': MapTask[];
  'Build.Text': VersionedText;
  'Build.Reply': { id: string } & Reply;
}

export const scriptId = (areaFile: string) => `script:${areaFile}`;
