/** Names each mud program that needs something that this game lacks. */
import type { Problem } from '../../base/problem.ts';
import { WORLD_COMMANDS } from '../../commands/index.ts';
import { HABITUAL_COMMANDS } from '../../commands/player/habits.ts';
import type { LoadedArea } from '../../content/areas/loaded-area.ts';
import type { Need } from '../../content/areas/translated-script.ts';
import { type Rulebook, spellingsOf } from '../../content/rulebook.ts';
import { CHANNELS } from '../../rules/channels.ts';
import { profileSchema } from '../../world/profile.ts';

/** Mortals' commands that exist only once a game is running. A test holds this list to the game's. */
const SERVICE_COMMANDS =
  `save quit password delete claim return channels history replay credits note notes mail news
  motd whois finger wizlist bug idea typo task whereis`.split(/\s+/);

/** Each word of what was typed begins the same word of the name. */
function abbreviates(typed: string, name: string): boolean {
  const words = name.split(' ');
  return typed.split(' ').every((word, index) => words[index]?.startsWith(word));
}

function provider({ skills, spells }: Rulebook, socials: Set<string>): (need: Need) => boolean {
  const forMortals = [...WORLD_COMMANDS, ...HABITUAL_COMMANDS, ...CHANNELS].filter(({ trust }) => !trust);
  const commands = [...forMortals.map(({ name }) => name), ...SERVICE_COMMANDS, ...socials, ...skills.keys()];
  const aliases = new Set([...forMortals, ...skills.values()].flatMap(({ aliases = [] }) => aliases));
  const spellings = spellingsOf(spells);
  return ({ kind, name }) => {
    if (kind === 'command') return aliases.has(name) || commands.some((command) => command.startsWith(name));
    if (kind === 'spell') return spellings.some((spelling) => abbreviates(name, spelling));
    if (kind === 'option') return Object.keys(profileSchema.shape).some((option) => option.startsWith(name));
    return kind === 'social' && socials.has(name);
  };
}

/** One warning for each such program. Files are named as within the folder of areas. */
export function unmetNeeds(areas: readonly LoadedArea[], rulebook: Rulebook): Problem[] {
  const ownSocials = areas.flatMap(({ data }) => Object.keys(data.socials));
  const isMet = provider(rulebook, new Set([...rulebook.socials.keys(), ...ownSocials]));
  return areas
    .flatMap(({ programNeeds = [] }) => programNeeds)
    .flatMap(({ title, file, needs }): Problem[] => {
      const unmet = needs.filter((need) => !isMet(need));
      const names = new Set(
        unmet.map(({ kind, name }) => (kind === 'feature' ? name : `the ${kind} "${name}"`)),
      );
      const message = `${title} needs what this game lacks: ${[...names].join(', ')}`;
      return unmet[0] ? [{ severity: 'warning', file, line: unmet[0].line, message }] : [];
    });
}
