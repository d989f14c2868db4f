import { LEVEL } from '../content/vocabulary.ts';
import { Character, type Influence } from './character.ts';
import { PULSES } from './clock.ts';
import type { Item } from './item.ts';
import type { Mob } from './mob.ts';
import { copyProfile, type Profile } from './profile.ts';
import type { Tag } from './tags.ts';
import { VisitedRooms } from './visited.ts';
import type { World } from './world.ts';

export const SHORTEST_PASSWORD = 5;

export class Player extends Character {
  readonly profile: Profile;
  readonly visited = new VisitedRooms();
  /** Calendar time of this login. */
  readonly loggedInAt: number;
  private readonly loginPulse: number;
  /** It is on its way out, so that a script cannot make it quit twice. */
  leaving = false;
  /** The mobs whose `load` is its own. */
  readonly bearers = new Set<Mob>();
  /** What those had when it was last saved, until it has entered the game. */
  handedBack: Item[] = [];
  /** Its message, while it is away from the keyboard. */
  away: string | undefined;
  /** The last player to send it a tell, by name. */
  replyTo: string | undefined;
  /** Tells that came while it had no link, or that its browser has not said that it has shown. They go with its next save. */
  unreadTells: { talker: string; text: string; receipt: number }[] | undefined;

  constructor(
    world: World,
    readonly name: string,
    profile: Profile,
  ) {
    super(world);
    this.profile = copyProfile(profile);
    this.loggedInAt = world.clock.now();
    this.loginPulse = world.clock.pulse;
  }

  get keywords(): string {
    return this.name;
  }

  get tags(): readonly Tag[] {
    return this.profile.tags;
  }

  set tags(tags: readonly Tag[]) {
    this.update({ tags });
  }

  /** Over all its visits. Counted in pulses, since the calendar can jump. */
  get playedMs(): number {
    return this.profile.playedMs + ((this.world.clock.pulse - this.loginPulse) * 1000) / PULSES.second;
  }

  get trust(): number {
    return Math.max(this.level, this.profile.trust);
  }

  /** The one way to change its profile. */
  update(changes: Partial<Profile>): void {
    const fields = Object.keys(changes) as (keyof Profile)[];
    if (fields.some((field) => changes[field] !== this.profile[field])) this.world.journal.note(this);
    Object.assign(this.profile, changes);
  }

  setProficiency(skill: string, percent: number): void {
    this.update({ skills: { ...this.profile.skills, [skill]: percent } });
  }

  protected get nature(): Influence {
    return this.world.rulebook.races.get(this.profile.race) ?? {};
  }
}

export function isImmortal(character: Character): boolean {
  return character.trust >= LEVEL.immortal;
}

/** The one spelling of a player's name, or nothing if `typed` cannot be a name. */
export function playerName(typed: string): string | undefined {
  return /^[a-z]{3,12}$/i.test(typed)
    ? typed.charAt(0).toUpperCase() + typed.slice(1).toLowerCase()
    : undefined;
}
