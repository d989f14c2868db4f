import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { Item } from '../world/item.ts';
import { Mob } from '../world/mob.ts';
import { Player } from '../world/player.ts';
import type { Room } from '../world/room.ts';
import { ignores } from './sanctions.ts';
import { canSee, canSeeItem } from './sight.ts';

/**
 * What a template's codes stand for:
 *   $n $e $m $s   the actor: name, he, him, his      $p $P   item and otherItem
 *   $N $E $M $S   the victim, likewise               $t      text
 * Anything that a player or builder wrote goes in as `text`, never into the template.
 */
export interface Scene {
  actor: Character;
  victim?: Character;
  item?: Item;
  otherItem?: Item;
  text?: string;
  /** Speech or a gesture: it is noticed however stealthy the actor, except by those who ignore the actor. */
  deliberate?: boolean;
}

/** `room` goes to everyone present but the actor and the victim. */
export interface Templates {
  actor?: string;
  victim?: string;
  room?: string;
}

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

/** Tells each party what happened, as far as they can see it. */
export function narrate(scene: Scene, templates: Templates): void {
  const { actor, victim } = scene;
  const { room, world } = actor;
  const heeds = (observer: Character) => observer.awake && !(scene.deliberate && ignores(observer, actor));
  if (templates.actor && actor.link) actor.send(renderScene(templates.actor, scene, actor));
  if (templates.victim && victim && victim !== actor && heeds(victim)) {
    if (victim.link) victim.send(renderScene(templates.victim, scene, victim));
    world.events.postpone('narrated', {
      room: victim.room,
      scene,
      template: templates.victim,
      audience: 'victim',
    });
  }
  if (templates.room) {
    for (const observer of room.characters) {
      if (!observer.link || observer === actor || observer === victim) continue;
      if (heeds(observer) && (scene.deliberate || !goesUnnoticed(actor, observer)))
        observer.send(renderScene(templates.room, scene, observer));
    }
    world.events.postpone('narrated', { room, scene, template: templates.room, audience: 'room' });
  }
}

/** Sends one line of markup to everyone who is awake in a room. */
export function echo(room: Room, line: string): void {
  for (const character of room.characters) if (character.awake) character.send(line);
}
