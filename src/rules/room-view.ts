import { type AffectFlag, outlook } from '../content/vocabulary.ts';
import { appendTo } from '../base/grouping.ts';
import { capitalise } from '../text/words.ts';
import type { Character } from '../world/character.ts';
import type { Item } from '../world/item.ts';
import { zoneLabel } from '../world/instance.ts';
import { Mob } from '../world/mob.ts';
import { isImmortal, Player } from '../world/player.ts';
import { clickable, clickableThings, type Thing } from './clickable.ts';
import { likeness } from './items/likeness.ts';
import { nameSeenBy } from './narration.ts';
import { canDetect, hasSight, isObvious, visibleItems } from './sight.ts';

const AURAS: [AffectFlag, string][] = [
  ['invisible', '(invisible) '],
  ['hide', '(hiding) '],
  ['sanctuary', '(shielded) '],
  ['faerie_fire', '(outlined) '],
  ['charm', '(charmed) '],
];

/** Each distinct line once, in order, with how many times it came. */
export function tally(lines: readonly string[]): string[] {
  if (lines.length < 2) return [...lines];
  const counts = new Map<string, number>();
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1);
  return Array.from(counts, ([line, count]) => (count > 1 ? `${line} (${count})` : line));
}

/** Likewise for things, of which two that differ in `looks` are never counted together. A line is made once for all of a kind. */
export function tallyThings<One extends Thing>(
  observer: Character,
  things: readonly One[],
  looks: (thing: One) => string,
  lineOf = (_thing: One, looks: string) => looks,
): string[] {
  if (things.length === 0) return [];
  const kinds = new Map<string, One[]>();
  for (const thing of things) appendTo(kinds, looks(thing), thing);
  const lines: string[] = [];
  kinds.forEach((alike, key) => {
    const line = clickableThings(observer, alike, lineOf(alike[0] as One, key));
    lines.push(alike.length > 1 ? `${line} (${alike.length})` : line);
  });
  return lines;
}

export function itemTags(observer: Character, item: Item): string {
  let tags = '';
  if (item.is('invisible')) tags += '(invisible) ';
  if (item.is('glow')) tags += '(glowing) ';
  if (item.is('hum')) tags += '(humming) ';
  if (item.is('magic') && observer.affectedBy('detect_magic')) tags += '(magical) ';
  if (item.is('evil') && observer.affectedBy('detect_evil')) tags += '(evil) ';
  if (item.is('bless') && observer.affectedBy('detect_evil')) tags += '(blessed) ';
  return tags;
}

function floorLine(observer: Character, item: Item): string {
  return `&g${itemTags(observer, item)}${item.data.long.trim() || `${capitalise(item.name)} lies here.`}&D`;
}

function presence(observer: Character, character: Character): string {
  const { opponent, position, furniture } = character;
  if (
    character instanceof Mob &&
    !opponent &&
    position === character.data.position &&
    character.data.long.trim()
  ) {
    return character.data.long.trim();
  }
  const title = character instanceof Player && character.profile.title ? ` ${character.profile.title}&c` : '';
  const who = capitalise(character.name) + title;
  if (opponent)
    return `${who} is here, fighting ${opponent === observer ? 'you' : nameSeenBy(observer, opponent)}.`;
  if (furniture) return `${who} is ${position} on ${furniture.name}.`;
  return position === 'standing' ? `${who} is here.` : `${who} is ${position} here.`;
}

function characterLine(observer: Character, character: Character): string {
  let tags = character instanceof Player && !character.link ? '(link-dead) ' : '';
  for (const [flag, aura] of AURAS) if (character.affectedBy(flag)) tags += aura;
  if (outlook(character.alignment) === 'evil' && observer.affectedBy('detect_evil')) tags += '(evil) ';
  if (outlook(character.alignment) === 'good' && observer.affectedBy('detect_good')) tags += '(good) ';
  const label = { observer, character, tags };
  observer.world.events.emit('labelling', label);
  return `&c${label.tags}${presence(observer, character)}&D`;
}

function exitList(observer: Character): string {
  const { room } = observer;
  let list = '';
  for (const way of room.exits) {
    if (!isObvious(way)) continue;
    const { direction: exit, state } = way;
    if (list !== '') list += ' ';
    list += clickable(observer, { exit, room: room.vnum }, state === 'open' ? exit : `[${exit}]`);
  }
  return list || 'none';
}

/** Mappers read this: the title alone on its line, and the exits on one line. */
function describeRoom(observer: Character, brief: boolean): string {
  const { room } = observer;
  const description = brief ? '' : room.data.description.trimEnd();
  let text = `&W${room.data.name}&D`;
  if (isImmortal(observer)) text += `\n&z[room ${room.vnum} in ${zoneLabel(room)}]&D`;
  if (description) text += `\n${description}&D`;
  text += `\nExits: &Y${exitList(observer)}&D`;
  const items = visibleItems(observer, room.items);
  for (const line of tallyThings(observer, items, likeness, (item) => floorLine(observer, item)))
    text += `\n${line}`;
  const others = room.characters.filter((other) => other !== observer && canDetect(observer, other));
  for (const line of tallyThings(observer, others, (other) => characterLine(observer, other)))
    text += `\n${line}`;
  return text;
}

/** A `brief` look leaves out the description. */
export function lookAround(observer: Character, { brief = false } = {}): void {
  if (!observer.link || !observer.awake) return;
  if (hasSight(observer)) {
    observer.send(describeRoom(observer, brief));
  } else {
    observer.send(
      observer.affectedBy('blind')
        ? 'It is too dark to see, for you are blind.'
        : 'It is too dark to see. You need a light.',
    );
  }
  observer.world.events.emit('looked', { character: observer });
}
