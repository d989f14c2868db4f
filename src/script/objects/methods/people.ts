/** What can be done to characters. None of it harms, commands or promotes an immortal. */

import { LEVEL } from '../../../content/vocabulary.ts';
import { MOST_ROUNDS_HELD } from '../../../rules/adjustments.ts';
import { findAbility } from '../../../rules/magic/casting.ts';
import { LuaFunction } from '../../../vm/index.ts';
import { Character } from '../../../world/character.ts';
import { Mob } from '../../../world/mob.ts';
import { isImmortal, Player } from '../../../world/player.ts';
import * as act from '../../door/actions.ts';
import type { Parameter } from '../../door/declare.ts';
import { expecting } from '../../door/expectations.ts';
import { BLOW, callback, integer, text } from '../../door/parameters.ts';
import { method, type MethodCall } from './declare.ts';
import { anywhere, present, someone, type Someone } from './targets.ts';

const order: Parameter<string | LuaFunction> = {
  type: 'string|fun(self: mud.Character)',
  read: (args) => (args.peek() instanceof LuaFunction ? callback : text).read(args),
};

/** Each is looked at when its turn comes, since what is done to one can move the next. */
function eachMortal(call: MethodCall, who: Someone, deal: (character: Character) => unknown): void {
  for (const character of present(call, who))
    if (!isImmortal(character) && character.room === call.room) deal(character);
}

const eachPlayer = (call: MethodCall, who: Someone, deal: (player: Player) => unknown) =>
  eachMortal(call, who, (one) => one instanceof Player && deal(one));

export const people = [
  method({
    name: 'force',
    params: { who: someone, order },
    doc: 'Makes someone here run a command. Given a function instead, calls it with each mob that is meant.',
    run: (call, { who, order }) =>
      eachMortal(call, who, (one) =>
        typeof order === 'string'
          ? act.runCommand(call, one, order)
          : one instanceof Mob && call.callWith(order, one),
      ),
  }),
  method({
    name: 'attack',
    params: { who: someone },
    doc: 'Starts a fight with someone here, unless it is fighting already.',
    run: (call, { who }) =>
      eachMortal(call, who, (victim) =>
        call.embodied((body) => !body.opponent && act.strike(call, victim, body)),
      ),
  }),
  method({
    name: 'hate',
    params: { who: someone },
    doc: 'Makes a mob attack a player on sight for a while, as if the player had wounded it.',
    run(call, { who }) {
      const [enemy] = anywhere(call, who);
      if (call.self instanceof Mob && enemy instanceof Player) act.hate(call, call.self, enemy);
    },
  }),
  method({
    name: 'hold',
    params: { who: someone, rounds: integer },
    doc: `Makes the commands of someone here wait for some rounds of a fight, ${MOST_ROUNDS_HELD} at most.`,
    run: (call, { who, rounds }) => eachMortal(call, who, (victim) => act.hold(call, victim, rounds)),
  }),
  method({
    name: 'teach',
    params: {
      who: someone,
      ability: expecting(text, { name: 'ability', abbreviated: true, isLookup: true }),
      percent: integer,
    },
    doc: 'Raises a skill or spell that a player here already knows to a percentage, free.',
    run: (call, { who, ability, percent }) =>
      eachPlayer(call, who, (player) => {
        const { skills, spells } = call.world.rulebook;
        const name = findAbility(player, [...skills, ...spells], ability)?.name;
        if (name) act.teach(call, player, name, percent);
      }),
  }),
  method({
    name: 'cast',
    params: {
      spell: expecting(text, { name: 'spell', abbreviated: true }),
      who: { ...someone, optional: true },
    },
    doc: 'Casts any spell at its own level, free and without fail: on `who`, or else on its opponent or itself.',
    run(call, { spell, who }) {
      const [victim] = present(call, who);
      call.embodied((body) => {
        const found =
          findAbility(body, call.world.rulebook.spells, spell) ?? call.missing(`spell '${spell}'`);
        if (found && (victim || who === undefined))
          act.cast(call, body, victim, found.name, body.level, { aloud: true });
      });
    },
  }),
  method({
    name: 'damage',
    params: { who: someone, amount: integer, ...BLOW },
    doc: "Takes hit points from someone here. It can kill. Alone, it is silent, starts no fight and is nobody's doing. With a `noun` it is an attack by `self`, as in `mud.damage`.",
    run: (call, { who, amount, noun, kind = 'magic' }) =>
      eachMortal(call, who, (victim) => {
        const harm = { amount: Math.max(0, amount), kinds: [kind] };
        if (noun === undefined) act.wound(call, victim, harm.amount);
        else call.embodied((body) => act.woundBy(call, victim, body, { ...harm, noun }));
      }),
  }),
  method({
    name: 'heal',
    params: { who: someone, amount: integer },
    doc: 'Gives hit points back to someone here.',
    run: (call, { who, amount }) =>
      present(call, who).forEach((one) => act.heal(call, one, Math.max(0, amount))),
  }),
  method({
    name: 'slay',
    params: { who: someone },
    doc: 'Kills someone here outright. If `self` is a character, the kill is its own.',
    run(call, { who }) {
      const { self } = call;
      eachMortal(call, who, (victim) =>
        act.slay(call, victim, self instanceof Character && self !== victim ? self : undefined),
      );
    },
  }),
  method({
    name: 'pacify',
    params: { who: someone },
    doc: 'Ends the fight of someone here.',
    run: (call, { who }) => present(call, who).forEach((one) => act.pacify(call, one)),
  }),
  method({
    name: 'reward',
    params: { who: someone, experience: integer },
    doc: 'Gives experience to a player here, or takes it.',
    run: (call, { who, experience }) =>
      eachPlayer(call, who, (player) => act.addExperience(call, player, experience)),
  }),
  method({
    name: 'advance',
    params: { who: someone },
    doc: `Raises a player here by one level, up to ${LEVEL.avatar}.`,
    run: (call, { who }) => eachPlayer(call, who, (player) => act.advance(call, player)),
  }),
];
