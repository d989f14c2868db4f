import type { MobData } from '../content/areas/schema.ts';
import { LEVEL } from '../content/vocabulary.ts';
import { stripMarkup } from '../text/markup.ts';
import { Character } from '../world/character.ts';
import { PULSES } from '../world/clock.ts';
import { type Holder, outermostHolder } from '../world/item.ts';
import { Mob } from '../world/mob.ts';
import { Room } from '../world/room.ts';
import type { World } from '../world/world.ts';
import { removeCharacter } from './mobs.ts';
import { whileIn } from './movement/relocate.ts';

const BODY: Omit<MobData, 'short' | 'keywords'> = {
  long: '',
  description: '',
  level: LEVEL.avatar,
  sex: 'neutral',
  alignment: 0,
  flags: ['sentinel', 'secretive', 'immortal', 'noassist'],
  affects: ['truesight'],
  position: 'standing',
  hitroll: 0,
  gold: 0,
  immune: [],
  resistant: [],
  susceptible: [],
};

/** Lets objects and rooms act as characters do: through a mob, which lasts a minute and is in no room between actions. */
export class BorrowedBodies {
  private readonly bodies = new Map<Holder, Mob>();
  private readonly actingIn = new Map<Holder, Room>();

  constructor(private readonly world: World) {}

  /** Where a thing acts. Nothing for what has left the world. */
  roomOf(thing: Holder): Room | undefined {
    const place = this.actingIn.get(thing) ?? outermostHolder(thing);
    const room = place instanceof Character ? place.room : place;
    return room === this.world.nowhere ? undefined : room;
  }

  /** A character is its own. An object or a room has none until it needs one. */
  find(thing: Holder): Character | undefined {
    const body = thing instanceof Character ? thing : this.bodies.get(thing);
    return body?.gone ? undefined : body;
  }

  bodyOf(thing: Holder): Character {
    if (thing instanceof Character) return thing;
    const known = this.find(thing);
    if (known) return known;
    const { world } = this;
    const short = thing instanceof Room ? thing.data.name : thing.name;
    const data = { ...BODY, short, keywords: stripMarkup(short) };
    const mob = new Mob(world, { vnum: 0, area: world.nowhere.area, data, alive: new Set(), killed: 0 });
    mob.level = data.level;
    this.bodies.set(thing, mob);
    world.clock.after(PULSES.tick, () => {
      if (this.bodies.get(thing) === mob) this.bodies.delete(thing);
      removeCharacter(mob, 'script');
    });
    return mob;
  }

  /** Gives the action a body that is in the room. */
  embody(thing: Holder, room: Room, action: (body: Character) => void): void {
    const body = this.bodyOf(thing);
    if (body === thing) action(body);
    else whileIn(body, room, () => action(body));
  }

  /** For the length of the action, and unnoticed, the thing is in another room. */
  actIn(thing: Holder, room: Room, action: () => void): void {
    if (thing instanceof Character) return whileIn(thing, room, action);
    const outer = this.actingIn.get(thing);
    this.actingIn.set(thing, room);
    try {
      action();
    } finally {
      if (outer) this.actingIn.set(thing, outer);
      else this.actingIn.delete(thing);
    }
  }
}
