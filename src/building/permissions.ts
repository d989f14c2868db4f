import { forEachReference } from '../content/areas/references.ts';
import { type AreaData, RECORD_KEYS } from '../content/areas/schema.ts';
import { UserError } from '../base/problem.ts';
import type { Area } from '../world/area.ts';
import { isImmortal, type Player } from '../world/player.ts';
import { LEVEL } from '../content/vocabulary.ts';
import { isYaml } from './area-file.ts';
import { isSame } from './tree.ts';
import { inRange, rangeOf } from './vnums.ts';

/** From this trust on, an immortal may change every area and hand areas out. */
export const ADMINISTRATOR_TRUST = LEVEL.maximum - 5;
/** An area's socials are everyone's, in every area. */
const ADMINISTRATORS_FIELDS = ['builders', 'vnums', 'closed', 'socials'] as const;

export function isAdministrator(player: Player): boolean {
  return player.trust >= ADMINISTRATOR_TRUST;
}

export function isBuilderOf(player: Player, area: Area): boolean {
  return area.data.builders.some((name) => name.toLowerCase() === player.name.toLowerCase());
}

export function mayChange(player: Player, area: Area): boolean {
  return isAdministrator(player) || (isImmortal(player) && isBuilderOf(player, area));
}

export const mayEdit = (player: Player, area: Area) => isYaml(area.file) && mayChange(player, area);

export function requireEditable(player: Player, area: Area): void {
  if (!mayChange(player, area)) throw new UserError(`${area.file} is not assigned to you.`);
  if (!isYaml(area.file)) {
    throw new UserError(
      `${area.file} is a .are file, which the game reads but never writes. ` +
        `Convert it to YAML with "moonkeep import PATH/${area.file}" in the game folder, then reboot.`,
    );
  }
}

/** The rooms of other areas that resets and levers would act upon. */
function roomsReachedInto(data: AreaData): Set<number> {
  const rooms = new Set<number>();
  forEachReference(data, (kind, vnum, [section, key]) => {
    const acts =
      section === 'resets' || (section === 'objects' && data.objects[String(key)]?.type === 'lever');
    if (kind === 'room' && acts && !data.rooms[vnum]) rooms.add(vnum);
  });
  return rooms;
}

/** A builder's change must have no effect outside the area, and cannot widen the builder's own rights. */
export function requireWithinRights(player: Player, area: Area, after: AreaData): void {
  if (isAdministrator(player)) return;
  const before = area.data;
  const vnums = rangeOf(player.world, area);
  for (const field of ADMINISTRATORS_FIELDS) {
    if (!isSame(before[field], after[field]))
      throw new UserError(`Only an administrator may change "${field}".`);
  }
  for (const section of Object.values(RECORD_KEYS)) {
    const stray = Object.keys(after[section]).find(
      (vnum) => !before[section][vnum] && !inRange({ vnums }, Number(vnum)),
    );
    if (stray) throw new UserError(`${stray} is outside this area's vnums (${vnums.join(' to ')}).`);
  }
  const isGreeting = (data: AreaData) => data.helps.filter((help) => help.keywords.includes('greeting'));
  if (!isSame(isGreeting(before), isGreeting(after)))
    throw new UserError('Only an administrator may change the greeting.');
  const reached = roomsReachedInto(before);
  const foreign = [...roomsReachedInto(after)].find((vnum) => !reached.has(vnum));
  if (foreign) throw new UserError(`Room ${foreign} is not in this area.`);
}
