import { clamp } from '../../base/clamp.ts';
import { didYouMean } from '../../text/suggest.ts';
import { changeGold } from '../../rules/items/lifecycle.ts';
import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { ATTRIBUTES, type Stat } from '../../content/vocabulary.ts';
import type { Script } from '../states/script.ts';
import { type Handle, HandleType, type HostValue, typeName } from '../../vm/index.ts';
import { raise } from '../door/declare.ts';
import { requireReach } from '../door/authority.ts';
import { positionOf } from '../smaug/numbers.ts';

/** One property of the live character object. The reference and the editor's types read this too. */
export interface Property {
  type: string;
  doc: string;
  get(character: Character): HostValue;
  /** Those that can be set are all whole numbers. */
  set?(character: Character, value: number): void;
}

const handleOf = (character: Character | undefined) => character && characterHandle(character);

function property(type: string, doc: string, get: Property['get'], set?: Property['set']): Property {
  return { type, doc, get, set };
}

function pool(name: 'hit' | 'mana' | 'move', doc: string, least: number): Property {
  return property(
    'integer',
    doc,
    (character) => character[name],
    (character, value) => (character[name] = clamp(value, least, character.stat(`max_${name}`))),
  );
}

/** For a mob it is 0, and setting it does nothing. */
function allowance(name: 'fed' | 'watered' | 'practices', doc: string): Property {
  return property(
    'integer',
    doc,
    (who) => (who instanceof Player ? who.profile[name] : 0),
    (who, value) => who instanceof Player && (who.profile[name] = clamp(value, 0, 10_000)),
  );
}

function stat(name: Stat): [string, Property] {
  return [name, property('integer', 'With equipment and spells.', (character) => character.stat(name))];
}

export function callingOf(character: Character, field: 'class' | 'race'): string | undefined {
  if (character instanceof Player) return character.profile[field];
  return character instanceof Mob ? character.data[field] : undefined;
}

export const PROPERTIES: ReadonlyMap<string, Property> = new Map([
  ...Object.entries({
    exists: property(
      'boolean',
      'False once it has left the game, when every other property raises.',
      () => true,
    ),
    name: property('string', 'As in a sentence: "Nick", "a naga".', ({ name }) => name),
    keywords: property('string', 'What players can call it.', ({ keywords }) => keywords),
    title: property('string?', 'Nil for a mob.', (who) =>
      who instanceof Player ? who.profile.title : undefined,
    ),
    pvp: property(
      'boolean',
      'Whether it has chosen to fight other players.',
      (who) => who instanceof Player && who.profile.pvp,
    ),
    vnum: property('integer?', 'Nil for a player.', (who) => (who instanceof Mob ? who.vnum : undefined)),
    npc: property('boolean', 'Whether it is a mob.', (who) => who instanceof Mob),
    immortal: property('boolean', 'Whether it is staff.', isImmortal),
    level: property('integer', 'From 1 to 65 for a player.', ({ level }) => level),
    trust: property('integer', 'The level of the commands that it may use.', ({ trust }) => trust),
    class: property('string?', 'In lower case.', (who) => callingOf(who, 'class')),
    race: property('string?', 'In lower case.', (who) => callingOf(who, 'race')),
    sex: property('string', '"neutral", "male" or "female".', ({ sex }) => sex),
    room: property('integer?', 'The vnum of its room. Nil until it is placed at login.', ({ room }) =>
      room.vnum === 0 ? undefined : room.vnum,
    ),
    area: property('string?', "The file name of its room's area.", ({ room }) => room.area.file || undefined),
    position: property('string', 'As `mud.position` gives it.', positionOf),
    opponent: property('mud.Character?', 'Whom it is fighting.', ({ opponent }) => handleOf(opponent)),
    master: property('mud.Character?', 'Whom it follows.', ({ master }) => handleOf(master)),
    leader: property('mud.Character?', 'The leader of its group.', ({ leader }) => handleOf(leader)),
    connected: property(
      'boolean',
      'False for a mob and a link-dead player.',
      ({ link }) => link !== undefined,
    ),
    exp: property('integer?', 'Nil for a mob.', (who) =>
      who instanceof Player ? who.profile.experience : undefined,
    ),
    gold: property(
      'integer',
      'Never less than 0.',
      ({ gold }) => gold,
      (who, gold) => changeGold(who, gold - who.gold, 'script'),
    ),
    alignment: property(
      'integer',
      'From -1000, evil, to 1000, good.',
      ({ alignment }) => alignment,
      (who, alignment) => (who.alignment = clamp(alignment, -1000, 1000)),
    ),
    fed: allowance('fed', 'Hours until a player is hungry.'),
    watered: allowance('watered', 'Hours until a player is thirsty.'),
    practices: allowance('practices', 'What a player has left to spend on skills.'),
    hit: pool('hit', 'Hit points. Setting them cannot kill.', 1),
    mana: pool('mana', 'Mana points.', 0),
    move: pool('move', 'Movement points.', 0),
  }),
  ...(['max_hit', 'max_mana', 'max_move', 'armor', 'hitroll', 'damroll', ...ATTRIBUTES] as const).map(stat),
]);

function lookUp(character: Character, name: string): Property {
  const found = PROPERTIES.get(name);
  if (!found) raise(`a character has no property '${name}'.${didYouMean(name, PROPERTIES.keys())}`);
  return character.gone ? raise(`${character.name} is no longer in the game`) : found;
}

/** Called before a script changes someone, who is then committed together with the script's own character. */
export function tie(script: Script, other: Character): void {
  requireReach(script, other);
  other.world.journal.note(script.player);
  other.world.journal.note(other);
}

export const CHARACTERS: HandleType<Character, Script> = new HandleType<Character, Script>('mud_character', {
  get(character, name, { context: { host } }) {
    if (name === 'exists') return !character.gone;
    return host.methods.get(name) ?? lookUp(character, name).get(character) ?? null;
  },
  set(character, name, value, call) {
    const { set } = lookUp(character, name);
    if (!set) raise(`the property '${name}' cannot be set`);
    if (typeof value !== 'number' || !Number.isFinite(value))
      raise(`bad value for '${name}' (finite number expected, got ${typeName(value)})`);
    tie(call.context, character);
    set(character, Math.trunc(value));
  },
});

export function characterHandle(character: Character): Handle {
  return CHARACTERS.wrap(character);
}
