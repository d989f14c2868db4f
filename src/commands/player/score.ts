import { experienceToNextLevel } from '../../rules/experience.ts';
import { rulesOf } from '../../rules/families/index.ts';
import { nameSeenBy } from '../../rules/narration.ts';
import { enemyHealth } from '../../rules/prompt-codes.ts';
import { formatDuration } from '../../text/layout.ts';
import { counted } from '../../text/words.ts';
import { totalWeight } from '../../world/item.ts';
import type { Player } from '../../world/player.ts';
import { ATTRIBUTES, LEVEL, outlook } from '../../content/vocabulary.ts';
import { type Command, forPlayers } from '../command.ts';

export function titledName({ name, profile }: Player): string {
  return profile.title ? `${name} ${profile.title}&D` : name;
}

function progress(player: Player): string {
  const { level, profile } = player;
  const next =
    level < LEVEL.avatar ? `, and need ${experienceToNextLevel(player)} more for level ${level + 1}` : '';
  return `You have ${profile.experience} experience${next}.`;
}

const purse = ({ gold }: Player) => `You have ${counted(gold, 'gold coin')}.`;

function score(player: Player): string {
  const { level, sex, hit, mana, move, alignment, position, profile, world } = player;
  const stat = player.stat.bind(player);
  const played = formatDuration(player.playedMs);
  const states = [
    player.opponent ? 'fighting' : position,
    profile.fed === 0 && 'hungry',
    profile.watered === 0 && 'thirsty',
    profile.silenced && 'silenced',
  ];
  const lines = [
    `&W${titledName(player)}&D`,
    `Level ${level} ${profile.race} ${profile.class}, ${sex}${player.trust > level ? `, trust ${player.trust}` : ''}.`,
    `Hit points ${hit}/${stat('max_hit')}, mana ${mana}/${stat('max_mana')}, movement ${move}/${stat('max_move')}.`,
    `Attributes: ${ATTRIBUTES.map((attribute) => `${attribute} ${stat(attribute)}`).join(', ')}.`,
    `Armor ${rulesOf(player).armorClass(player)}, hitroll ${rulesOf(player).hitBonus(player)}, damroll ${rulesOf(player).damageBonus(player)}, saves ${stat('saves')}.`,
    `You have ${counted(profile.practices, 'practice')}${profile.wimpy ? `, and flee at ${profile.wimpy} hit points` : ''}.`,
    progress(player),
    `${purse(player)} You carry ${counted(player.items.length, 'item')}, weighing ${totalWeight(player.items)}.`,
    `Alignment ${alignment} (${outlook(alignment)}). ${counted(profile.kills, 'kill')} and ${counted(profile.deaths, 'death')} in ${played} of play.`,
    `You are ${states.filter(Boolean).join(', ')}.`,
  ];
  world.events.emit('scoring', { player, lines });
  return lines.join('\n');
}

function report(name: string, help: string, write: (player: Player) => string): Command {
  return forPlayers({
    name,
    category: 'character',
    help,
    position: 'sleeping',
    run: ({ actor }) => actor.send(write(actor)),
  });
}

/** One figure each, for those who must listen to every word. */
const SHORT_ANSWERS: [names: string[], help: string, answer: (player: Player) => string][] = [
  [['hp'], 'your hit points', (self) => `${self.hit} of ${self.stat('max_hit')} hit points.`],
  [['mp', 'mana'], 'your mana', (self) => `${self.mana} of ${self.stat('max_mana')} mana.`],
  [['mv', 'moves'], 'your movement', (self) => `${self.move} of ${self.stat('max_move')} movement.`],
  [['xp', 'exp'], 'your experience', ({ profile }) => `${profile.experience} experience.`],
  [
    ['tnl'],
    'the experience that you need for the next level',
    (self) =>
      self.level < LEVEL.avatar
        ? `${experienceToNextLevel(self)} to level ${self.level + 1}.`
        : 'Experience can take you no higher.',
  ],
  [
    ['enemy'],
    "your enemy's health",
    (self) =>
      self.opponent ? `${enemyHealth(self)}, ${nameSeenBy(self, self.opponent)}.` : 'You are not fighting.',
  ],
];

export const scoreCommands = [
  report('score', 'See all about your character.', score),
  report('gold', 'Count your coins.', purse),
  report(
    'level',
    'See how far you are from the next level.',
    (player) => `You are level ${player.level}. ${progress(player)}`,
  ),
  report('worth', 'See your gold and your experience.', (player) => `${purse(player)}\n${progress(player)}`),
  ...SHORT_ANSWERS.map(([[name = '', ...aliases], what, answer]) => ({
    ...report(name, `Hear ${what}, and nothing else.`, answer),
    aliases,
    inFull: true,
  })),
];
