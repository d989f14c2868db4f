import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { Scene } from '../world/events.ts';
import type { Item } from '../world/item.ts';
import { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import { ignores } from './sanctions.ts';
import { canDetect, canDetectItem, canSee, canSeeItem, hasSight, isDark } from './sight.ts';

/** `room` goes to everyone present but the actor and the victim. */
export interface Templates {
  actor?: string;
  victim?: string;
  room?: string;
}

/** A room that holds more characters than this is a crowd. */
const CROWD = 50;

export const PRONOUNS = {
  male: { e: 'he', m: 'him', s: 'his' },
  female: { e: 'she', m: 'her', s: 'her' },
  neutral: { e: 'it', m: 'it', s: 'its' },
} as const;

export function nameSeenBy(observer: Character, character: Character): string {
  return canSee(observer, character) ? character.name : 'someone';
}

function expand(code: string, scene: Scene, observer: Character): string {
  if (code === '$') return '$';
  if (code === 't') return scene.text ?? '';
  if (code === 'p' || code === 'P') {
    const item = code === 'p' ? scene.item : scene.otherItem;
    return item && (observer === scene.actor || canSeeItem(observer, item)) ? item.name : 'something';
  }
  const part = code.toLowerCase();
  const character = part === code ? scene.actor : scene.victim;
  if (!character) return 'someone';
  return part === 'e' || part === 'm' || part === 's'
    ? PRONOUNS[character.sex][part]
    : nameSeenBy(observer, character);
}

export function renderScene(template: string, scene: Scene, observer: Character): string {
  return capitalise(
    template.replace(/\$([nemsNEMSpPt$])/g, (_match, code: string) => expand(code, scene, observer)),
  );
}

/** Staff who are invisible, and secretive mobs, act unremarked. */
function goesUnnoticed(actor: Character, observer: Character): boolean {
  if (actor instanceof Player) return actor.profile.wizinvis > observer.trust;
  return actor instanceof Mob && actor.is('secretive');
}

function heeds(observer: Character, { actor, deliberate }: Scene): boolean {
  return observer.awake && !(deliberate && ignores(observer, actor));
}

const holds = (observer: Character, item: Item | undefined) => item?.holder === observer;
const detects = (observer: Character, item: Item | undefined) => !item || canDetectItem(observer, item);

/** A number that two onlookers share if they make out the same parts of the scene. */
function viewOf(observer: Character, { actor, victim, item, otherItem }: Scene, dark: boolean): number {
  return (
    (hasSight(observer, dark) ? 1 : 0) +
    (canDetect(observer, actor) ? 2 : 0) +
    (!victim || canDetect(observer, victim) ? 4 : 0) +
    (detects(observer, item) ? 8 : 0) +
    (detects(observer, otherItem) ? 16 : 0) +
    (holds(observer, item) ? 32 : 0) +
    (holds(observer, otherItem) ? 64 : 0)
  );
}

/** The light is judged once, and each version of the line is made once, however many are present. */
function tellOnlookers(scene: Scene, template: string): void {
  const { actor, victim, deliberate } = scene;
  const lines: (string | undefined)[] = [];
  let dark: boolean | undefined;
  for (const observer of actor.room.characters) {
    if (!observer.link || observer === actor || observer === victim || !heeds(observer, scene)) continue;
    if (!deliberate && goesUnnoticed(actor, observer)) continue;
    const view = viewOf(observer, scene, (dark ??= isDark(actor.world, actor.room)));
    observer.link.write((lines[view] ??= `${renderScene(template, scene, observer)}\n`));
  }
}

/** Tells each party what happened, as far as they can see it. */
export function narrate(scene: Scene, templates: Templates): void {
  const { actor, victim } = scene;
  const { room, world } = actor;
  if (templates.actor && actor.link) actor.send(renderScene(templates.actor, scene, actor));
  if (templates.victim && victim && victim !== actor && heeds(victim, scene)) {
    if (victim.link) victim.send(renderScene(templates.victim, scene, victim));
    world.events.postpone('narrated', {
      room: victim.room,
      scene,
      template: templates.victim,
      audience: 'victim',
    });
  }
  if (templates.room) {
    if (!scene.commonplace || room.characters.length <= CROWD) tellOnlookers(scene, templates.room);
    world.events.postpone('narrated', { room, scene, template: templates.room, audience: 'room' });
  }
}

/** Sends one line of markup to everyone who is awake in a room. */
export function echo(room: Room, line: string): void {
  for (const character of room.characters) if (character.awake) character.send(line);
}
