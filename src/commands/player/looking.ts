import { WEAR_SLOTS } from '../../content/vocabulary.ts';
import { clickableThings } from '../../rules/clickable.ts';
import { appraise } from '../../rules/items/appraisal.ts';
import { isContainer, requireOpen } from '../../rules/items/carrying.ts';
import { SLOT_PHRASES } from '../../rules/items/equipment.ts';
import { likeness } from '../../rules/items/likeness.ts';
import { isShrouded } from '../../rules/magic/transport.ts';
import { doorName } from '../../rules/movement/doors.ts';
import { narrate, PRONOUNS } from '../../rules/narration.ts';
import { refuse } from '../../rules/refusal.ts';
import { itemTags, lookAround, tallyThings } from '../../rules/room-view.ts';
import { hasSight, isObvious, isOutdoors, visibleItems } from '../../rules/sight.ts';
import { lookAfar } from '../../rules/skills/scouting.ts';
import { comesOff } from '../../rules/skills/proficiency.ts';
import { capitalise, counted, splitWord, splitWords } from '../../text/words.ts';
import { gameTime, isNight } from '../../world/calendar.ts';
import type { Character } from '../../world/character.ts';
import { BROKEN, type Item } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Exit } from '../../world/room.ts';
import type { Command } from '../command.ts';
import { pick } from '../names.ts';
import {
  findCharacter,
  findExit,
  findItemNearby,
  parseDirection,
  requireCharacter,
  requireNearby,
} from '../targets.ts';
import { findPetOnSale, findWare } from './shops.ts';

const CONDITIONS: [leastPercent: number, phrase: string][] = [
  [100, 'is unhurt'],
  [80, 'has a few scratches'],
  [55, 'is bruised and cut'],
  [30, 'is badly wounded'],
  [10, 'can barely stand'],
];

function condition(character: Character): string {
  const percent = character.healthPercent;
  const phrase = CONDITIONS.find(([least]) => percent >= least)?.[1] ?? 'is close to death';
  return `${capitalise(character.name)} ${phrase}.`;
}

function itemLabel(observer: Character, item: Item): string {
  const wear = item.state.wear ?? 0;
  return `${itemTags(observer, item)}${item.name}&D${wear >= BROKEN ? ' (broken)' : wear >= BROKEN / 2 ? ' (battered)' : ''}`;
}

function itemList(observer: Character, heading: string, items: readonly Item[]): string {
  const lineOf = (item: Item) => itemLabel(observer, item);
  const lines = tallyThings(
    observer,
    visibleItems(observer, items),
    (item) => lineOf(item) + likeness(item),
    lineOf,
  );
  return `${heading}\n  ${lines.join('\n  ') || 'nothing'}`;
}

function equipmentLines(observer: Character, wearer: Character): string[] {
  const visible = visibleItems(observer, wearer.equipment);
  const possessive = observer === wearer ? 'your' : PRONOUNS[wearer.sex].s;
  const labelOf = (item: Item) =>
    observer === wearer
      ? clickableThings(observer, [item], itemLabel(observer, item))
      : itemLabel(observer, item);
  return WEAR_SLOTS.flatMap((slot) =>
    visible
      .filter((item) => item.slot === slot)
      .map((item) => `  ${SLOT_PHRASES[slot].replace('$s', possessive).padEnd(21)} ${labelOf(item)}`),
  );
}

function lookAtCharacter(actor: Character, victim: Character): void {
  const written =
    victim instanceof Player
      ? victim.profile.description
      : victim instanceof Mob
        ? victim.data.description
        : '';
  const description = written.trimEnd() || `You see nothing unusual about ${victim.name}.`;
  actor.send([`${description}&D`, condition(victim), ...equipmentLines(actor, victim)].join('\n'));
  if (victim !== actor && comesOff(actor, 'peek', 1))
    actor.send(itemList(actor, 'You glimpse what they carry:', victim.inventory));
  if (victim !== actor) narrate({ actor, victim }, { victim: '$n looks at you.', room: '$n looks at $N.' });
}

function lookInside(actor: Character, item: Item): void {
  const { sips, liquid = 'water' } = item.state;
  if (sips !== undefined) {
    actor.send(
      capitalise(
        sips > 0 ? `${item.name} holds ${counted(sips, 'sip')} of ${liquid}.` : `${item.name} is empty.`,
      ),
    );
    return;
  }
  requireOpen(item);
  actor.send(itemList(actor, `${capitalise(item.name)} holds:`, item.items));
}

function lookThrough(actor: Character, exit: Exit): void {
  const { description, door, flags } = exit.data;
  const beyond =
    exit.state === 'open' && (isObvious(exit) || flags.includes('window')) && actor.world.destination(exit);
  const lines = [
    description?.trimEnd(),
    door &&
      isObvious(exit) &&
      `${capitalise(doorName(exit))} is ${exit.state === 'open' ? 'open' : 'closed'}.`,
    beyond && !description && `That way lies: ${beyond.data.name}`,
  ].filter(Boolean);
  actor.send(`${lines.join('\n') || 'You see nothing of note that way.'}&D`);
  if (beyond && actor.affectedBy('scrying') && !isShrouded(beyond)) {
    actor.send(`${beyond.data.description.trimEnd()}&D`);
    lookAfar(actor, [exit], 1);
  }
}

function findExtra(sources: readonly Record<string, string>[], word: string): string | undefined {
  const extras = sources
    .flatMap((source) => Object.entries(source))
    .map(([keywords, text]) => ({ keywords, text }));
  return pick(extras, word)?.text;
}

