/** Everything that scripts can do to the world. Methods, setters and `mud.*` functions are all made of these. */

import { hidesText, splitCommand } from '../../commands/interpreter.ts';
import type { DoorState, MobFlag, ObjectFlag, WearSlot } from '../../content/vocabulary.ts';
import {
  giveGrudge,
  holdCommands,
  imposeAffect,
  raiseLevel,
  raiseProficiency,
  setAlignment,
  setAllowance,
  setPool,
} from '../../rules/adjustments.ts';
import { attack, hurt, inflict, inReach } from '../../rules/combat/attack.ts';
import { die } from '../../rules/combat/death.ts';
import { makePeace } from '../../rules/combat/fighting.ts';
import { protectionOf } from '../../rules/combat/protection.ts';
import { gainExperience } from '../../rules/experience.ts';
import type { Harm } from '../../rules/families/family.ts';
import { follow, stopFollowing } from '../../rules/groups/following.ts';
import { changeGold, consumeItem, createItem, moveItem, receiveItem } from '../../rules/items/lifecycle.ts';
import { removeAffects } from '../../rules/magic/affects.ts';
import { castFreely } from '../../rules/magic/casting.ts';
import { removeCharacter, spawnMob } from '../../rules/mobs.ts';
import { setExit, setPassage } from '../../rules/movement/doors.ts';
import { setTrap } from '../../rules/movement/hazards.ts';
import { relocate } from '../../rules/movement/relocate.ts';
import { narrate } from '../../rules/narration.ts';
import { attempt } from '../../rules/refusal.ts';
import { replenish } from '../../rules/regeneration.ts';
import { shuffleExits } from '../../rules/resets.ts';
import { setWeather } from '../../rules/sky.ts';
import { expandAlias } from '../../session/chain.ts';
import type { HostValue } from '../../vm/index.ts';
import type { Area, MobPrototype, ObjectPrototype } from '../../world/area.ts';
import type { Weather } from '../../world/calendar.ts';
import { Character } from '../../world/character.ts';
import { type Holder, type Item, withContents } from '../../world/item.ts';
import type { Question } from '../../world/link.ts';
import type { Mob } from '../../world/mob.ts';
import { setSlot } from '../../world/placement.ts';
import { Player } from '../../world/player.ts';
import type { Exit, Room } from '../../world/room.ts';
import type { TriggerHandler } from '../events/triggers.ts';
import { Registration } from '../states/owner.ts';
import { mayTakeLine, signalObjection } from './authority.ts';
import { type Call, raise } from './call.ts';
import { action, ruleAction } from './door.ts';

export const LONGEST_LINE = 1024;
/** Short of the interpreter's own limit, which would refuse without saying which script is at fault. */
const DEEPEST_COMMANDS = 16;
const WORK_PER_CHARACTER_SHOWN = 8;
/** For `help`, and for what an unknown word might have meant. */
const WORK_PER_SEARCH = 20_000;
const WORK_PER_SPELL = 5000;
const WORK_PER_THING_MADE = 250;
const WORK_PER_THING_DESTROYED = 100;
const WORK_PER_STORE_CHANGE = 1000;
/** The game's own packages, some of which make a client act: `Client.GUI` has Mudlet install code. */
const GAME_PACKAGES = /^(build|char|client|comm|core|external|page|room)(\.|$)/i;

const PUBLIC = { isPublic: true };

// Speaking

/** Gives whether there was someone to get it. */
export const write = action({ needs: ['tell'], work: 20 }, ({ lua }, { link }: Character, markup: string) => {
  lua.charge(link ? markup.length / 16 : 0);
  link?.write(markup);
  return link !== undefined;
});

/** Triggers hear of it as of any line that a room is shown, which is how mobs have always signalled to one another. */
export const announce = action(
  { needs: ['tell', 'mention', 'mention'] },
  (
    { world, services },
    room: Room,
    source: Holder,
    victim: Character | undefined,
    text: string,
    audience: 'room' | 'victim',
  ) => {
    const scene = { actor: services.bodies.bodyOf(source), victim, text };
    world.events.postpone('narrated', { room, scene, template: '$t', audience });
  },
);

export const sendData = action(
  { needs: ['tell'], work: 200 },
  ({ authority }, { link }: Character, name: string, data: unknown) => {
    if (!authority.isFull && GAME_PACKAGES.test(name)) raise(`only the scripts in lua/ may send ${name}`);
    link?.sendData(name, data);
    return link?.client.structured;
  },
);

/** One word that only abbreviates a command is an answer, so that "n" and "q" can be. */
function isAnswer({ authority, services: { interpreter } }: Call, player: Character, line: string): boolean {
  const [word, text] = splitCommand(line);
  const command = interpreter.commands.find(player, word, player.trust);
  if (!command) return !hidesText(word, command);
  return (text === '' && word !== command.name) || mayTakeLine(authority, player, command);
}

