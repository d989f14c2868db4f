import { AFFECT_FLAGS } from '../../content/vocabulary.ts';
import { endAffects } from '../../rules/magic/affects.ts';
import { findAbility, perform, spellCalled } from '../../rules/magic/casting.ts';
import { brandish, quaff, recite, requireHeld, zap } from '../../rules/magic/devices.ts';
import { describeInfluence } from '../../rules/magic/divination.ts';
import { buyHealing, healingOnOffer } from '../../rules/magic/healers.ts';
import type { Aim } from '../../rules/magic/targeting.ts';
import { refuse } from '../../rules/refusal.ts';
import { describeCooldowns } from '../../rules/skills/cooldowns.ts';
import { likelySlip } from '../../text/suggest.ts';
import { counted, splitWord, splitWords } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Item } from '../../world/item.ts';
import type { Command } from '../command.ts';
import { leadingName } from '../names.ts';
import { requireCarried } from '../targets.ts';
import { aimAbility, carriesWords } from './aiming.ts';

const MOST_WORDS_IN_A_NAME = 4;

/** The name need not be quoted: it is as many words as still name a spell. */
function readSpell(actor: Character, text: string) {
  const words = splitWords(text);
  const longest = Math.min(words.length, /^['"]/.test(text) ? 1 : MOST_WORDS_IN_A_NAME);
  for (let length = longest; length > 0; length--) {
    const spell = findAbility(actor, actor.world.rulebook.spells, words.slice(0, length).join(' '));
    if (spell) return { spell, rest: words.slice(0, length).reduce((left) => splitWord(left)[1], text) };
  }
  return undefined;
}

function refuseSpell({ world }: Character, name: string): never {
  const meant = likelySlip(name, world.rulebook.spells.keys());
  refuse(`There is no such spell.${meant ? ` Did you mean "${meant}"?` : ''}`);
}

function cast(actor: Character, text: string): void {
  const name = splitWord(text)[0] || refuse('Cast what? Type "slist" to see your spells.');
  const { spell, rest } = readSpell(actor, text) ?? refuseSpell(actor, name);
  perform(actor, spell, aimAbility(actor, rest, spell.ability));
}

function aimDevice(actor: Character, item: Item, text: string): Aim {
  const [spell] = (item.data.spells ?? []).flatMap((name) => spellCalled(actor, name) ?? []);
  return aimAbility(actor, text, spell?.ability);
}

function listAffects(actor: Character): string[] {
  const timed = actor.affects.map((affect) => {
    const effects = describeInfluence(affect).join(', ');
    const time = Number.isFinite(affect.ticks) ? `for ${counted(affect.ticks, 'hour')}` : 'for good';
    return `  &W${affect.source}&D${effects && ` (${effects})`} ${time}`;
  });
  const affects = AFFECT_FLAGS.filter(
    (flag) => actor.affectedBy(flag) && !actor.affects.some((affect) => affect.affects?.includes(flag)),
  );
  const lasting = describeInfluence({ affects }).map((name) => `  &W${name}&D by nature or equipment`);
  return [...timed, ...lasting];
}

export const magicCommands: Command[] = [
  {
    name: 'cast',
    verbatim(actor, text) {
      const ability = readSpell(actor, text)?.spell.ability;
      return !ability || carriesWords(ability);
    },
    category: 'magic',
    usage: ['SPELL [TARGET]'],
    help: 'Cast a spell. With no target, a harmful one strikes your opponent and a helpful one falls on you.',
    position: 'standing',
    run: ({ actor, text }) => cast(actor, text),
  },
  {
    name: 'quaff',
    category: 'magic',
    usage: ['POTION'],
    help: 'Drink a potion.',
    run: ({ actor, text }) => quaff(actor, requireCarried(actor, text, 'Quaff what?')),
  },
  {
    name: 'recite',
    category: 'magic',
    usage: ['SCROLL [TARGET]'],
    help: 'Read a scroll aloud, casting its spells and using it up.',
    run({ actor, text }) {
      const [word, rest] = leadingName(actor.inventory, text) ?? splitWord(text);
      const scroll = requireCarried(actor, word, 'Recite what?');
      recite(actor, scroll, aimDevice(actor, scroll, rest));
    },
  },
  {
    name: 'zap',
    category: 'magic',
    usage: ['[TARGET]'],
    help: 'Use a charge of the wand that you hold.',
    run({ actor, text }) {
      const wand = requireHeld(actor, 'wand');
      zap(actor, wand, aimDevice(actor, wand, text));
    },
  },
  {
    name: 'brandish',
    category: 'magic',
    help: 'Use a charge of the staff that you hold, on all of your enemies or all of your group.',
    run: ({ actor }) => brandish(actor, requireHeld(actor, 'staff')),
  },
  {
    name: 'affected',
    aliases: ['affects'],
    category: 'magic',
    help: 'List the spells and other influences upon you. An hour of game time is about a minute.',
    position: 'sleeping',
    run({ actor }) {
      const lines = listAffects(actor);
      actor.send(lines.length > 0 ? ['You are affected by:', ...lines].join('\n') : 'Nothing affects you.');
      const waits = describeCooldowns(actor);
      if (waits.length > 0) actor.send(['Cooling down:', ...waits].join('\n'));
    },
  },
  {
    name: 'visible',
    category: 'magic',
    help: 'Stop being invisible, hiding and sneaking.',
    position: 'sleeping',
    run({ actor }) {
      const changed = endAffects(actor, ['invisible', 'hide', 'sneak']);
      if (actor.affectedBy('invisible')) actor.send('Your nature or equipment keeps you invisible.');
      else if (!changed) actor.send('You are already in plain sight.');
    },
  },
  {
    name: 'heal',
    category: 'shops',
    usage: ['', 'SPELL'],
    help: 'List the spells that a healer sells, or pay for one.',
    peaceful: true,
    run({ actor, text }) {
      if (text !== '') return buyHealing(actor, splitWords(text).join(' '));
      const lines = healingOnOffer(actor).map(({ name, price }) => `${String(price).padStart(6)}  ${name}`);
      actor.send(['&W Price  Spell&D', ...lines].join('\n'));
    },
  },
];
