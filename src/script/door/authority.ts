/** What the owner of some code may do. By script, nobody can do what they could not do by typing. */

import { isAdministrator, isBuilderOf, mayChange } from '../../building/permissions.ts';
import { isReplaceable } from '../../commands/command-table.ts';
import { RANK } from '../../commands/staff/authority.ts';
import { storedName } from '../../content/areas/loaded-area.ts';
import { Area } from '../../world/area.ts';
import { Character } from '../../world/character.ts';
import type { CommandTraits } from '../../world/events.ts';
import { type Holder, outermostHolder } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { Vault } from '../../world/vault.ts';
import type { Activity } from '../states/script.ts';

/**
 * What an action does to its target. `give` puts something new with it, `move` takes a character elsewhere, and
 * `enter` brings a mob into a room. `change` is anything else. What an action only `mention`s, it leaves alone.
 */
export type Power = 'mention' | 'tell' | 'give' | 'change' | 'harm' | 'command' | 'move' | 'enter';
export type Target = Holder | Area;

/** An objection that is no error: the target is passed over, and the script goes on. */
export const PASSED_OVER = 'passed over';

export interface Authority {
  /** Only full authority hears what is private, and has the whole store. */
  readonly isFull: boolean;
  /** The area that it speaks for, whose part of the store it uses. */
  readonly area: Area | undefined;
  /** Why it may not use a power on a target, if there is a reason. */
  objection(power: Power, target: Target, activity: Activity): string | undefined;
  /** Whether it may come between a player and a command, or with none a word that the game does not know. */
  mayIntercept(player: Character, command: CommandTraits | undefined): boolean;
  /** Whether it may hear all that a player types and the game does not know, which may be anything mistyped. */
  hearsUnknownWords(player: Character): boolean;
  sees(character: Character): boolean;
}

/** Whose files are in lua/. */
export const OPERATOR: Authority = {
  isFull: true,
  area: undefined,
  objection: () => undefined,
  mayIntercept: () => true,
  hearsUnknownWords: () => true,
  sees: () => true,
};

/** Whether the rest of a line may go to a script, in place of the command that it begins with. */
export function mayTakeLine(authority: Authority, player: Character, command: CommandTraits | undefined) {
  return authority.mayIntercept(player, command) && (authority.isFull || !command?.private);
}

/** A vault, and all that is in it, is for the operator and for the area whose script made it. */
export function vaultObjection({ isFull, area }: Authority, vault: Vault | undefined): string | undefined {
  if (!vault || isFull || (area && vault.area === storedName(area.file))) return undefined;
  return `only the scripts ${vault.area ? `of ${vault.area}` : 'in lua/'} may use the vault "${vault.name}"`;
}

const TASK_NEWS = ['task.accepted', 'task.finished', 'task.abandoned'];

/** The task library acts as the operator on what it is sent, so others may only read a log, or start their own tasks. */
export function signalObjection(
  { isFull, area }: Authority,
  event: string,
  [request, id]: readonly unknown[],
): string | undefined {
  if (isFull) return undefined;
  if (TASK_NEWS.includes(event)) return `only the task library may send ${event}`;
  if (event !== 'task.request' || request === 'progress' || request === 'finished') return undefined;
  const isOwn = area && typeof id === 'string' && id.startsWith(`${storedName(area.file)}/`);
  return request === 'start' && isOwn
    ? undefined
    : "an area may start its own tasks, and change a player's tasks in no other way";
}

interface Whereabouts {
  /** The target itself, or whoever or whatever has it. */
  holder?: Character | Room;
  /** The player whom acting on it would touch. */
  person?: Player;
  /** Absent for what is in no room, such as a borrowed body between actions. */
  room?: Room;
  area?: Area;
}

function locate(target: Target): Whereabouts {
  if (target instanceof Area) return { area: target };
  const holder = outermostHolder(target);
  if (!(holder instanceof Character)) return { holder, room: holder, area: holder?.area };
  const person = holder instanceof Player ? holder : holder.link?.player;
  const room = holder.room === holder.world.nowhere && !person ? undefined : holder.room;
  return { holder, person, room, area: room?.area };
}

