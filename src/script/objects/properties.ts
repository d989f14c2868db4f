import { ATTRIBUTES } from '../../content/vocabulary.ts';
import { mobDice, protection, weaponDice } from '../../rules/combat/prowess.ts';
import type { HostValue } from '../../vm/index.ts';
import { Character } from '../../world/character.ts';
import { instanceOf } from '../../world/instance.ts';
import { type Holder, Item, vaultOf } from '../../world/item.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { characterId } from '../../world/profile.ts';
import type { Room } from '../../world/room.ts';
import * as act from '../door/actions.ts';
import type { Services } from '../door/call.ts';
import { alterRoom } from '../door/room-actions.ts';
import * as smaug from '../smaug/numbers.ts';
import { handleIfAny, handleOf } from './handles.ts';
import { instanceHandle } from './instances.ts';
import { oneLine, orNil, paragraphs, setter, type Setter, wholeNumber } from './setters.ts';
import {
  amount,
  dice,
  itemLevel,
  itemTrait,
  keywords,
  mobLevel,
  mobStat,
  mobTrait,
  modifiers,
  signedAmount,
} from './traits.ts';

/** One property of a live object. The reference and the editor's types read this too. */
export interface Property<Thing> {
  type: string;
  doc: string;
  get(thing: Thing, services: Services): HostValue;
  set?(...args: Parameters<Setter<Thing>>): void;
}

const declarer =
  <Thing>() =>
  (
    type: string,
    doc: string,
    get: Property<Thing>['get'],
    set?: Property<Thing>['set'],
  ): Property<Thing> => ({ type, doc, get, set });
const [ofCharacter, ofItem, ofRoom] = [declarer<Character>(), declarer<Item>(), declarer<Room>()];

const OF_A_MOB = "Only a mob's changes.";

const mobData = (who: Character) => (who instanceof Mob ? who.data : undefined);
const profileOf = (who: Character) => (who instanceof Player ? who.profile : undefined);
const roomVnum = (thing: Holder, { bodies }: Services) => bodies.roomOf(thing)?.vnum;

const pool = (name: 'hit' | 'mana' | 'move', doc: string) =>
  ofCharacter(
    'integer',
    doc,
    (who) => who[name],
    setter(wholeNumber, (call, who, value) => act.changePool(call, who, name, value)),
  );

/** For a mob it is 0, and setting it does nothing. */
const allowance = (name: 'fed' | 'watered' | 'practices', doc: string) =>
  ofCharacter(
    'integer',
    doc,
    (who) => profileOf(who)?.[name] ?? 0,
    setter(wholeNumber, (call, who, value) => act.changeAllowance(call, who, name, value)),
  );

export function callingOf(character: Character, field: 'class' | 'race'): string | undefined {
  return character instanceof Mob ? character.data[field] : profileOf(character)?.[field];
}

