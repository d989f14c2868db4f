/** The ids of the texts that the studio edits, and who may edit each. Its functions throw UserError. */
import { UserError } from '../base/problem.ts';
import { isAdministrator, requireEditable } from '../building/permissions.ts';
import type { DocumentKind } from '../building/studio-protocol.ts';
import type { Area } from '../world/area.ts';
import type { Player } from '../world/player.ts';

const PART = /^\w[\w.-]{0,59}$/;
const NEW_NAME = /^[a-z][a-z\d_-]{0,39}$/;
const DEEPEST_PATH = 7;

/** A task's or a test's id, such as `bea/ferry`, taken apart. */
export interface OwnedName {
  area: Area;
  /** The area's stored name. */
  owner: string;
  name: string;
  id: string;
}

export function splitId(id: string): [kind: DocumentKind, name: string] {
  const [, kind, name] = /^(task|test|script|lua):(.+)$/.exec(id) ?? [];
  if (!name) throw new UserError(`There is no text "${id}".`);
  return [kind as DocumentKind, name];
}

/** It cannot lead out of a folder, or to a hidden file. */
export function requirePlainPath(path: string): void {
  const parts = path.split('/');
  if (parts.length > DEEPEST_PATH || !parts.every((part) => PART.test(part) && !part.includes('..')))
    throw new UserError(`"${path}" cannot be a name. Use letters, digits, - and _, with / after a folder.`);
}

export function requireNewName(name: string): string {
  if (NEW_NAME.test(name)) return name;
  throw new UserError('A name is one word of at most 40 small letters, digits, - and _, such as "ferry".');
}

export function requireOwned(builder: Player, id: string): OwnedName {
  const [owner = '', ...rest] = id.split('/');
  const [area, name] = [builder.world.areaNamed(owner), rest.join('/')];
  if (!area) throw new UserError(`There is no area "${owner}".`);
  requireEditable(builder, area);
  requirePlainPath(name);
  return { area, owner, name, id };
}

export function requireTask(builder: Player, textId: string): OwnedName {
  const [kind, id] = splitId(textId);
  if (kind !== 'task') throw new UserError("That is not an area's task.");
  return requireOwned(builder, id);
}

export function requireAdministrator(player: Player, action: string): void {
  if (!isAdministrator(player)) throw new UserError(`Only an administrator may ${action}.`);
}
