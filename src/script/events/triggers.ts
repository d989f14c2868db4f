import type { RecordKind } from '../../content/areas/schema.ts';
import type { BorrowedBodies } from '../../rules/borrowed-bodies.ts';
import type { Failure, LuaFunction, LuaValue, Outcome } from '../../vm/index.ts';
import { Character } from '../../world/character.ts';
import { type Holder, Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Room } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import type { Authority } from '../door/authority.ts';
import { Departed } from '../door/call.ts';
import { handleOf } from '../objects/handles.ts';
import type { Routine } from '../states/owner.ts';
import type { Reports } from '../states/reports.ts';
import { type Argument, type Audience, type Scripted, toArgument, type Trigger } from './declare.ts';
import { type Facts, type Filter, passes } from './filters.ts';

const MOB_ACTS_IN_A_PULSE = 100;
/** Players can pile objects up, and must not be able to multiply an area's work by that. */
const MOST_ALIKE = 10;

/** One function on one trigger of one mob, object or room. */
export interface TriggerHandler {
  trigger: Trigger;
  kind: RecordKind;
  vnum: number;
  routine: Routine;
  filter: Filter;
  callback: LuaFunction;
}

interface Entry extends TriggerHandler {
  active: boolean;
  /** Those for which it is running just now, so that it cannot set itself off. */
  busy: WeakSet<Scripted>;
}

// Lists are replaced, never changed, so a handler may come or go while its trigger is firing.
type Entries = Record<RecordKind, Map<number, readonly Entry[]>>;

function kindOf(scripted: Scripted): RecordKind {
  if (scripted instanceof Mob) return 'mob';
  return scripted instanceof Item ? 'object' : 'room';
}

const isScripted = (thing: Holder): thing is Scripted =>
  thing instanceof Mob || !(thing instanceof Character);

/** The comment above a translated program ends with the file and line that it came from. */
function withOrigin({ routine, callback }: TriggerHandler, failure: Failure): Failure {
  const lines = routine.owner.script.subject.area?.data.script?.split('\n') ?? [];
  const origin = /^--.*\(([^()]+:\d+)\)$/.exec(lines[(callback.source?.line ?? 0) - 2] ?? '')?.[1];
  return origin ? { ...failure, message: `${failure.message} (translated from ${origin})` } : failure;
}

/** Who has which triggers, in all the states, and the running of them. */
export class Triggers {
  onFirstUse: (name: string) => void = () => {};
  private readonly entries = new Map<string, Entries>();

  constructor(
    private readonly world: World,
    private readonly bodies: BorrowedBodies,
    private readonly reports: Reports,
  ) {
    world.events.on('inspecting', ({ subject, facts }) => {
      const handlers = isScripted(subject) ? this.handlersOf(kindOf(subject), subject.vnum) : [];
      const listed = handlers.map(
        ({ trigger, routine }) => `${trigger.name} (${routine.place ?? 'built in'})`,
      );
      if (listed.length > 0) facts.push(['triggers', [...new Set(listed)].join(', ')]);
    });
    world.events.on('deleting', ({ kind, vnum, referrers }) => {
      const users = this.handlersOf(kind, vnum).map(({ routine }) => routine.owner.script.name);
      referrers.push(...Array.from(new Set(users), (name) => `a trigger in the script of ${name}`));
    });
  }

  /** Returns the way to take it off again. */
  add(handler: TriggerHandler): () => void {
    const { trigger, kind, vnum } = handler;
    const isFirst = !this.entries.has(trigger.name);
    const byVnum = this.entriesOf(trigger)[kind];
    if (isFirst) this.onFirstUse(trigger.name);
    const entry = { ...handler, active: true, busy: new WeakSet() };
    byVnum.set(vnum, [...(byVnum.get(vnum) ?? []), entry]);
    return () => {
      entry.active = false;
      const others = byVnum.get(vnum)?.filter((other) => other !== entry) ?? [];
      if (others.length > 0) byVnum.set(vnum, others);
      else byVnum.delete(vnum);
    };
  }

  handlersOf(kind: RecordKind, vnum: number): TriggerHandler[] {
    return [...this.entries.values()].flatMap((entries) => entries[kind].get(vnum) ?? []);
  }

  audienceOf(trigger: Trigger, reaches: (authority: Authority) => boolean): Audience {
    const entries = this.entriesOf(trigger);
    const ration = { pulse: 0, left: MOB_ACTS_IN_A_PULSE };
    const isSpared = ({ actor }: Facts) => {
      const { pulse } = this.world.clock;
      if (ration.pulse !== pulse) Object.assign(ration, { pulse, left: MOB_ACTS_IN_A_PULSE });
      return actor instanceof Player || ration.left-- > 0;
    };
    return {
      within: (room, carrier) => within(entries, room, carrier),
      everywhere: () => everywhere(entries, this.world),
      roomsOf: (zone) =>
        [...entries.room.keys()]
          .flatMap((vnum) => this.world.findRoom(vnum, zone) ?? [])
          .filter((room) => room.zone === zone),
      fire: (self, facts, ...args) => {
        const handlers = isScripted(self) && entries[kindOf(self)].get(self.vnum);
        if (!handlers || (trigger.rationed && !isSpared(facts))) return true;
        const told = handlers.filter(({ routine }) => reaches(routine.owner.authority));
        return this.fire(told, self, facts, args);
      },
    };
  }

