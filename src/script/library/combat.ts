import { z } from 'zod';
import { attack, hurt, inflict, inReach } from '../../rules/combat/attack.ts';
import { protectionOf } from '../../rules/combat/protection.ts';
import { follow, stopFollowing } from '../../rules/groups/following.ts';
import { addAffect, removeAffects } from '../../rules/magic/affects.ts';
import { castFreely, spellCalled } from '../../rules/magic/casting.ts';
import { attempt } from '../../rules/refusal.ts';
import { proficiency } from '../../rules/skills/proficiency.ts';
import { didYouMean } from '../../text/suggest.ts';
import { isImmortal } from '../../world/player.ts';
import { AFFECT_FLAGS, DAMAGE_KINDS, LEVEL, STATS } from '../../content/vocabulary.ts';
import { actOn } from '../smaug/acting.ts';
import { declare, raise, type Topic } from '../door/declare.ts';
import { oneOf, optional, record, refine, text, within } from '../door/parameters.ts';
import { requiredTarget, who } from '../smaug/targets.ts';

const LARGEST_AMOUNT = 1_000_000;
const MOST_AFFECTS = 100;
export const WORK_PER_SPELL = 5000;

const amount = z.int().min(-LARGEST_AMOUNT).max(LARGEST_AMOUNT);
const affect = record(
  'mud.Affect',
  z.strictObject({
    name: z.string().min(1).max(60),
    ticks: z.int().min(1).max(LARGEST_AMOUNT),
    level: z.int().min(1).max(LEVEL.maximum).default(1),
    modifiers: z.partialRecord(z.enum(STATS), amount).optional(),
    flags: z
      .array(z.enum(AFFECT_FLAGS).exclude(['charm']))
      .max(AFFECT_FLAGS.length)
      .optional(),
  }),
);
/** One who died before being placed at login would leave a corpse that nobody could reach. */
const placedTarget = refine(requiredTarget, (found, { call }) =>
  found.room === call.world.nowhere ? raise(`${found.name} is in no room yet`) : found,
);
const lowerCase = refine(text, (given) => given.toLowerCase());

export const combat: Topic = {
  title: 'Fighting and magic',
  functions: [
    declare({
      name: 'attack',
      params: { who: placedTarget },
      returns: 'boolean',
      doc: 'Makes the character attack someone in its room. If the rules forbid that, it is told why and the result is false.',
      run(call, { who }) {
        const { me } = call;
        actOn(call, who);
        return inReach(me, who) && attempt(me, () => attack(me, who));
      },
    }),
    declare({
      name: 'damage',
      params: {
        who: placedTarget,
        amount: within(0, LARGEST_AMOUNT),
        noun: optional(text),
        kind: optional(oneOf(DAMAGE_KINDS)),
      },
      returns: 'integer',
      doc: 'Wounds someone, perhaps to death, and returns by how much. Alone, it is silent and nobody\'s doing. With a `noun`, such as "frost", it is the character\'s attack: all are told, wards count, a fight starts, and those whom the character may not attack are spared.',
      run(call, { who, amount, noun, kind = 'magic' }) {
        actOn(call, who);
        if (call.script.subject.kind === 'area' && isImmortal(who)) return 0;
        if (noun === undefined) {
          hurt(who, amount);
          return amount;
        }
        const { me } = call;
        call.lua.chargeOutput(noun.length);
        if (!inReach(me, who) || protectionOf(who, me)) return 0;
        return inflict(me, who, { amount, noun, kinds: [kind] });
      },
    }),
    declare({
      name: 'cast',
      params: { spell: lowerCase, level: within(1, LEVEL.maximum), who: optional(placedTarget) },
      returns: 'boolean',
      doc: 'Makes the character cast a spell, known or not, for nothing and without fail. If the rules forbid that, it is told why and the result is false.',
      run(call, { spell, level, who }) {
        const { me, world } = call;
        if (me.room === world.nowhere) raise(`${me.name} is in no room yet`);
        if (!spellCalled(me, spell))
          raise(`there is no spell '${spell}'.${didYouMean(spell, world.rulebook.spells.keys())}`);
        call.lua.charge(WORK_PER_SPELL);
        actOn(call, who ?? me);
        return attempt(me, () => castFreely(me, spell, level, { victim: who }));
      },
    }),
    declare({
      name: 'proficiency',
      params: { name: lowerCase, who },
      returns: 'integer?',
      doc: 'How well someone knows a skill or a spell, from 0 to 100.',
      run: (_call, { name, who }) => who && proficiency(who, name),
    }),
    declare({
      name: 'affects',
      params: { who },
      returns: 'mud.Affect[]?',
      doc: 'The spells and other passing effects upon someone.',
      run: (_call, { who }) =>
        who?.affects.map(({ source, ticks, level, modifiers, affects }) => ({
          name: source,
          ticks,
          level,
          modifiers,
          flags: affects,
        })),
    }),
    declare({
      name: 'affected',
      params: { name: lowerCase, who },
      returns: 'boolean?',
      doc: 'Whether someone has an effect of that name, or a flag such as `"flying"` from any source.',
      run: (_call, { name, who }) =>
        who &&
        (who.affects.some(({ source }) => source === name) ||
          AFFECT_FLAGS.some((flag) => flag === name && who.affectedBy(flag))),
    }),
    declare({
      name: 'add_affect',
      params: { who: requiredTarget, affect },
      doc: 'Puts an effect on someone, in place of any of that name: `{ name = "vigour", ticks = 5, modifiers = { str = 2 }, flags = { "haste" } }`.',
      run(call, { who, affect: { name, flags, ...rest } }) {
        const source = name.toLowerCase();
        if (who.affects.length >= MOST_AFFECTS && !who.affects.some((other) => other.source === source))
          raise(`${who.name} already has ${MOST_AFFECTS} effects`);
        actOn(call, who);
        addAffect(who, { ...rest, source, affects: flags });
      },
    }),
    declare({
      name: 'remove_affect',
      params: { who: requiredTarget, name: lowerCase },
      returns: 'boolean',
      doc: 'Ends an effect, and returns whether there was one.',
      run(call, { who, name }) {
        actOn(call, who);
        return removeAffects(who, ({ source }) => source === name);
      },
    }),
    declare({
      name: 'follow',
      params: { who: requiredTarget, master: optional(requiredTarget) },
      returns: 'boolean',
      doc: 'Makes someone follow a master or, with none, stop following. False if they already do, or would go in a circle.',
      run(call, { who, master }) {
        actOn(call, who);
        return attempt(who, () => (master ? follow(who, master) : stopFollowing(who)));
      },
    }),
  ],
};