/** Returns the item that was looked at, if it was one. */
function lookAt(actor: Character, word: string, { closely = false } = {}): Item | undefined {
  const direction =
    word.length <= 2 || parseDirection(word) === word.toLowerCase() ? parseDirection(word) : undefined;
  const character = direction ? undefined : findCharacter(actor, word);
  if (character) return void lookAtCharacter(actor, character);

  const item = direction ? undefined : findItemNearby(actor, word);
  const nearby = item ? [item] : visibleItems(actor, [...actor.items, ...actor.room.items]);
  const sources = nearby.map(({ data }) => data.extras);
  const extra = direction
    ? undefined
    : findExtra(item ? [...sources, actor.room.data.extras] : [actor.room.data.extras, ...sources], word);
  const text = extra ?? item?.data.description;
  if (text !== undefined) actor.send(`${text.trimEnd()}&D`);
  if (item && closely && !item.is('notake') && item.data.type !== 'corpse') actor.send(appraise(item));
  else if (item && text === undefined) actor.send(`You see nothing unusual about ${item.name}.&D`);
  if (item || text !== undefined) return item;

  const exit = findExit(actor, word);
  if (exit) return void lookThrough(actor, exit);
  if (direction) refuse('You see nothing of note that way.');
  if (lookAtWare(actor, word)) return undefined;
  // Only one word of "the faded sign" need be a keyword.
  const last = splitWords(word).at(-1) ?? '';
  const scenery = findExtra([actor.room.data.extras], last) ?? refuse('You do not see that here.');
  return void actor.send(`${scenery.trimEnd()}&D`);
}

/** Scripts are not told, since it is not the customer's to handle. */
function lookAtWare(actor: Character, name: string): boolean {
  const pet = findPetOnSale(actor, name);
  const ware = findWare(actor, name);
  if (pet)
    actor.send(`${pet.data.description.trimEnd() || capitalise(pet.name)}&D\nIt is level ${pet.level}.`);
  else if (ware) actor.send([ware.data.description?.trimEnd(), appraise(ware)].filter(Boolean).join('&D\n'));
  return Boolean(pet ?? ware);
}

function requireSight(actor: Character): void {
  if (!hasSight(actor)) refuse('You cannot see a thing.');
}

const look: Command = {
  name: 'look',
  aliases: ['read'],
  category: 'information',
  usage: ['', 'THING', 'DIRECTION', 'in CONTAINER'],
  help: 'Look at the room, or at someone or something in it. Words in a description are often worth a look.',
  run({ actor, text }) {
    if (text === '' || /^(around|here)$/i.test(text)) return lookAround(actor);
    requireSight(actor);
    const [word, rest] = splitWord(text);
    if (/^(i|in|into|inside)$/i.test(word) && rest !== '')
      return lookInside(actor, requireNearby(actor, rest));
    const item = lookAt(actor, text.replace(/^at\s+/i, ''));
    if (item) actor.world.events.emit('examined', { character: actor, item });
  },
};

const examine: Command = {
  name: 'examine',
  category: 'information',
  usage: ['THING'],
  help: 'Look at something, at what it is good for, and inside it too. It may be for sale here.',
  run({ actor, text }) {
    if (text === '') refuse('Examine what?');
    requireSight(actor);
    const item = lookAt(actor, text, { closely: true });
    if (!item) return;
    if (item.state.lid && item.state.lid !== 'open') actor.send('It is closed.');
    else if (isContainer(item) || item.state.sips !== undefined) lookInside(actor, item);
    actor.world.events.emit('examined', { character: actor, item });
  },
};

const glance: Command = {
  name: 'glance',
  category: 'information',
  usage: ['', 'WHO'],
  help: 'See how hurt someone is, or see the room without its description.',
  run({ actor, text }) {
    if (text === '') return lookAround(actor, { brief: true });
    const victim = requireCharacter(actor, text, 'Glance at whom?');
    actor.send(condition(victim));
    narrate({ actor, victim }, { victim: '$n glances at you.' });
  },
};

const inventory: Command = {
  name: 'inventory',
  aliases: ['i'],
  category: 'items',
  help: 'List what you are carrying.',
  position: 'sleeping',
  run: ({ actor }) => actor.send(itemList(actor, 'You are carrying:', actor.inventory)),
};

const equipment: Command = {
  name: 'equipment',
  category: 'items',
  help: 'List what you are wearing and holding.',
  position: 'sleeping',
  run: ({ actor }) => actor.send(`You are using:\n${equipmentLines(actor, actor).join('\n') || '  nothing'}`),
};

export const lookingCommands: Command[] = [look, examine, glance, inventory, equipment];

export const skyCommands: Command[] = [
  {
    name: 'time',
    category: 'information',
    help: 'Tell the time, in the game and outside it. A game hour lasts about a minute.',
    position: 'sleeping',
    run({ actor }) {
      const { clock } = actor.world;
      const { day, hour } = gameTime(clock);
      actor.send(`It is ${hour}:00 on day ${day}, and the ${isNight(clock) ? 'moon' : 'sun'} is up.`);
      actor.send(`Outside the game it is ${new Date(clock.now()).toUTCString()}.`);
    },
  },
  {
    name: 'weather',
    category: 'information',
    help: 'Look at the sky.',
    run({ actor }) {
      const { clock, sky } = actor.world;
      if (!isOutdoors(actor.room)) refuse('You cannot see the sky from here.');
      actor.send(`It is a ${sky.weather} ${isNight(clock) ? 'night' : 'day'}.`);
    },
  },
];
