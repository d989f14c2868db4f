/** How an event of the game is declared, with the hooks and triggers that it fires. */

import type { RecordKind } from '../../content/areas/schema.ts';
import type { NameKind } from '../../lint/api.ts';
import type { HostValue, LuaValue } from '../../vm/index.ts';
import { Character } from '../../world/character.ts';
import type { GameEvents } from '../../world/events.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import type { Room } from '../../world/room.ts';
import type { Zone } from '../../world/zone.ts';
import type { Authority } from '../door/authority.ts';
import { handleOf } from '../objects/handles.ts';
import type { ImprovisedVnums } from '../objects/improvised-vnums.ts';
import type { Facts, FilterName } from './filters.ts';

export type HookKind = 'character' | 'mud';

/** What can have triggers. */
export type Scripted = Mob | Item | Room;

/** Words that were meant for some and not for others. Any script but the operator's gets an empty string. */
export class Confidential {
  constructor(readonly text: string) {}
}

/** What is passed to Lua. A character or an item arrives as its live object. */
export type Argument = HostValue | Character | Item | Confidential;

interface Described {
  name: string;
  /** The Lua type of each argument, by name and in order. A trigger's come after `self`. */
  params: Record<string, string>;
  /** The type of a result that means something. */
  returns?: string;
  doc: string;
  /** It tells of a moment that is about to pass, so it is never put off. Nor is one whose result means something. */
  atOnce?: boolean;
}

export interface Hook extends Described {
  kind: HookKind;
  /** The door is shut while it runs, so the rule that asks need not check afterwards what it holds. */
  isQuestion?: boolean;
  /** Each result is the next function's first argument. */
  isChain?: boolean;
  /** A result that `read` makes nothing of is reported, and counts as none. */
  answer?: { expected: string; read(result: LuaValue): LuaValue };
}

export type HookOptions = Pick<Hook, 'atOnce' | 'isQuestion' | 'isChain' | 'answer'>;

export interface Trigger extends Described {
  kind: 'trigger';
  on: readonly RecordKind[];
  /** Besides `chance` and `hour`, which every trigger takes. */
  filters?: readonly FilterName[];
  /** What its filter `name` lists, if that is a closed set. */
  names?: NameKind;
  /** It does not fire again for the same mob, object or room while its function is waiting. */
  oneAtATime?: boolean;
  /** Mobs that answer one another would double their number at each pulse, so they may set it off only so often. */
  rationed?: boolean;
}

/** Fires a hook in one character's state, and gives the results of its global function and listeners. */
export type Tell = (character: Character | undefined, ...args: Argument[]) => readonly LuaValue[];

/** Whom a trigger can be fired for. */
export interface Audience {
  /** Those that have the trigger, out of a room, its mobs and what lies in it, and what `carrier` has. */
  within(room: Room, carrier?: Character): Scripted[];
  /** The rooms and mobs that have it, and the objects that have it and are with or beside a player. */
  everywhere(): Scripted[];
  /** The rooms of one zone that have it. */
  roomsOf(zone: Zone): Room[];
  /** Returns false if a function did. */
  fire(self: Scripted | Character, facts: Facts, ...args: Argument[]): boolean;
}

/** One hook or trigger, and how to fire it from an event. `react` refuses a request by returning false. */
export type Reaction<Payload> =
  | { hook: Hook; react(payload: Payload, tell: Tell, vnums: ImprovisedVnums): unknown }
  | { trigger: Trigger; react(payload: Payload, audience: Audience, vnums: ImprovisedVnums): unknown };

export interface ScriptEvent<Name extends keyof GameEvents = keyof GameEvents> {
  name: Name;
  reactions: Reaction<GameEvents[Name]>[];
  /** Whether code of some authority may know of it. */
  reaches?(payload: GameEvents[Name], authority: Authority): boolean;
}

export function event<Name extends keyof GameEvents>(
  name: Name,
  reactions: ScriptEvent<Name>['reactions'],
  reaches?: ScriptEvent<Name>['reaches'],
): ScriptEvent {
  return { name, reactions, reaches } as ScriptEvent;
}

/** From such as `before_move(room: integer, direction: string?): boolean?`. */
export function describe(signature: string, doc: string): Described {
  const [, name = '', list = '', returns] = /^(\w+)\((.*)\)(?:: (.+))?$/.exec(signature) ?? [];
  const params = Object.fromEntries(list === '' ? [] : list.split(', ').map((param) => param.split(': ')));
  return { name, params, returns, doc };
}

export function hook<Payload>(
  signature: string,
  doc: string,
  react: (payload: Payload, tell: Tell, vnums: ImprovisedVnums) => unknown,
  options?: HookOptions,
): Reaction<Payload> {
  return { hook: { ...describe(signature, doc), kind: 'character', ...options }, react };
}

export function mudHook<Payload>(
  signature: string,
  doc: string,
  react: (payload: Payload, tell: (...args: Argument[]) => readonly LuaValue[]) => unknown,
  options?: HookOptions,
): Reaction<Payload> {
  return {
    hook: { ...describe(signature, doc), kind: 'mud', ...options },
    react: (payload: Payload, tell: Tell) => react(payload, (...args) => tell(undefined, ...args)),
  };
}

export function trigger<Payload>(
  signature: string,
  options: Omit<Trigger, 'kind' | 'name' | 'params' | 'returns' | 'doc'>,
  doc: string,
  react: (payload: Payload, audience: Audience, vnums: ImprovisedVnums) => unknown,
): Reaction<Payload> {
  return { trigger: { ...describe(signature, doc), kind: 'trigger', ...options }, react };
}

export const SELF_TYPES: Record<RecordKind, string> = {
  mob: 'mud.Character',
  object: 'mud.Item',
  room: 'mud.Room',
};

/** The type of the function that a script gives for a hook or a trigger. */
export function handlerType({ params }: Described, first: Record<string, string> = {}): string {
  const list = Object.entries({ ...first, ...params }).map(([name, type]) => `${name}: ${type}`);
  return `fun(${list.join(', ')}): any`;
}

export const ANYTHING: readonly RecordKind[] = ['mob', 'object', 'room'];
export const MOBS = { on: ['mob'] } as const;
export const OBJECTS = { on: ['object'] } as const;
export const ROOMS = { on: ['room'] } as const;
export const AT_ONCE = { atOnce: true };

/** Only an explicit `false` refuses, so a hook that fails or says nothing lets the action go ahead. */
export const allowed = (results: readonly LuaValue[]) => !results.includes(false);

/** A sleeping mob notices nothing, and no mob takes notice of itself or its own sort. */
export function notices(self: Scripted, actor: Character): boolean {
  if (!(self instanceof Mob)) return true;
  return self.awake && !(actor instanceof Mob && actor.prototype === self.prototype);
}

export function toArgument(value: Argument, { isFull }: Authority): HostValue {
  if (value instanceof Confidential) return isFull ? value.text : '';
  return value instanceof Character || value instanceof Item ? handleOf(value) : value;
}
