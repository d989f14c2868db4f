import type { MobData } from '../../content/areas/schema.ts';
import { leaveFight } from '../../rules/combat/fighting.ts';
import { removeCharacter } from '../../rules/mobs.ts';
import { stripMarkup } from '../../text/markup.ts';
import { Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { outermostHolder } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { placeCharacter } from '../../world/placement.ts';
import { Room } from '../../world/room.ts';
import { LEVEL } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';
import { type Doer, nameOf } from './scripted.ts';

const STAND_IN: Omit<MobData, 'short' | 'keywords'> = {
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

/** Where things are while they act, and the bodies through which objects and rooms do. */
export class Stage {
  private readonly standIns = new Map<Doer, Mob>();
  private readonly visits = new Map<Doer, Room>();
  private readonly lastRooms = new WeakMap<Character, Room>();

  constructor(private readonly world: World) {
    world.events.on('entered_room', ({ character, from }) => void this.lastRooms.set(character, from));
  }

  /** Where a character was before its present room. */
  lastRoomOf(character: Character): Room | undefined {
    const room = this.lastRooms.get(character);
    return room === this.world.nowhere ? undefined : room;
  }

  /** Nothing for what has left the world. */
  roomOf(doer: Doer): Room | undefined {
    const place = this.visits.get(doer) ?? (doer instanceof Room ? doer : outermostHolder(doer));
    const room = place instanceof Character ? place.room : place;
    return room === this.world.nowhere ? undefined : room;
  }

  standsInFor(character: Character, doer: Doer): boolean {
    return this.standIns.get(doer) === character;
  }

  /** A character itself. An object or a room borrows a mob, which lasts a minute and is in no room between actions. */
  bodyOf(doer: Doer): Character {
    if (doer instanceof Character) return doer;
    const known = this.standIns.get(doer);
    if (known && !known.gone) return known;
    const { world } = this;
    const short = nameOf(doer);
    const data = { ...STAND_IN, short, keywords: stripMarkup(short) };
    const mob = new Mob(world, { vnum: 0, area: world.nowhere.area, data, alive: new Set(), killed: 0 });
    mob.level = data.level;
    this.standIns.set(doer, mob);
    world.clock.after(PULSES.tick, () => {
      if (this.standIns.get(doer) === mob) this.standIns.delete(doer);
      removeCharacter(mob, 'script');
    });
    return mob;
  }

  /** Gives the action a body that is in the room. */
  embody(doer: Doer, room: Room, action: (body: Character) => void): void {
    const body = this.bodyOf(doer);
    if (body === doer) action(body);
    else this.sojourn(body, room, () => action(body));
  }

  /** For the length of the action, and unnoticed, the doer is in another room. */
  visit(doer: Doer, room: Room, action: () => void): void {
    if (doer instanceof Character) return this.sojourn(doer, room, action);
    const outer = this.visits.get(doer);
    this.visits.set(doer, room);
    try {
      action();
    } finally {
      if (outer) this.visits.set(doer, outer);
      else this.visits.delete(doer);
    }
  }

  private sojourn(character: Character, room: Room, action: () => void): void {
    const home = character.room;
    if (home === room) return action();
    placeCharacter(character, room);
    try {
      action();
    } finally {
      const fights = (other: Character) => other.opponent === character || character.opponent === other;
      if (character.room.characters.some(fights)) leaveFight(character);
      if (!character.gone) placeCharacter(character, home);
    }
  }
}
