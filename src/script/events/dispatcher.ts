import type { RecordKind } from '../../content/areas/schema.ts';
import { Character } from '../../world/character.ts';
import { Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import { characterHandle } from '../objects/properties.ts';
import type { ScriptHost } from '../states/runner.ts';
import type { Routine } from '../states/owner.ts';
import type { Script } from '../states/script.ts';
import type { Failure, HostValue, LuaFunction, LuaValue, Outcome } from '../../vm/index.ts';
import { type Filter, type Occasion, passes } from './filters.ts';
import { handleOf, ITEMS } from '../objects/handles.ts';
import { isScripted, kindOf, type Scripted } from '../areas/scripted.ts';
import type { Detail, Trigger } from '../areas/triggers/declare.ts';

/** One function on one trigger of one mob, object or room. */
export interface Handler {
  script: Script;
  routine: Routine;
  filter: Filter;
  callback: LuaFunction;
}

interface Entry extends Handler {
  active: boolean;
  /** Those for which it is running just now, so that it cannot set itself off. */
  busy: WeakSet<Scripted>;
}

// Lists are replaced, never changed, so a handler may come or go while its trigger is firing.
type Entries = Record<RecordKind, Map<number, readonly Entry[]>>;

const OUT_OF_REACH = ['quit', 'save'];
/** How the error ends that comes of asking about a character who has left. */
const DEPARTED = ' is no longer in the game';

function toLua(detail: Detail): HostValue {
  if (detail instanceof Character) return characterHandle(detail);
  return detail instanceof Item ? ITEMS.wrap(detail) : detail;
}

/** The comment above a translated program ends with the file and line that it came from. */
function withOrigin({ script: { subject }, callback }: Handler, failure: Failure): Failure {
  const lines = (subject.kind === 'area' && subject.area.data.script?.split('\n')) || [];
  const origin = /^--.*\(([^()]+:\d+)\)$/.exec(lines[(callback.source?.line ?? 0) - 2] ?? '')?.[1];
  return origin ? { ...failure, message: `${failure.message} (translated from ${origin})` } : failure;
}

/** Who has which triggers, in all the areas' states, and the firing of them. */
export class TriggerBoard {
  private readonly entries = new Map<Trigger, Entries>();

  constructor(private readonly host: ScriptHost) {}

  /** Returns the way to take it off again. */
  add(trigger: Trigger, kind: RecordKind, vnum: number, handler: Handler): () => void {
    const byVnum = (this.entries.get(trigger) ?? this.wire(trigger))[kind];
    const entry = { ...handler, active: true, busy: new WeakSet() };
    byVnum.set(vnum, [...(byVnum.get(vnum) ?? []), entry]);
    return () => {
      entry.active = false;
      const others = byVnum.get(vnum)?.filter((other) => other !== entry) ?? [];
      if (others.length > 0) byVnum.set(vnum, others);
      else byVnum.delete(vnum);
    };
  }

  handlersOf(kind: RecordKind, vnum: number): [Trigger, Handler][] {
    return [...this.entries].flatMap(([trigger, entries]) =>
      (entries[kind].get(vnum) ?? []).map((entry): [Trigger, Handler] => [trigger, entry]),
    );
  }

  private wire(trigger: Trigger): Entries {
    const { world, interpreter } = this.host;
    const entries: Entries = { mob: new Map(), object: new Map(), room: new Map() };
    this.entries.set(trigger, entries);
    trigger.wire({
      world,
      within: (room, carrier) => this.within(entries, room, carrier),
      everywhere: () => this.everywhere(entries),
      isReserved: (actor, name) =>
        OUT_OF_REACH.includes(name) ||
        (isImmortal(actor) && Boolean(interpreter.commands.builtIn(name)?.trust)),
      fire: (self, occasion, ...details) => {
        if (!isScripted(self)) return true;
        const handlers = entries[kindOf(self)].get(self.vnum);
        return !handlers || this.fire(trigger, handlers, self, occasion, details);
      },
    });
    return entries;
  }

  private within(
    { room: rooms, mob: mobs, object: objects }: Entries,
    room: Room,
    carrier?: Character,
  ): Scripted[] {
    const found: Scripted[] = rooms.has(room.vnum) ? [room] : [];
    if (mobs.size > 0)
      for (const mob of room.characters) if (mob instanceof Mob && mobs.has(mob.vnum)) found.push(mob);
    if (objects.size > 0) {
      for (const item of room.items) if (objects.has(item.vnum)) found.push(item);
      for (const item of carrier?.items ?? []) if (objects.has(item.vnum)) found.push(item);
    }
    return found;
  }

  private everywhere({ room: rooms, mob: mobs, object: objects }: Entries): Scripted[] {
    const { world } = this.host;
    const players = objects.size > 0 ? [...world.players.values()] : [];
    const holders = new Set([...players, ...players.map(({ room }) => room)]);
    return [
      ...[...rooms.keys()].flatMap((vnum) => world.rooms.get(vnum) ?? []),
      ...[...mobs.keys()].flatMap((vnum) => [...(world.mobPrototypes.get(vnum)?.alive ?? [])]),
      ...[...holders].flatMap(({ items }) => items.filter(({ vnum }) => objects.has(vnum))),
    ];
  }

  /** A function that returns true or false has the last word. */
  private fire(
    trigger: Trigger,
    entries: readonly Entry[],
    self: Scripted,
    occasion: Occasion,
    details: Detail[],
  ): boolean {
    const { actor } = occasion;
    if (actor instanceof Player && actor.profile.wizinvis > 0) return true;
    if (actor && this.host.stage.standsInFor(actor, self)) return true;
    for (const entry of entries) {
      // Whoever has charmed a mob must not be able to order it into handing out its rewards.
      if (self instanceof Mob && trigger.name !== 'gone' && (self.gone || self.affectedBy('charm'))) break;
      if (!entry.active || entry.busy.has(self) || !passes(entry.filter, occasion, this.host.world)) continue;
      const result = this.run(trigger, entry, self, actor, details);
      if (typeof result === 'boolean') return result;
    }
    return true;
  }

  /** Gives the function's result, unless it has begun to wait. */
  private run(
    trigger: Trigger,
    entry: Entry,
    self: Scripted,
    actor: Character | undefined,
    details: Detail[],
  ): LuaValue {
    const { script, routine, callback, busy } = entry;
    const args = [handleOf(self), ...details.map(toLua)];
    const character = actor ?? (self instanceof Mob ? self : undefined);
    let result: LuaValue;
    const onEnd = (outcome: Outcome) => {
      busy.delete(self);
      if (outcome.ok) [result] = outcome.values;
      else if (!outcome.failure.message.endsWith(DEPARTED))
        this.host.reports.failed(script, routine, withOrigin(entry, outcome.failure));
    };
    this.host.reports.trace(script, routine, args);
    busy.add(self);
    script.enter({ routine, character }, () => void script.state.spawn(callback, args, { onEnd }));
    if (!trigger.oneAtATime) busy.delete(self);
    return result;
  }
}
