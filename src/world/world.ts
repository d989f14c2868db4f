import { storedName } from '../content/areas/loaded-area.ts';
import type { AreaData } from '../content/areas/schema.ts';
import type { Rulebook } from '../content/rulebook.ts';
import type { FamilyName } from '../content/vocabulary.ts';
import { Area, type Deletion, type MobPrototype, type ObjectPrototype } from './area.ts';
import type { Weather } from './calendar.ts';
import type { Channel } from './channel.ts';
import type { Clock } from './clock.ts';
import type { Dice } from './dice.ts';
import { Emitter } from './emitter.ts';
import type { GameEvents } from './events.ts';
import type { Instance } from './instance.ts';
import { Journal } from './journal.ts';
import type { Mob } from './mob.ts';
import { type Player, playerName } from './player.ts';
import { type Exit, Room } from './room.ts';
import type { Zone } from './zone.ts';

/** Everything that exists in one game. */
export class World {
  readonly events = new Emitter<GameEvents>();
  readonly journal = new Journal();
  /** By file name. */
  readonly areas = new Map<string, Area>();
  /** Those of the shared world. Where a vnum comes from something that has a place, use `findRoom`. */
  readonly rooms = new Map<number, Room>();
  /** Those that are open, by id. */
  readonly instances = new Map<number, Instance>();
  instancesOpened = 0;
  readonly mobPrototypes = new Map<number, MobPrototype>();
  readonly objectPrototypes = new Map<number, ObjectPrototype>();
  /** Those in the game, link-dead or not, by name. */
  readonly players = new Map<string, Player>();
  /** Those that scripts have added. */
  readonly addedChannels = new Set<Channel>();
  /** The weather keeps to its cycle, but for a while after it has been set. */
  readonly sky: { weather: Weather; heldUntil: number } = { weather: 'clear', heldUntil: 0 };
  /** The room of a character who is in none. It has no exits and never lists anyone. */
  readonly nowhere: Room;
  /** Where characters begin, recall to and wake after death. */
  startRoom: Room;
  /** Whose rules of hitting, armour, experience and prices are in force. */
  rules: FamilyName = 'moonkeep';
  /** Items are numbered from here. The store sets it past every number that an earlier run gave out. */
  itemIdBase = 0;
  /** By vnum. The store puts a table of its own here. */
  deletedObjects: {
    get(vnum: string): Deletion[] | undefined;
    set(vnum: string, deletions: Deletion[] | undefined): unknown;
  } = new Map();
  private lastId = 0;

  constructor(
    readonly clock: Clock,
    readonly dice: Dice,
    readonly rulebook: Rulebook,
    nowhere: Room,
  ) {
    this.nowhere = this.startRoom = nowhere;
  }

  /** Identifies a character for as long as this process runs. */
  nextId(): number {
    return ++this.lastId;
  }

  nextItemId(): number {
    return this.itemIdBase + this.nextId();
  }

  get lastItemId(): number {
    return this.itemIdBase + this.lastId;
  }

  /** By whole name, in any case. */
  findPlayer(name: string): Player | undefined {
    return this.players.get(playerName(name) ?? '');
  }

  /** By its stored name, as in the id of a task. */
  areaNamed(name: string): Area | undefined {
    return [...this.areas.values()].find(({ file }) => storedName(file) === name);
  }

  /** The room that a vnum means in a zone. */
  findRoom(vnum: number | undefined, from: Zone): Room | undefined {
    const room = this.sharedRoom(vnum);
    return room && from.counterpart(room);
  }

  /** Never a copy. */
  sharedRoom(vnum: number | undefined): Room | undefined {
    return this.rooms.get(vnum ?? 0);
  }

  destination(exit: Exit): Room | undefined {
    return this.findRoom(exit.data.to, exit.zone);
  }

  /** One for each area: the shared one, unless `from` is a copy of it. `from` comes first. */
  zonesSeenFrom(from: Zone): Zone[] {
    return [from, ...[...this.areas.values()].flatMap((area) => (area === from.area ? [] : area.shared))];
  }

  /** Every room, those of instances too. */
  *allRooms(): Generator<Room> {
    yield* this.rooms.values();
    for (const { rooms } of this.instances.values()) yield* rooms.values();
  }

  /** Every living mob, those of instances too, in a new list. */
  allMobs(): Mob[] {
    return [...this.areas.values()].flatMap(({ zones }) => zones.flatMap(({ mobs }) => [...mobs]));
  }

  /** Likewise, of one kind. */
  allMobsOf(prototype: MobPrototype): Mob[] {
    const mobs = [...prototype.alive];
    for (const { natives } of this.instances.values()) mobs.push(...(natives.get(prototype) ?? []));
    return mobs;
  }

  addArea(file: string, data: AreaData): Area {
    const area = new Area(file, data, (room) => this.events.emit('room_altered', { room }));
    this.areas.set(file, area);
    for (const [vnum, room] of byVnum(data.rooms)) this.rooms.set(vnum, new Room(vnum, area.shared, room));
    for (const [vnum, mob] of byVnum(data.mobs)) {
      this.mobPrototypes.set(vnum, { vnum, area, data: mob, alive: new Set(), killed: 0 });
    }
    for (const [vnum, object] of byVnum(data.objects)) {
      this.objectPrototypes.set(vnum, { vnum, area, data: object, count: 0 });
    }
    return area;
  }
}

function byVnum<Entry>(records: Record<string, Entry>): [number, Entry][] {
  return Object.entries(records).map(([vnum, entry]) => [Number(vnum), entry]);
}
