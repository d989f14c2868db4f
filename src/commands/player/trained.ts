/** Commands that a game has only if it has the skills for them. */
import type { Rulebook } from '../../content/rulebook.ts';
import { slotsFor, wearItem } from '../../rules/items/equipment.ts';
import { perform } from '../../rules/magic/casting.ts';
import { refuse } from '../../rules/refusal.ts';
import { proficiency, requireKnown } from '../../rules/skills/proficiency.ts';
import { dismount } from '../../rules/skills/riding.ts';
import { speak } from '../../rules/skills/tongues.ts';
import { completeWord } from '../../text/words.ts';
import { type Command, forPlayers } from '../command.ts';
import { requireCarried } from '../targets.ts';

type Skills = Rulebook['skills'];

function styleCommand(styles: Skills): Command {
  const names = [...styles.keys()];
  return forPlayers({
    name: 'style',
    category: 'combat',
    usage: ['', 'STYLE'],
    help: `See or change how boldly you fight: ${names.join(', ')}.`,
    run({ actor, text }) {
      const { stance } = actor.profile;
      if (text === '')
        return actor.send(`You fight in ${stance ?? 'no special style'}. There are: ${names.join(', ')}.`);
      const name = completeWord(text, names) ?? '';
      const ability = styles.get(name) ?? refuse(`Choose one of: ${names.join(', ')}.`);
      perform(actor, { name, ability }, {});
    },
  });
}

function speakCommand(languages: string[]): Command {
  return forPlayers({
    name: 'speak',
    verbatim: false,
    aliases: ['languages'],
    category: 'communication',
    usage: ['', 'LANGUAGE'],
    help: 'List your languages, or choose the one in which you say, whisper and tell. "practice" teaches more.',
    position: 'sleeping',
    run({ actor, text }) {
      if (text !== '')
        return speak(actor, completeWord(text, languages) ?? refuse('There is no such language.'));
      const known = languages.filter((name) => proficiency(actor, name) > 0);
      const list = known.map((name) => `${name} ${proficiency(actor, name)}%`).join(', ');
      actor.send(
        `You are speaking ${actor.profile.language ?? 'so that all understand'}. You know: ${list || 'no other language'}.`,
      );
    },
  });
}

const dismountCommand: Command = {
  name: 'dismount',
  category: 'movement',
  help: 'Get down from what you are riding.',
  run: ({ actor }) => dismount(actor),
};

const dualCommand: Command = {
  name: 'dual',
  category: 'items',
  usage: ['WEAPON'],
  help: 'Wield a second weapon.',
  run({ actor, text }) {
    requireKnown(actor, 'dual wield');
    const item = requireCarried(actor, text, 'Wield what as a second weapon?');
    if (!slotsFor(item).includes('wield')) refuse(`You cannot wield ${item.name}.`);
    if (!actor.worn('wield')) refuse('Wield a first weapon first.');
    if (actor.worn('shield') ?? actor.worn('hold')) refuse('Your other hand is full.');
    wearItem(actor, item, 'dual_wield');
  },
};

export function trainedCommands(skills: Skills): Command[] {
  const having = (effect: string): Skills =>
    new Map([...skills].filter(([, { effects }]) => effects.some((each) => each.do === effect)));
  const styles = having('stance');
  const languages = [...skills].flatMap(([name, { language }]) => (language ? name : []));
  return [
    ...(styles.size > 0 ? [styleCommand(styles)] : []),
    ...(languages.length > 0 ? [speakCommand(languages)] : []),
    ...(skills.has('dual wield') ? [dualCommand] : []),
    ...(having('mount').size > 0 ? [dismountCommand] : []),
  ];
}
