/** What can be done to characters. None of it harms, commands or promotes an immortal. */
import { attack, hurt } from '../../../rules/combat/attack.ts';
import { die } from '../../../rules/combat/death.ts';
import { leaveFight } from '../../../rules/combat/fighting.ts';
import { gainExperience, experienceForLevel } from '../../../rules/experience.ts';
import { castFreely, findAbility } from '../../../rules/magic/casting.ts';
import { narrate } from '../../../rules/narration.ts';
import { attempt } from '../../../rules/refusal.ts';
import { replenish } from '../../../rules/regeneration.ts';
import { proficiency } from '../../../rules/skills/proficiency.ts';
import { Character } from '../../../world/character.ts';
import { PULSES } from '../../../world/clock.ts';
import { Mob } from '../../../world/mob.ts';
import { isImmortal, Player } from '../../../world/player.ts';
import { LEVEL } from '../../../content/vocabulary.ts';
import { actOn, command } from '../../smaug/acting.ts';
import { WORK_PER_SPELL } from '../../library/combat.ts';
import type { Parameter } from '../../door/declare.ts';
import { callback, integer, text } from '../../door/parameters.ts';
import { LuaFunction } from '../../../vm/index.ts';
import { type Deed, method } from './declare.ts';
import { anywhere, callWith, present, type Target, target } from './targets.ts';

const MOST_ROUNDS_HELD = 30;

const order: Parameter<string | LuaFunction> = {
  type: 'string|fun(self: mud.Character)',
  read: (args) => (args.peek() instanceof LuaFunction ? callback : text).read(args),
};

function eachMortal(deed: Deed, who: Target, action: (character: Character) => void): void {
  for (const character of present(deed, who)) {
    if (isImmortal(character) || character.room !== deed.room) continue;
    actOn(deed, character);
    action(character);
  }
}

const culprit = ({ self }: Deed, victim: Character) =>
  self instanceof Character && self !== victim ? self : undefined;

export const people = [
  method({
    name: 'force',
    params: { who: target, order },
    doc: 'Makes someone here run a command. Given a function instead, calls it with each mob that is meant.',
    run: (deed, { who, order }) =>
      eachMortal(deed, who, (character) => {
        if (typeof order === 'string') command(deed, character, order);
        else if (character instanceof Mob) callWith(deed, order, character);
      }),
  }),
  method({
    name: 'attack',
    params: { who: target },
    doc: 'Starts a fight with someone here, unless it is fighting already.',
    run: (deed, { who }) =>
      eachMortal(deed, who, (victim) =>
        deed.embodied((body) => !body.opponent && attempt(body, () => attack(body, victim))),
      ),
  }),
  method({
    name: 'hate',
    params: { who: target },
    doc: 'Makes a mob attack a player on sight for a while, as if the player had wounded it.',
    run(deed, { who }) {
      const { self: mob, world } = deed;
      const [enemy] = anywhere(deed, who);
      if (!(mob instanceof Mob && enemy instanceof Player)) return;
      actOn(deed, mob);
      world.events.emit('provoked', { mob, enemy });
    },
  }),
  method({
    name: 'hold',
    params: { who: target, rounds: integer },
    doc: `Makes the commands of someone here wait for some rounds of a fight, ${MOST_ROUNDS_HELD} at most.`,
    run(deed, { who, rounds }) {
      const until = deed.world.clock.pulse + Math.min(rounds, MOST_ROUNDS_HELD) * PULSES.round;
      eachMortal(deed, who, (victim) => (victim.busyUntil = Math.max(victim.busyUntil, until)));
    },
  }),
  method({
    name: 'teach',
    params: { who: target, ability: text, percent: integer },
    doc: 'Raises a skill or spell that a player here already knows to a percentage, free.',
    run(deed, { who, ability, percent }) {
      const { skills, spells } = deed.world.rulebook;
      eachMortal(deed, who, (player) => {
        const name = findAbility(player, [...skills, ...spells], ability)?.name;
        const known = name ? proficiency(player, name) : 0;
        if (name && known > 0 && player instanceof Player)
          player.profile.skills[name] = Math.max(known, Math.min(100, percent));
      });
    },
  }),
  method({
    name: 'cast',
    params: { spell: text, who: { ...target, optional: true } },
    doc: 'Casts any spell at its own level, free and without fail: on `who`, or else on its opponent or itself.',
    run(deed, { spell, who }) {
      const { name } =
        findAbility(deed.body, deed.world.rulebook.spells, spell) ?? deed.missing(`spell '${spell}'`) ?? {};
      const [victim] = present(deed, who);
      if (!name || (who !== undefined && !victim)) return;
      deed.lua.charge(WORK_PER_SPELL);
      deed.embodied((actor) => {
        actOn(deed, actor);
        narrate({ actor, text: name }, { room: '$n casts $t.' });
        attempt(actor, () => castFreely(actor, name, actor.level, { victim }));
      });
    },
  }),
  method({
    name: 'damage',
    params: { who: target, amount: integer },
    doc: 'Takes hit points from someone here, silently and without starting a fight. It can kill.',
    run: (deed, { who, amount }) =>
      eachMortal(deed, who, (victim) => hurt(victim, Math.max(0, amount), culprit(deed, victim))),
  }),
  method({
    name: 'heal',
    params: { who: target, amount: integer },
    doc: 'Gives hit points back to someone here.',
    run(deed, { who, amount }) {
      for (const character of present(deed, who)) replenish(character, 'hit', Math.max(0, amount));
    },
  }),
  method({
    name: 'slay',
    params: { who: target },
    doc: 'Kills someone here outright.',
    run: (deed, { who }) => eachMortal(deed, who, (victim) => die(victim, culprit(deed, victim))),
  }),
  method({
    name: 'pacify',
    params: { who: target },
    doc: 'Ends the fight of someone here.',
    run: (deed, { who }) => present(deed, who).forEach(leaveFight),
  }),
  method({
    name: 'reward',
    params: { who: target, experience: integer },
    doc: 'Gives experience to a player here, or takes it.',
    run: (deed, { who, experience }) =>
      eachMortal(deed, who, (player) => player instanceof Player && gainExperience(player, experience)),
  }),
  method({
    name: 'advance',
    params: { who: target },
    doc: `Raises a player here by one level, up to ${LEVEL.avatar}.`,
    run: (deed, { who }) =>
      eachMortal(deed, who, (player) => {
        if (player instanceof Player && player.level < LEVEL.avatar)
          gainExperience(
            player,
            Math.max(0, experienceForLevel(player.level + 1) - player.profile.experience),
          );
      }),
  }),
];
