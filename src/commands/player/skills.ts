import type { Ability } from '../../content/abilities.ts';
import type { Rulebook } from '../../content/rulebook.ts';
import { ATTRIBUTES } from '../../content/vocabulary.ts';
import { clickable } from '../../rules/clickable.ts';
import { requireOpen } from '../../rules/items/carrying.ts';
import { findAbility, perform } from '../../rules/magic/casting.ts';
import { refuse } from '../../rules/refusal.ts';
import { canDetect, visibleItems } from '../../rules/sight.ts';
import { describeAbility, describeCooldowns } from '../../rules/skills/cooldowns.ts';
import { pickLock, search, stealGold, stealItem } from '../../rules/skills/cunning.ts';
import { manaCost } from '../../rules/skills/exertion.ts';
import {
  curriculum,
  PRACTICES_TO_TRAIN,
  practise,
  proficiency,
  requireKnown,
  train,
} from '../../rules/skills/proficiency.ts';
import { scan, track } from '../../rules/skills/scouting.ts';
import { completeWord, counted, splitWords } from '../../text/words.ts';
import type { Player } from '../../world/player.ts';
import type { CommandSource } from '../command-table.ts';
import { type Command, forPlayers } from '../command.ts';
import { pick, select, splitNames } from '../names.ts';
import { company, findCharacter, findExit, findItemNearby, requireCharacter } from '../targets.ts';
import { aimAbility, carriesWords } from './aiming.ts';
import { trainedCommands } from './trained.ts';

/** One command for each skill that has effects or is unfinished. */
export function skillsAsCommands({ skills, socials }: Rulebook): CommandSource {
  const commands = new Map(trainedCommands(skills).map((command) => [command.name, command]));
  const rivalsOfSocials = new Map<string, string>();
  for (const [name, ability] of skills) {
    if (ability.effects.length === 0 && !ability.unfinished) continue;
    const [word = name, ...aliases] = [name, ...ability.aliases].map((words) => words.replaceAll(' ', ''));
    const command: Command = {
      name: word,
      aliases,
      category: 'combat',
      usage: ['self', 'group', 'everyone', 'enemies'].includes(ability.target) ? undefined : ['[TARGET]'],
      help: describeAbility(ability),
      verbatim: carriesWords(ability),
      position: 'standing',
      run: ({ actor, text }) => perform(actor, { name, ability }, aimAbility(actor, text, ability)),
    };
    for (const spelling of [word, ...aliases]) commands.set(spelling, command);
    if (socials.has(word)) rivalsOfSocials.set(word, name);
  }
  // To one who does not know the skill, "punch" is the social.
  return (actor, word = '') => {
    const skill = rivalsOfSocials.get(word);
    return skill && proficiency(actor, skill) === 0 ? undefined : commands;
  };
}

function abilities({ world }: Player): Map<string, Ability> {
  return new Map([...world.rulebook.skills, ...world.rulebook.spells]);
}

function requireAbility(player: Player, text: string) {
  return (
    findAbility(player, abilities(player), splitWords(text).join(' ')) ??
    refuse('There is no such skill or spell.')
  );
}

function abilityTable(player: Player, upToLevel: number, only?: 'skills' | 'spells'): string {
  const all = only ? player.world.rulebook[only] : abilities(player);
  const heading = { skills: 'Skill', spells: 'Spell', both: 'Skill or spell' }[only ?? 'both'];
  const width = Math.max(20, ...[...curriculum(player).keys()].map((name) => name.length));
  const rows = [...curriculum(player)]
    .filter(([name, level]) => level <= upToLevel && all.has(name))
    .sort(([, a], [, b]) => a - b)
    .map(([name, level]) => {
      const known = proficiency(player, name);
      const ability = all.get(name);
      const cells = [
        (ability && manaCost(player, name, ability)) || '',
        known || level <= player.level ? `${known}%` : '',
      ].map((cell) => String(cell).padStart(6));
      const note = ability?.unfinished ? '  (does not work yet)' : '';
      const command = `${upToLevel === Infinity ? 'help' : 'practice'} ${name}`;
      const label = clickable(player, { command }, name) + ' '.repeat(width - name.length);
      return `${String(level).padStart(5)}  ${label}${cells.join('')}${note}`.trimEnd();
    });
  if (only && rows.length === 0) return `Your class learns no ${only}.`;
  return [`&WLevel  ${heading.padEnd(width)}  Mana Known&D`, ...rows].join('\n');
}

function practicesLeft({ profile }: Player): string {
  return `You have ${counted(profile.practices, 'practice')} to spend.`;
}

