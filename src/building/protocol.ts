/**
 * What the map editor and the game say to each other, as GMCP on the builder's own connection.
 * The game answers each `Build.Request` with one `Build.Reply`, after any notices that the request causes.
 * No string here is rendered on the way: each is the value as the area file holds it.
 */
import * as z from 'zod';
import type { AreaData } from '../content/areas/schema.ts';
import type { MapTask } from '../content/tasks.ts';
import type { Problem } from '../base/problem.ts';
import { DIRECTIONS } from '../content/vocabulary.ts';
import type { FieldChange } from './changes.ts';

/** Keys from the top of an area's data, such as `['rooms', 100, 'exits', 'north', 'door']`. */
const path = z.array(z.union([z.string(), z.int()])).min(1);

const exit = { room: z.int(), direction: z.enum(DIRECTIONS) };

/** Every action after `open` applies to the open area, and is one step for `undo`. */
const action = z.discriminatedUnion('do', [
  /** Answered by `Build.Area`, then by `Build.Changed` whoever changes the area. Closes the one open before. */
  z.object({ do: z.literal('open'), area: z.string() }),
  z.object({ do: z.literal('close') }),
  /** Replaces or creates a field or a whole record. An index just past the end of a list appends to it. */
  z.object({ do: z.literal('set'), path, value: z.unknown() }),
  /** Removes a record, a list entry or an optional field, and gives any other field its default. */
  z.object({ do: z.literal('delete'), path }),
  /** Makes a room at the area's lowest free vnum, with exits both ways. The builder does not move. */
  z.object({ do: z.literal('dig'), ...exit }),
  /** Makes an exit to a room that exists, and with `back` the exit that returns. */
  z.object({ do: z.literal('link'), ...exit, to: z.int(), back: z.boolean() }),
  z.object({ do: z.literal('undo') }),
  z.object({ do: z.literal('save') }),
]);
export type BuildAction = z.output<typeof action>;

/** The data of `Build.Request`, the one message that the editor sends. */
export const buildRequestSchema = z.object({ id: z.int(), action });

export interface AreaEntry {
  /** What `open` takes. */
  file: string;
  name: string;
}

export interface AreaStatus {
  unsaved: boolean;
  /** What `check` would report for the area as it now stands. */
  problems: Problem[];
  /** For each room of another area that an exit leads to: its vnum, then the name of that area. */
  neighbours: Record<number, string>;
}

/** The messages that the game sends, by name. */
export interface BuildNotices {
  /** The areas that this character may change: sent at login, and when they change. The editor is offered if any. */
  'Build.Areas': AreaEntry[];
  /** The whole open area: sent on `open`, and after a reload. `schema` is the JSON Schema of its file. */
  'Build.Area': AreaStatus & { file: string; data: AreaData; schema: unknown; tasks: MapTask[] };
  /** After an edit, an undo or a save. Defaults are filled in, and a list that loses an entry is sent whole. `by` is a character's name. */
  'Build.Changed': AreaStatus & { changes: FieldChange[]; by: string };
  /** `message` is plain text: what was done, or why it was refused. `vnum` is the room that `dig` made. */
  'Build.Reply': { id: number; ok: boolean; message: string; vnum?: number };
}