/** Gives the way to withdraw it. One that is not the operator's is marked, and lets by a line that is not for scripts. */
export const ask = action({ needs: ['give'] }, (call, player: Character, question: Question) => {
  if (call.authority.isFull) return player.link?.ask(question);
  return player.link?.ask({
    ...question,
    prompt: question.prompt.replace(/^/gm, '&D[script] '),
    answer(line) {
      const command = player instanceof Player ? expandAlias(player, line) : line;
      if (isAnswer(call, player, command)) return question.answer(line);
      question.abandon?.();
      call.services.interpreter.run(player, command, { typed: true });
    },
  });
});

// Commands

function interpret({ lua, services: { interpreter } }: Call, character: Character, line: string): void {
  if (interpreter.nesting >= DEEPEST_COMMANDS)
    lua.stop(`hooks set each other off more than ${DEEPEST_COMMANDS} commands deep`);
  const { link } = character;
  const written = link?.written ?? 0;
  const typed = line.slice(0, LONGEST_LINE).replace(/[\r\n]+/g, ' ');
  const known = interpreter.commands.find(character, splitCommand(typed)[0], character.trust);
  if (known ? known.name === 'help' : link) lua.charge(WORK_PER_SEARCH);
  interpreter.run(character, typed);
  // A mob is told nothing, but what it says is passed on.
  const shown = link ? link.written - written : typed.length;
  lua.chargeOutput(shown);
  lua.charge(shown * WORK_PER_CHARACTER_SHOWN);
}

export const runCommand = action({ needs: ['command'], isPublic: true }, interpret);

/** For the handler of a command that has taken a built-in one's place: its typist meant to run that, even if staff. */
export const runWrapped = action(PUBLIC, interpret);

/** The body through which an object or a room acts in a room. Without `use`, it stays out of the room. */
export const borrowBody = action(
  { needs: ['give', 'mention'] },
  ({ services: { bodies } }, room: Room, thing: Item | Room, use?: (body: Character) => void) => {
    if (use) bodies.embody(thing, room, use);
    return bodies.bodyOf(thing);
  },
);

// Moving

const movePlayer = ruleAction({ needs: ['move', 'mention'], isPublic: true }, relocate);
const moveMob = ruleAction({ needs: ['move', 'enter'], isPublic: true }, relocate);

/** A player may be sent anywhere, since the game itself turns mortals away from what is closed. */
export const move: typeof moveMob = (call, who, ...rest) =>
  (who instanceof Player ? movePlayer : moveMob)(call, who, ...rest);

export const actIn = action({}, ({ services }, thing: Holder, room: Room, then: () => void) =>
  services.bodies.actIn(thing, room, then),
);

export const setMaster = ruleAction(
  { needs: ['change', 'mention'], isPublic: true },
  (who: Character, master?: Character) =>
    attempt(who, () => (master ? follow(who, master) : stopFollowing(who))),
);

// A character's numbers

export const addGold = ruleAction({}, (who: Character, amount: number) => changeGold(who, amount, 'script'));
export const addExperience = ruleAction({}, gainExperience);
export const advance = ruleAction(PUBLIC, raiseLevel);
export const teach = ruleAction({}, raiseProficiency);
export const changePool = ruleAction({}, setPool);
export const changeAlignment = ruleAction({}, setAlignment);
export const changeAllowance = ruleAction({}, setAllowance);
export const changeMobFlag = ruleAction({}, (mob: Mob, flag: MobFlag, on: boolean) => mob.setFlag(flag, on));

// Fighting and magic

const HARMFUL = { needs: ['harm'], isPublic: true } as const;

export const strike = ruleAction(
  HARMFUL,
  (victim: Character, attacker: Character) =>
    inReach(attacker, victim) && attempt(attacker, () => attack(attacker, victim)),
);

/** Silent, and nobody's doing. Gives the damage done. */
export const wound = ruleAction(HARMFUL, (victim: Character, amount: number) => hurt(victim, amount));

/** As an attack, of which all are told. Gives the damage done. */
export const woundBy = action(HARMFUL, ({ lua }, victim: Character, attacker: Character, harm: Harm) => {
  lua.chargeOutput(harm.noun.length);
  return inReach(attacker, victim) && !protectionOf(victim, attacker) ? inflict(attacker, victim, harm) : 0;
});

export const slay = ruleAction(HARMFUL, die);
export const hold = ruleAction(HARMFUL, holdCommands);
export const heal = ruleAction({}, (who: Character, amount: number) => replenish(who, 'hit', amount));
export const pacify = ruleAction(PUBLIC, makePeace);
export const hate = ruleAction({ needs: ['change', 'mention'] }, giveGrudge);
export const affect = ruleAction(PUBLIC, imposeAffect);
export const dispel = ruleAction(PUBLIC, (who: Character, name: string) =>
  removeAffects(who, ({ source }) => source === name),
);