const CHARACTER = {
  exists: ofCharacter(
    'boolean',
    'False once it has left the game, when every other property raises.',
    ({ gone }) => !gone,
  ),
  name: ofCharacter(
    'string',
    `As in a sentence: "Nick", "a naga". ${OF_A_MOB}`,
    ({ name }) => name,
    mobTrait('short', oneLine),
  ),
  keywords: ofCharacter(
    'string',
    `What players can call it. ${OF_A_MOB}`,
    (who) => who.keywords,
    mobTrait('keywords', keywords),
  ),
  long: ofCharacter(
    'string?',
    "A mob's line in a room.",
    (who) => mobData(who)?.long,
    mobTrait('long', paragraphs),
  ),
  description: ofCharacter(
    'string',
    `Seen by looking at it. ${OF_A_MOB}`,
    (who) => (mobData(who) ?? profileOf(who))?.description,
    mobTrait('description', paragraphs),
  ),
  damage: ofCharacter(
    'string?',
    "The dice of a mob's blow.",
    (who) => (who instanceof Mob ? mobDice(who) : undefined),
    mobTrait('damage', dice),
  ),
  id: ofCharacter(
    'integer?',
    "A player's for life, and never that of another who has had the name. Nil for a mob.",
    (who) => (who instanceof Player ? characterId(who.profile) : undefined),
  ),
  title: ofCharacter('string?', 'Nil for a mob.', (who) => profileOf(who)?.title),
  pvp: ofCharacter(
    'boolean',
    'Whether it has chosen to fight other players.',
    (who) => profileOf(who)?.pvp ?? false,
  ),
  vnum: ofCharacter('integer?', 'Nil for a player.', (who) => (who instanceof Mob ? who.vnum : undefined)),
  npc: ofCharacter('boolean', 'Whether it is a mob.', (who) => who instanceof Mob),
  immortal: ofCharacter('boolean', 'Whether it is staff.', isImmortal),
  level: ofCharacter(
    'integer',
    `From 1 to 65 for a player. A mob's hit points, armour and damage are scaled with it. ${OF_A_MOB}`,
    ({ level }) => level,
    mobLevel,
  ),
  trust: ofCharacter('integer', 'The level of the commands that it may use.', ({ trust }) => trust),
  class: ofCharacter('string?', 'In lower case.', (who) => callingOf(who, 'class')),
  race: ofCharacter('string?', 'In lower case.', (who) => callingOf(who, 'race')),
  sex: ofCharacter('string', '"neutral", "male" or "female".', ({ sex }) => sex),
  room: ofCharacter(
    'integer?',
    'The vnum of its room. Nil until it is placed at login.',
    ({ room }) => room.vnum || undefined,
  ),
  area: ofCharacter(
    'string?',
    "The file name of its room's area.",
    ({ room }) => room.area.file || undefined,
  ),
  instance: ofCharacter('mud.Instance?', 'The instance that it is in.', ({ room }) =>
    instanceHandle(instanceOf(room)),
  ),
  position: ofCharacter('string', 'As `mud.position` gives it.', smaug.positionName),
  opponent: ofCharacter('mud.Character?', 'Whom it is fighting.', ({ opponent }) => handleIfAny(opponent)),
  master: ofCharacter('mud.Character?', 'Whom it follows.', ({ master }) => handleIfAny(master)),
  leader: ofCharacter('mud.Character?', 'The leader of its group.', ({ leader }) => handleIfAny(leader)),
  connected: ofCharacter(
    'boolean',
    'False for a mob and a link-dead player.',
    ({ link }) => link !== undefined,
  ),
  exp: ofCharacter('integer?', 'Nil for a mob.', (who) => profileOf(who)?.experience),
  gold: ofCharacter(
    'integer',
    'Never less than 0.',
    ({ gold }) => gold,
    setter(wholeNumber, (call, who, gold) => act.addGold(call, who, gold - who.gold)),
  ),
  alignment: ofCharacter(
    'integer',
    'From -1000, evil, to 1000, good.',
    (who) => who.alignment,
    setter(wholeNumber, act.changeAlignment),
  ),
  fed: allowance('fed', 'Hours until a player is hungry.'),
  watered: allowance('watered', 'Hours until a player is thirsty.'),
  practices: allowance('practices', 'What a player has left to spend on skills.'),
  hit: pool('hit', 'Hit points. Setting them cannot kill.'),
  mana: pool('mana', 'Mana points.'),
  move: pool('move', 'Movement points.'),
  ...Object.fromEntries(
    (['max_hit', 'armor', 'hitroll'] as const).map((name) => [
      name,
      ofCharacter(
        'integer',
        `With equipment and spells. ${OF_A_MOB}`,
        (who) => who.stat(name),
        mobStat(name),
      ),
    ]),
  ),
  ...Object.fromEntries(
    (['max_mana', 'max_move', 'damroll', ...ATTRIBUTES] as const).map((name) => [
      name,
      ofCharacter('integer', 'With equipment and spells.', (who) => who.stat(name)),
    ]),
  ),
};