const concealment = (character: Character) => (character instanceof Player ? character.profile.wizinvis : 0);
const cannotAct = ({ room }: Whereabouts) => (room ? `cannot act in room ${room.vnum},` : 'cannot act');

/** An area's script. While the area has builders or is closed, the script is held to it. */
export class AreaAuthority implements Authority {
  readonly isFull = false;

  constructor(readonly area: Area) {}

  objection(power: Power, target: Target, activity: Activity): string | undefined {
    const { file, data } = this.area;
    const where = locate(target);
    const { person } = where;
    if (person && isImmortal(person) && (power === 'harm' || power === 'command')) return PASSED_OVER;
    if (!this.isConfined || !where.area) return undefined;
    if (power === 'tell') return data.closed && where.area !== this.area ? PASSED_OVER : undefined;
    if (where.area !== this.area && !this.reachesOutside(power, where, activity))
      return `the script of ${file}, which ${data.closed ? 'is closed' : 'has builders'}, ${cannotAct(where)} outside that area`;
    if (person && power !== 'give' && !this.governs(person))
      return `the script of ${file} has no power over ${person.name}, who is staff and does not share in building it`;
    return undefined;
  }

  mayIntercept(player: Character, command: CommandTraits | undefined): boolean {
    return !command || (isReplaceable(command) && this.governs(player.link?.player ?? player));
  }

  hearsUnknownWords(player: Character): boolean {
    return this.governs(player);
  }

  sees(character: Character): boolean {
    return !this.isConfined || concealment(character) === 0;
  }

  private get isConfined(): boolean {
    return this.area.data.closed || this.area.data.builders.length > 0;
  }

  /** Once an area is open, its mobs wander and its objects are carried off, so its triggers act where they fire. */
  private reachesOutside(power: Power, { holder, person, room }: Whereabouts, activity: Activity): boolean {
    if (this.area.data.closed || !room || room.area.data.closed) return false;
    if (power === 'enter' || holder === activity.character) return true;
    if (person) return false;
    if (holder instanceof Mob && holder.prototype.area === this.area) return true;
    return room === activity.room || (power === 'give' && room === activity.character?.room);
  }

  /** Builders try their scripts on themselves, but one builder's script must not be another's way to an administrator. */
  private governs(character: Character): boolean {
    const { builders } = this.area.data;
    if (builders.length === 0 || !(character instanceof Player) || !isImmortal(character)) return true;
    return isBuilderOf(character, this.area) && (!isAdministrator(character) || builders.length === 1);
  }
}

/** The trust at which a typed command does the same to anyone of lower trust, anywhere. */
const TRUST_TO: Partial<Record<Power, number>> = { move: RANK.immortal, command: RANK.moderator };

/** Whoever types at the `lua` console. It follows their trust and their areas as those change. */
export class ConsoleAuthority implements Authority {
  constructor(private readonly typist: Player) {}

  get isFull(): boolean {
    return isAdministrator(this.typist);
  }

  get area(): Area | undefined {
    const { typist } = this;
    if (this.isFull) return undefined;
    return [typist.room.area, ...typist.world.areas.values()].find((area) => mayChange(typist, area));
  }

  objection(power: Power, target: Target): string | undefined {
    const { typist } = this;
    const where = locate(target);
    const { person, area } = where;
    if (this.isFull || power === 'tell' || person === typist || !area) return undefined;
    if (person && power !== 'give' && person.trust >= typist.trust)
      return `you have no power over ${person.name}, who is an equal or a superior`;
    const needed = TRUST_TO[power];
    if (needed !== undefined && typist.trust >= needed) return undefined;
    if (needed !== undefined && person) return `making a player act needs trust ${needed}, as "force" does`;
    if (person && power === 'change') return `your console has no power over ${person.name}, who is a player`;
    return mayChange(typist, area) ? undefined : `your console ${cannotAct(where)} outside your own areas`;
  }

  mayIntercept(_player: Character, command: CommandTraits | undefined): boolean {
    return this.isFull || !command || isReplaceable(command);
  }

  hearsUnknownWords(): boolean {
    return true;
  }

  sees(character: Character): boolean {
    return this.isFull || concealment(character) <= this.typist.trust;
  }
}
