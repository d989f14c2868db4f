import { AFFECT_FLAGS, MOB_FLAGS, OBJECT_FLAGS, ROOM_FLAGS } from '../../../content/vocabulary.ts';
import { canSee } from '../../../rules/sight.ts';
import { Character } from '../../../world/character.ts';
import { type Holder, Item } from '../../../world/item.ts';
import { Mob } from '../../../world/mob.ts';
import { Player } from '../../../world/player.ts';
import * as act from '../../door/actions.ts';
import { raise } from '../../door/call.ts';
import type { Parameter } from '../../door/declare.ts';
import { expecting } from '../../door/expectations.ts';
import { flag, integer, oneOf, text } from '../../door/parameters.ts';
import { meaningfulValues } from '../../smaug/tables.ts';
import { handleOf } from '../handles.ts';
import { method, type MethodCall } from './declare.ts';
import { company, present, someone } from './targets.ts';

const sees = ({ self }: MethodCall, other: Character) => !(self instanceof Character) || canSee(self, other);

function hasFlag(self: Holder, name: string): boolean {
  const among = <Flag extends string>(flags: readonly Flag[], has: (flag: Flag) => boolean) =>
    flags.some((each) => each === name && has(each));
  if (self instanceof Item) return among(OBJECT_FLAGS, (each) => self.is(each));
  if (!(self instanceof Character)) return among(self.data.flags, () => true);
  return (
    among(AFFECT_FLAGS, (each) => self.affectedBy(each)) ||
    (self instanceof Mob && among(MOB_FLAGS, (each) => self.is(each)))
  );
}

const anyFlag = expecting(text, {
  words: [...AFFECT_FLAGS, ...MOB_FLAGS, ...OBJECT_FLAGS, ...ROOM_FLAGS],
  noun: 'flag',
  isLookup: true,
});

/** True unless it is given, so that `set_flag("glow")` sets. */
const onByDefault: Parameter<boolean> = { ...flag, read: (args) => args.remaining === 0 || flag.read(args) };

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
    run: ({ self }) => (self instanceof Character && self.cameFrom?.vnum) || null,
  }),
  method({
    name: 'value',
    params: { index: integer },
    returns: 'integer',
    doc: "One of an object's values as `.are` files number them, from 0, such as a wand's charges under 2. 0 for one that this game lacks.",
    whenGone: 0,
    needsNoRoom: true,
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
    run: (call) => company(call).map(handleOf),
  }),
  method({
    name: 'find',
    params: { who: someone },
    returns: 'mud.Character?',
    doc: 'Someone, if they are here.',
    run: (call, { who }) => present(call, who).map(handleOf)[0] ?? null,
  }),
  method({
    name: 'random_player',
    returns: 'mud.Character?',
    doc: 'One of the players here whom it can see.',
    run(call) {
      const player = call.world.dice.pick(
        company(call).filter((other) => other instanceof Player && sees(call, other)),
      );
      return player ? handleOf(player) : null;
    },
  }),
  method({
    name: 'can_see',
    params: { who: someone },
    returns: 'boolean',
    doc: 'Whether someone is here, and visible to it.',
    run: (call, { who }) => present(call, who).some((other) => sees(call, other)),
  }),
  method({
    name: 'is',
    params: { flag: anyFlag },
    returns: 'boolean',
    doc: 'Whether it has a flag or an affect, such as "sentinel", "flying", "glow" or "dark".',
    needsNoRoom: true,
    run: ({ self }, { flag }) => hasFlag(self, flag),
  }),
  method({
    name: 'set_flag',
    params: { flag: oneOf([...MOB_FLAGS, ...OBJECT_FLAGS]), on: onByDefault },
    doc: 'Sets a flag of this one mob or object or, given false, clears it.',
    needsNoRoom: true,
    run(call, { flag: name, on }) {
      const { self } = call;
      const ofMob = MOB_FLAGS.find((each) => each === name);
      const ofObject = OBJECT_FLAGS.find((each) => each === name);
      if (self instanceof Mob && ofMob) act.changeMobFlag(call, self, ofMob, on);
      else if (self instanceof Item && ofObject) act.changeItemFlag(call, self, ofObject, on);
      else raise(`it cannot have the flag '${name}'`);
    },
  }),
];
