import * as z from 'zod';
import { AFFECT_FLAGS, LEVEL, STATS } from '../../content/vocabulary.ts';
import { spellCalled } from '../../rules/magic/casting.ts';
import { proficiency } from '../../rules/skills/proficiency.ts';
import { didYouMean } from '../../text/suggest.ts';
import * as act from '../door/actions.ts';
import { raise } from '../door/call.ts';
import { declare, type Topic } from '../door/declare.ts';
import { expecting } from '../door/expectations.ts';
import { BLOW, optional, record, refine, text, within } from '../door/parameters.ts';
import { requiredTarget, who } from '../smaug/targets.ts';

const LARGEST_AMOUNT = 1_000_000;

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
const placedTarget = refine(requiredTarget, (found, { call }) => call.placed(found));

const lowerCase = refine(text, (given) => given.toLowerCase());

export const combat: Topic = {
  title: 'Fighting and magic',
  functions: [
    declare({
      name: 'attack',
      params: { who: placedTarget },
      returns: 'boolean',
      doc: 'Makes the character attack someone in its room. If the rules forbid that, it is told why and the result is false.',
      run: (call, { who }) => act.strike(call, who, call.me) ?? false,
    }),
    declare({
      name: 'damage',
      params: { who: placedTarget, amount: within(0, LARGEST_AMOUNT), ...BLOW },
      returns: 'integer',
      doc: 'Wounds someone, perhaps to death, and returns by how much. Alone, it is silent and nobody\'s doing. With a `noun`, such as "frost", it is the character\'s attack: all are told, wards count, a fight starts, and those whom the character may not attack are spared.',
      run: (call, { who, amount, noun, kind = 'magic' }) =>
        (noun === undefined
          ? act.wound(call, who, amount)
          : act.woundBy(call, who, call.me, { amount, noun, kinds: [kind] })) ?? 0,
    }),
    declare({
      name: 'cast',
      params: {
        spell: expecting(lowerCase, { name: 'spell' }),
        level: within(1, LEVEL.maximum),
        who: optional(placedTarget),
      },
      returns: 'boolean',
      doc: 'Makes the character cast a spell, known or not, for nothing and without fail. If the rules forbid that, it is told why and the result is false.',
      run(call, { spell, level, who }) {
        const me = call.placed(call.me);
        if (!spellCalled(me, spell))
          raise(`there is no spell '${spell}'.${didYouMean(spell, call.world.rulebook.spells.keys())}`);
        return act.cast(call, me, who, spell, level);
      },
    }),
    declare({
      name: 'proficiency',
      params: { name: expecting(lowerCase, { name: 'ability', isLookup: true }), who },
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
      run: (call, { who, affect: { name, flags, ...rest } }) =>
        act.affect(call, who, { ...rest, source: name.toLowerCase(), affects: flags }),
    }),
    declare({
      name: 'remove_affect',
      params: { who: requiredTarget, name: lowerCase },
      returns: 'boolean',
      doc: 'Ends an effect, and returns whether there was one.',
      run: (call, { who, name }) => act.dispel(call, who, name),
    }),
    declare({
      name: 'follow',
      params: { who: requiredTarget, master: optional(requiredTarget) },
      returns: 'boolean',
      doc: 'Makes someone follow a master or, with none, stop following. False if they already do, or would go in a circle.',
      run: (call, { who, master }) => act.setMaster(call, who, master),
    }),
  ],
};