export const cast = ruleAction(
  { work: WORK_PER_SPELL, isPublic: true },
  (actor: Character, victim: Character | undefined, spell: string, level: number, { aloud = false } = {}) => {
    if (aloud) narrate({ actor, text: spell }, { room: '$n casts $t.' });
    return attempt(actor, () => castFreely(actor, spell, level, { victim }));
  },
);

// Making and unmaking

const MAKING = { needs: ['give'], work: WORK_PER_THING_MADE } as const;

/** `prepare` has the mob before any trigger hears of it. */
export const makeMob = action(
  { work: WORK_PER_THING_MADE },
  (call, room: Room, prototype: MobPrototype, prepare?: (mob: Mob) => void) => {
    const record = call.services.creations.admit(call, room);
    return spawnMob(call.world, prototype, room, 'script', (mob) => {
      record(mob);
      prepare?.(mob);
    });
  },
);

export interface ItemOptions {
  /** Its prototype's, unless given. */
  level?: number;
  slot?: WearSlot;
  /** A shopkeeper never sells out of it. */
  isStock?: boolean;
  /** The character who gets it is to hear of that in `got_object`. */
  isGift?: boolean;
}

export const makeItem = action(
  MAKING,
  (call, holder: Holder, prototype: ObjectPrototype, { level, slot, isStock, isGift }: ItemOptions = {}) => {
    const record = call.services.creations.admit(call, holder);
    const item = createItem(call.world, prototype, 'script');
    record(item);
    if (level !== undefined) item.change({ level });
    if (isStock) item.setFlag('inventory', true);
    if (isGift && holder instanceof Character) receiveItem(holder, item);
    else moveItem(item, holder);
    if (slot) setSlot(item, slot);
    return item;
  },
);

/** Players' corpses hold all that they own, so no script moves or destroys one. */
const isPlayersCorpse = (item: Item) => item.state.owner !== undefined;

export const sendItem = ruleAction({}, (item: Item, room: Room) => {
  if (!isPlayersCorpse(item)) moveItem(item, room);
});

/** Destroys some of what a holder has, and gives how many. */
export const destroyAmong = action({}, (call, _holder: Holder, items: readonly Item[]) => {
  // A hook may have passed one on since the last one went.
  const doomed = items.map((item) => [item, item.holder] as const);
  return doomed.filter(([item, from]) => item.holder === from && destroy(call, item)).length;
});

export const destroy = action({}, ({ world, lua }, item: Item) => {
  if (isPlayersCorpse(item)) return false;
  lua.charge(withContents([item]).length * WORK_PER_THING_DESTROYED);
  consumeItem(world, item, 'script');
  return true;
});

export const purge = ruleAction(PUBLIC, (mob: Mob) => removeCharacter(mob, 'script'));
export const changeItemFlag = ruleAction({}, (item: Item, flag: ObjectFlag, on: boolean) =>
  item.setFlag(flag, on),
);

/** Makes a mob that follows a character, and that leaves the world with the code that asked for it. */
export const makeFollower = action({}, (call, master: Character, prototype: MobPrototype) => {
  const mob = makeMob(call, master.room, prototype, (made) => follow(made, master));
  if (!mob) return undefined;
  const stopListening = call.world.events.on(
    'removed',
    ({ character }) => character === mob && stay.cancel(),
  );
  const stay = new Registration(call.owner, () => {
    stopListening();
    removeCharacter(mob, 'script');
  });
  return mob;
});

// Rooms

export const changeExit = action({}, ({ world }, room: Room, exit: Exit, state: DoorState, hidden: boolean) =>
  setExit(world, room, exit, state, hidden),
);
export const changePassage = ruleAction({ needs: ['change', 'change', 'mention'] }, setPassage);
export const shuffle = action({}, ({ world }, room: Room, count: number) => shuffleExits(world, room, count));
export const layTrap = ruleAction({}, setTrap);

// The whole game

export const changeWeather = action(PUBLIC, ({ authority, world, lua }, weather: Weather, hours: number) => {
  if (!authority.isFull) raise('only the scripts in lua/ may set the weather');
  lua.charge(world.players.size * WORK_PER_CHARACTER_SHOWN);
  setWeather(world, weather, hours);
});

// Other scripts, and the store

/** A trigger changes what a mob, object or room does, so it is a change to the area that has the record. */
export const addTrigger = action({ work: 100 }, ({ services }, _area: Area, handler: TriggerHandler) =>
  services.triggers.add(handler),
);

export const signal = action(
  {},
  ({ services, authority }, who: Character, event: string, args: HostValue[]) => {
    const objection = signalObjection(authority, event, args);
    return objection ? raise(objection) : services.states.of(who)?.fire(event, args);
  },
);

export const changeStore = action(
  { work: WORK_PER_STORE_CHANGE },
  (call, key: string, text: string | undefined) => {
    const { isFull, area } = call.authority;
    if (!isFull && !area) raise('the store is open to your console only once you have an area');
    call.services.store.partOf(area).set(key, text);
  },
);
