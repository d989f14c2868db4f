import { canSee } from '../../../rules/sight.ts';
import { Character } from '../../../world/character.ts';
import { Item } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import { Player } from '../../../world/player.ts';
import { AFFECT_FLAGS, MOB_FLAGS, OBJECT_FLAGS } from '../../../content/vocabulary.ts';
import { characterHandle } from '../properties.ts';
import { raise } from '../../door/declare.ts';
import { meaningfulValues } from '../../smaug/tables.ts';
import { flag, integer, number, oneOf, optional, text } from '../../door/parameters.ts';
import { handleOf } from '../handles.ts';
import type { Doer } from '../../areas/scripted.ts';
import { type Deed, method } from './declare.ts';
import { company, present, target } from './targets.ts';

const MOST_TAGS = 200;
const LONGEST_TAG = 500;

const sees = ({ self }: Deed, other: Character) => !(self instanceof Character) || canSee(self, other);

function hasFlag(self: Doer, name: string): boolean {
  const among = <Flag extends string>(flags: readonly Flag[], has: (flag: Flag) => boolean) =>
    flags.some((each) => each === name && has(each));
  if (self instanceof Item) return among(OBJECT_FLAGS, (each) => self.is(each));
  if (!(self instanceof Character)) return among(self.data.flags, () => true);
  return (
    among(AFFECT_FLAGS, (each) => self.affectedBy(each)) ||
    (self instanceof Mob && among(MOB_FLAGS, (each) => self.is(each)))
  );
}

/** A player's are saved with it. */
function tagged({ self }: Deed) {
  if (self instanceof Player) return self.profile;
  return self instanceof Mob ? self : raise('only a character has tags');
}

function liveTags(deed: Deed) {
  const now = deed.world.clock.now();
  return tagged(deed).tags.filter(({ until = Infinity }) => until > now);
}

export const asking = [
  method({
    name: 'here',
    returns: 'mud.Room',
    doc: 'The room that it is in.',
    run: ({ room }) => handleOf(room),
  }),
  method({
    name: 'came_from',
    returns: 'integer?',
    doc: 'The vnum of the room that a character was in before this one.',
    run: ({ self, host }) => (self instanceof Character ? host.stage.lastRoomOf(self)?.vnum : null) ?? null,
  }),
  method({
    name: 'value',
    params: { index: integer },
    returns: 'integer',
    doc: "One of an object's values as `.are` files number them, from 0, such as a wand's charges under 2. 0 for one that this game lacks.",
    whenGone: 0,
    run: ({ self }, { index }) =>
      (self instanceof Item ? meaningfulValues(self.data, self.state)[index] : 0) ?? 0,
  }),
  method({
    name: 'lag',
    returns: 'integer',
    doc: 'The pulses that a character must wait before its next command.',
    whenGone: 0,
    run: ({ self, world }) =>
      self instanceof Character ? Math.max(0, self.busyUntil - world.clock.pulse) : 0,
  }),
  method({
    name: 'people',
    returns: 'mud.Character[]',
    doc: 'The other players and mobs here.',
    whenGone: [],
    run: (deed) => company(deed).map(characterHandle),
  }),
  method({
    name: 'find',
    params: { who: target },
    returns: 'mud.Character?',
    doc: 'Someone, if they are here.',
    run: (deed, { who }) => present(deed, who).map(characterHandle)[0] ?? null,
  }),
  method({
    name: 'random_player',
    returns: 'mud.Character?',
    doc: 'One of the players here whom it can see.',
    run(deed) {
      const player = deed.world.dice.pick(
        company(deed).filter((other) => other instanceof Player && sees(deed, other)),
      );
      return player ? characterHandle(player) : null;
    },
  }),
  method({
    name: 'can_see',
    params: { who: target },
    returns: 'boolean',
    doc: 'Whether someone is here, and visible to it.',
    run: (deed, { who }) => present(deed, who).some((other) => sees(deed, other)),
  }),
  method({
    name: 'is',
    params: { flag: text },
    returns: 'boolean',
    doc: 'Whether it has a flag or an affect, such as "sentinel", "flying", "glow" or "dark".',
    run: ({ self }, { flag }) => hasFlag(self, flag),
  }),
  method({
    name: 'set_flag',
    params: { flag: oneOf([...MOB_FLAGS, ...OBJECT_FLAGS]), on: flag },
    doc: 'Sets or clears a flag of this one mob or object.',
    run({ self }, { flag: name, on }) {
      const ofMob = MOB_FLAGS.find((each) => each === name);
      const ofObject = OBJECT_FLAGS.find((each) => each === name);
      if (self instanceof Mob && ofMob) self.setFlag(ofMob, on);
      else if (self instanceof Item && ofObject) self.setFlag(ofObject, on);
      else raise(`it cannot have the flag '${name}'`);
    },
  }),
  method({
    name: 'tag',
    params: { name: text },
    returns: 'string?',
    doc: 'What `set_tag` noted on a character.',
    run: (deed, { name }) => liveTags(deed).find((tag) => tag.name === name)?.value ?? null,
  }),
  method({
    name: 'set_tag',
    params: { name: text, value: optional(text), seconds: optional(number) },
    doc: `Notes some text on a character, for every area to read, for good or for some seconds of real time. Nil removes it. A player's tags are saved with it: ${MOST_TAGS} at most, of ${LONGEST_TAG} characters.`,
    run(deed, { name, value, seconds }) {
      const tags = liveTags(deed).filter((tag) => tag.name !== name);
      const until = seconds === undefined ? undefined : deed.world.clock.now() + seconds * 1000;
      if (value !== undefined) tags.push({ name, value, until });
      if (tags.length > MOST_TAGS) raise(`a character may have only ${MOST_TAGS} tags`);
      if (name.length + (value?.length ?? 0) > LONGEST_TAG)
        raise(`a tag may have only ${LONGEST_TAG} characters`);
      tagged(deed).tags = tags;
    },
  }),
];