  private entriesOf({ name }: Trigger): Entries {
    const entries = this.entries.get(name) ?? { mob: new Map(), object: new Map(), room: new Map() };
    this.entries.set(name, entries);
    return entries;
  }

  /** A function that returns true or false has the last word. */
  private fire(entries: readonly Entry[], self: Scripted, facts: Facts, args: Argument[]): boolean {
    const { actor } = facts;
    if (actor instanceof Player && actor.profile.wizinvis > 0) return true;
    if (actor && actor !== self && this.bodies.find(self) === actor) return true;
    const room = this.bodies.roomOf(self) ?? actor?.room;
    let verdict: LuaValue;
    for (const entry of entries) {
      const { routine, trigger } = entry;
      const { authority, script } = routine.owner;
      // What belongs to a closed area does nothing outside it.
      if (authority.area?.data.closed && room && room.area !== authority.area) continue;
      const turn = () => {
        // Whoever has charmed a mob must not be able to order it into handing out its rewards.
        const isSilenced = self instanceof Mob && !facts.isEnd && (self.gone || self.affectedBy('charm'));
        if (typeof verdict === 'boolean' || isSilenced || !entry.active || entry.busy.has(self)) return;
        if (passes(entry.filter, facts, authority, this.world))
          verdict = this.run(entry, self, { actor, room }, args);
      };
      if (trigger.returns || trigger.atOnce) turn();
      else script.runner.soon(routine.owner, turn);
    }
    return verdict !== false;
  }

  /** Gives the function's result, unless it has begun to wait. */
  private run(
    entry: Entry,
    self: Scripted,
    { actor, room }: { actor?: Character; room?: Room },
    given: Argument[],
  ): LuaValue {
    const { routine, callback, busy, trigger } = entry;
    const { script, authority } = routine.owner;
    const args = [handleOf(self), ...given.map((value) => toArgument(value, authority))];
    const character = actor ?? (self instanceof Mob ? self : undefined);
    let result: LuaValue;
    const onEnd = (outcome: Outcome) => {
      busy.delete(self);
      if (outcome.ok) [result] = outcome.values;
      else if (!(outcome.failure.cause instanceof Departed))
        this.reports.failed(script, routine, withOrigin(entry, outcome.failure));
    };
    this.reports.trace(script, routine, args);
    busy.add(self);
    const wasLeftOut =
      script.start({ routine, character, room, self }, callback, args, { onEnd }) !== undefined;
    if (wasLeftOut || !trigger.oneAtATime) busy.delete(self);
    return result;
  }
}

function scriptedAmong(items: readonly Item[], objects: Entries['object']): Item[] {
  let counts: Map<number, number> | undefined;
  return items.filter(({ vnum }) => {
    if (!objects.has(vnum)) return false;
    const before = (counts ??= new Map()).get(vnum) ?? 0;
    counts.set(vnum, before + 1);
    return before < MOST_ALIKE;
  });
}

function within(
  { room: rooms, mob: mobs, object: objects }: Entries,
  room: Room,
  carrier?: Character,
): Scripted[] {
  const found: Scripted[] = rooms.has(room.vnum) ? [room] : [];
  if (mobs.size > 0)
    for (const mob of room.characters) if (mob instanceof Mob && mobs.has(mob.vnum)) found.push(mob);
  if (objects.size > 0)
    found.push(...scriptedAmong(room.items, objects), ...scriptedAmong(carrier?.items ?? [], objects));
  return found;
}

function everywhere({ room: rooms, mob: mobs, object: objects }: Entries, world: World): Scripted[] {
  const players = objects.size > 0 ? [...world.players.values()] : [];
  const holders = new Set([...players, ...players.map(({ room }) => room)]);
  const shared = [...rooms.keys()].flatMap((vnum) => world.sharedRoom(vnum) ?? []);
  const prototypes = [...mobs.keys()].flatMap((vnum) => world.mobPrototypes.get(vnum) ?? []);
  return [
    ...shared.flatMap((room) => room.area.zones.flatMap((zone) => zone.counterpart(room) ?? [])),
    ...prototypes.flatMap((prototype) => world.allMobsOf(prototype)),
    ...[...holders].flatMap(({ items }) => scriptedAmong(items, objects)),
  ];
}