const learningCommands: Command<Player>[] = [
  {
    name: 'practice',
    aliases: ['practise'],
    category: 'character',
    usage: ['', 'SKILL'],
    help: 'List what you know, or improve a skill or spell with a trainer. Past a point, only use teaches.',
    peaceful: true,
    run({ actor, text }) {
      if (text === '') actor.send(`${abilityTable(actor, actor.level)}\n${practicesLeft(actor)}`);
      else practise(actor, requireAbility(actor, text).name);
    },
  },
  {
    name: 'train',
    category: 'character',
    usage: ['ATTRIBUTE'],
    help: `Raise an attribute by one with a trainer, for ${PRACTICES_TO_TRAIN} practices.`,
    peaceful: true,
    run({ actor, text }) {
      const attribute = completeWord(text.slice(0, 3).replace(/^luc$/i, 'lck'), ATTRIBUTES);
      train(actor, attribute ?? refuse(`Train one of: ${ATTRIBUTES.join(', ')}. ${practicesLeft(actor)}`));
    },
  },
  {
    name: 'slist',
    category: 'character',
    help: 'List the skills and spells of your class by level. "help" tells what each one does.',
    position: 'sleeping',
    run: ({ actor }) => actor.send(abilityTable(actor, Infinity)),
  },
  ...(['skills', 'spells'] as const).map((name): Command<Player> => ({
    name,
    category: 'character',
    help: `List the ${name} of your class by level. "help" tells what each one does.`,
    position: 'sleeping',
    run: ({ actor }) => actor.send(abilityTable(actor, Infinity, name)),
  })),
];

export const skillCommands: Command[] = [
  ...learningCommands.map(forPlayers),
  {
    name: 'cooldowns',
    category: 'character',
    help: 'List the skills and spells that you must wait to use again. The wait goes on while you are away.',
    position: 'sleeping',
    run: ({ actor }) =>
      actor.send(describeCooldowns(actor).join('\n') || 'All that you know is ready for use.'),
  },
  {
    name: 'pick',
    phrases: { 'up *': 'get', '* up': 'get' },
    category: 'movement',
    usage: ['DOOR', 'CONTAINER'],
    help: 'Open a lock without its key.',
    position: 'standing',
    run({ actor, text, interpreter }) {
      const exit = findExit(actor, text);
      const item = exit ? undefined : findItemNearby(actor, text);
      // One picks a flower, too.
      if (item?.holder === actor.room && !item.state.lid) return void interpreter.run(actor, `get ${text}`);
      if (!exit && /^up$/i.test(text)) refuse('Pick up what?');
      requireKnown(actor, 'pick');
      pickLock(actor, exit ?? item ?? refuse(text ? 'You see no such lock here.' : 'Pick which lock?'));
    },
  },
  {
    name: 'steal',
    category: 'combat',
    usage: ['gold [from] WHO', 'ITEM [from] WHO'],
    help: 'Take gold, or something carried but not worn. A mob that notices will attack.',
    position: 'standing',
    run({ actor, text }) {
      requireKnown(actor, 'steal');
      const [what, whom = ''] = splitNames(text, {
        seconds: company(actor),
        firsts: (owner = '') => [
          { keywords: 'gold coins' },
          ...(findCharacter(actor, owner)?.inventory ?? []),
        ],
      });
      const victim = requireCharacter(actor, whom, 'Steal what from whom?');
      if (/^(gold|(gold )?coins?)$/i.test(what)) return stealGold(actor, victim);
      stealItem(
        actor,
        victim,
        pick(visibleItems(actor, victim.inventory), what) ?? refuse('You cannot find that on them.'),
      );
    },
  },
  {
    name: 'search',
    category: 'information',
    usage: ['', 'CONTAINER'],
    help: 'Look for hidden exits and things. It may take more than one try.',
    position: 'standing',
    run({ actor, text }) {
      const container = findItemNearby(actor, text);
      if (container) requireOpen(container);
      search(actor, container);
    },
  },
  {
    name: 'scan',
    category: 'information',
    usage: ['', 'DIRECTION'],
    help: 'See who is in the rooms around you, up to three rooms away.',
    run({ actor, text }) {
      scan(
        actor,
        text === '' ? actor.room.exits : [findExit(actor, text) ?? refuse('You can see nothing that way.')],
      );
    },
  },
  {
    name: 'track',
    category: 'information',
    usage: ['WHO'],
    help: 'Find the way to someone in this area.',
    position: 'standing',
    run({ actor, text }) {
      requireKnown(actor, 'track');
      const { mobs, players } = actor.room.zone;
      const others = [...mobs, ...players].filter((other) => other !== actor && canDetect(actor, other));
      track(actor, select(others, `all.${text || refuse('Track whom?')}`));
    },
  },
];
