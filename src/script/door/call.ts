import type { Interpreter } from '../../commands/interpreter.ts';
import type { Settings } from '../../content/settings/schema.ts';
import type { BorrowedBodies } from '../../rules/borrowed-bodies.ts';
import type { Outbox } from '../../store/outbox.ts';
import type { Roster } from '../../store/roster.ts';
import type { ScriptStore } from '../../store/script-store.ts';
import type { Vaults } from '../../store/vaults.ts';
import { type HostCall, ScriptError } from '../../vm/index.ts';
import type { MobPrototype } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { Instance } from '../../world/instance.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { SpawnIndex } from '../../world/spawn-places.ts';
import type { World } from '../../world/world.ts';
import type { Zone } from '../../world/zone.ts';
import type { Triggers } from '../events/triggers.ts';
import type { Members } from '../objects/handles.ts';
import type { ImprovisedVnums } from '../objects/improvised-vnums.ts';
import type { LeftEvents } from '../absent/left-events.ts';
import type { AreaTasks } from '../states/area-tasks.ts';
import type { Catalogues } from '../states/catalogues.ts';
import type { Owner } from '../states/owner.ts';
import type { Activity, Script } from '../states/script.ts';
import type { States } from '../states/states.ts';
import type { TaskCallbacks } from '../states/task-callbacks.ts';
import type { Authority } from './authority.ts';
import type { Creations } from './creations.ts';

const WORK_PER_CHARACTER_LISTED = 20;

/** What the functions and methods of the API work with. Nothing but a `Call` hands it out. */
export interface Services {
  world: World;
  interpreter: Interpreter;
  settings: Settings;
  states: States;
  triggers: Triggers;
  store: ScriptStore;
  vaults: Vaults;
  catalogues: Catalogues;
  areaTasks: AreaTasks;
  taskCallbacks: TaskCallbacks;
  creations: Creations;
  roster: Roster;
  outbox: Outbox;
  leftEvents: LeftEvents;
  bodies: BorrowedBodies;
  vnums: ImprovisedVnums;
  spawns: SpawnIndex;
  /** Handles find their properties and methods here, since those themselves make handles. */
  members: Members;
}

/** What the host knows of a Lua state when that calls it. */
export interface Context {
  script: Script;
  services: Services;
}

/** Ends a call of the API with an ordinary Lua error. */
export function raise(message: string): never {
  throw new ScriptError(message);
}

/** A trigger that meets this error ends quietly, since people walk away from scripts all the time. */
export class Departed extends ScriptError {
  constructor({ name }: { name: string }) {
    super(`${name} is no longer in the game`);
  }
}

export function stillHere(character: Character): Character {
  if (character.gone) throw new Departed(character);
  return character;
}

/** One call from Lua to the API. Asking it for a character where there is none raises. */
export class Call {
  readonly script: Script;
  readonly services: Services;
  readonly activity: Activity;

  constructor(readonly lua: HostCall<Context>) {
    ({ script: this.script, services: this.services } = lua.context);
    this.activity = this.script.activity;
  }

  get world(): World {
    return this.services.world;
  }

  /** Whose code is running, and so whose is whatever this call sets up. */
  get owner(): Owner {
    return this.activity.routine.owner;
  }

  get authority(): Authority {
    return this.owner.authority;
  }

  get me(): Character {
    return stillHere(this.activity.character ?? raise('No current character'));
  }

  get player(): Player {
    const { me } = this;
    return me instanceof Player ? me : raise(`${me.name} is not a player`);
  }

  /** From where the code sees vnums: where its trigger fired, or else where its character is. */
  get zone(): Zone {
    const { room, character } = this.activity;
    if (!room && character instanceof Mob && character.gone) return character.origin;
    return (room ?? character?.room ?? this.world.nowhere).zone;
  }

  /** Code that has outlived its instance must not go on in the shared rooms of the same vnums. */
  findRoom(vnum: number): Room | undefined {
    const { world, zone } = this;
    const room = world.findRoom(vnum, zone);
    if (!room && world.sharedRoom(vnum)) throw new Departed({ name: `that copy of room ${vnum}` });
    return room;
  }

  /** The mobs of a kind that the world holds, as the code sees it. */
  living(prototype: MobPrototype | undefined): ReadonlySet<Mob> {
    const { zone } = this;
    if (prototype && zone instanceof Instance) this.lua.charge(prototype.alive.size + zone.mobs.size);
    return prototype ? zone.living(prototype) : new Set();
  }

  /** One who acted before being placed at login would leave things where nobody could reach them. */
  placed(character: Character): Character {
    return character.room === this.world.nowhere ? raise(`${character.name} is in no room yet`) : character;
  }

  /** Leaves out staff who are invisible to the code's owner. */
  seen<Seen extends Character>(characters: Iterable<Seen>): Seen[] {
    const { authority } = this;
    const all = [...characters];
    this.lua.charge(all.length * WORK_PER_CHARACTER_LISTED);
    return all.filter((character) => authority.sees(character));
  }

  findPlayer(name: string): Player | undefined {
    const player = this.world.findPlayer(name);
    return player && this.authority.sees(player) ? player : undefined;
  }

  /** The circumstances of this call, for something that will carry on from it. */
  continuation(routine = this.activity.routine): Activity {
    const { player } = this.script;
    return { ...this.activity, routine, trust: player && this.services.interpreter.trustOf(player) };
  }
}