const ITEM = {
  exists: ofItem('boolean', 'False once it has been destroyed.', ({ gone }) => !gone),
  id: ofItem('integer', 'The same for its whole life, through trades and restarts.', ({ id }) => id),
  vnum: ofItem('integer', 'As hooks give it, for coins and corpses too.', (item, { vnums }) =>
    vnums.of(item),
  ),
  name: ofItem('string', 'As in a sentence: "a loaf".', ({ name }) => name, itemTrait('short', oneLine)),
  keywords: ofItem(
    'string',
    'What players can call it.',
    (item) => item.keywords,
    itemTrait('keywords', keywords),
  ),
  long: ofItem('string', 'Its line in a room.', ({ data }) => data.long, itemTrait('long', paragraphs)),
  description: ofItem(
    'string?',
    'Seen by looking at it.',
    ({ data }) => data.description,
    itemTrait('description', paragraphs),
  ),
  cost: ofItem('integer', 'Its worth in coins.', ({ data }) => data.cost, itemTrait('cost', amount)),
  damage: ofItem(
    'string?',
    'The dice of a weapon, such as "7d3".',
    (item) => (item.data.type === 'weapon' ? weaponDice(item) : item.data.damage),
    itemTrait('damage', dice),
  ),
  armor: ofItem('integer', 'How much it protects its wearer.', protection, itemTrait('armor', signedAmount)),
  modifiers: ofItem(
    'table<string, integer>',
    'A copy of what it adds to its wearer, such as `{ str = 2 }`, besides any enchantment.',
    ({ data }) => data.modifiers,
    itemTrait('modifiers', modifiers),
  ),
  type: ofItem('string', 'Such as "food".', ({ data }) => data.type),
  level: ofItem('integer', 'The level that it suits.', ({ state }) => state.level, itemLevel),
  weight: ofItem('integer', 'With its contents.', ({ weight }) => weight),
  slot: ofItem('string?', 'Where it is worn, if it is.', ({ slot }) => slot),
  room: ofItem('integer?', 'The vnum of the room that it, or its carrier, is in.', roomVnum),
  vault: ofItem(
    'string?',
    'The name of the vault that it is in, through any bags.',
    (item) => vaultOf(item)?.name,
  ),
  container: ofItem('mud.Item?', 'The bag or corpse that it is in.', ({ holder }) =>
    holder instanceof Item ? handleOf(holder) : undefined,
  ),
  carrier: ofItem('mud.Character?', 'Who carries or wears it, outside any bag.', ({ holder }) =>
    holder instanceof Character ? handleOf(holder) : undefined,
  ),
};

const ROOM = {
  vnum: ofRoom('integer', 'Its number.', ({ vnum }) => vnum),
  exists: ofRoom(
    'boolean',
    'False once it has been deleted, or its instance has closed.',
    ({ gone }) => !gone,
  ),
  name: ofRoom(
    'string',
    "Its title. Nil puts back its area's.",
    ({ data }) => data.name,
    setter(orNil(oneLine), (call, room, name) => alterRoom(call, room, { name })),
  ),
  description: ofRoom(
    'string',
    "What is seen on looking around. Nil puts back its area's.",
    ({ data }) => data.description,
    setter(orNil(paragraphs), (call, room, description) => alterRoom(call, room, { description })),
  ),
  instance: ofRoom('mud.Instance?', 'The instance that it is part of.', (room) =>
    instanceHandle(instanceOf(room)),
  ),
  shared: ofRoom(
    'mud.Room?',
    'The room of the shared world that it is a copy of, or else itself.',
    ({ vnum }, { world }) => handleIfAny(world.sharedRoom(vnum)),
  ),
  room: ofRoom('integer', 'Its vnum again or, within `at`, that of the room visited.', roomVnum),
  area: ofRoom('string', 'The file name of its area.', ({ area }) => area.file),
};

export const PROPERTIES = {
  character: new Map(Object.entries(CHARACTER)),
  item: new Map(Object.entries(ITEM)),
  room: new Map(Object.entries(ROOM)),
};
