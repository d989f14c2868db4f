import { refuse } from '../../rules/refusal.ts';
import { canDetect } from '../../rules/sight.ts';
import type { Roster } from '../../store/roster.ts';
import { abridgedTable, columns, formatDate } from '../../text/layout.ts';
import { sealed } from '../../text/markup.ts';
import { capitalise, counted, parseCount } from '../../text/words.ts';
import type { Area } from '../../world/area.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal, type Player, playerName } from '../../world/player.ts';
import type { Command } from '../command.ts';
import { matching } from '../names.ts';
import { findPlayer } from '../targets.ts';
import { titledName } from './score.ts';

const anyTime = { category: 'information', position: 'sleeping' } as const;

const LONGEST_TAG = 100;

/** What scripts add after a player's title. Each is kept to one short line, and its colours to itself. */
function addedTags(viewer: Character, player: Player): string {
  const tags: string[] = [];
  player.world.events.emit('listing', { viewer, player, tags });
  return tags.map((tag) => ` ${sealed(tag.slice(0, LONGEST_TAG).replace(/\p{Cc}+/gu, ' '))}&D`).join('');
}

function whoRow(viewer: Character, player: Player): string[] {
  const { level, profile, link, away } = player;
  const tags = [
    isImmortal(player) && ' &Y(staff)&D',
    profile.wizinvis > 0 && ` (invis ${profile.wizinvis})`,
    away !== undefined && ' (afk)',
    !link && ' (link-dead)',
  ];
  return [
    `&c${String(level).padStart(2)} ${profile.race} ${profile.class}&D`,
    titledName(player) + addedTags(viewer, player) + tags.filter(Boolean).join(''),
  ];
}

function whoFilter(text: string): (player: Player) => boolean {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const [lowest = 0, highest = Infinity] = words.flatMap((word) => parseCount(word) ?? []);
  const names = [...new Set(words)].filter((word) => parseCount(word) === undefined);
  const answersTo = (player: Player, word: string) =>
    [
      player.name.toLowerCase(),
      player.profile.class,
      player.profile.race,
      ...(isImmortal(player) ? ['staff', 'immortal'] : []),
    ].some((name) => name.startsWith(word));
  return (player) =>
    player.level >= lowest && player.level <= highest && names.every((word) => answersTo(player, word));
}

const who: Command = {
  ...anyTime,
  name: 'who',
  usage: ['', 'NAME', 'CLASS', 'RACE', 'LOWEST [HIGHEST]', 'staff'],
  help: 'List who is playing, highest level first.',
  run({ actor, text }) {
    const players = [...actor.world.players.values()]
      .filter((player) => canDetect(actor, player))
      .filter(whoFilter(text))
      .sort((a, b) => b.level - a.level);
    const rows = abridgedTable(players, (player) => whoRow(actor, player));
    actor.send([...rows, `${counted(players.length, 'player')}.`].join('\n'));
  },
};

function portrait(viewer: Character, player: Player): string {
  const { level, profile } = player;
  const lines = [
    `&W${titledName(player)}&D${addedTags(viewer, player)}`,
    `Level ${level} ${profile.race} ${profile.class}, here since ${formatDate(profile.createdAt)}.`,
    profile.description && `${profile.description}&D`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Gives no date, since a recent one would betray a player who is only hidden. */
function absentee(roster: Roster, word: string): string | undefined {
  const stored = roster.summary(playerName(word) ?? '');
  return stored && `${stored.name} is level ${stored.level}, and is nowhere to be seen.`;
}

export function rosterCommands(roster: Roster): Command[] {
  const whois: Command = {
    ...anyTime,
    name: 'whois',
    aliases: ['finger'],
    usage: ['NAME'],
    help: 'Read about a player.',
    run({ actor, text }) {
      const player = findPlayer(actor, text || refuse('Who is who?'));
      const named = player?.name === playerName(text) ? undefined : absentee(roster, text);
      actor.send(named ?? portrait(actor, player ?? refuse('No character has that name.')));
    },
  };

  const wizlist: Command = {
    ...anyTime,
    name: 'wizlist',
    help: 'List the staff.',
    run({ actor }) {
      const rows = roster
        .staff()
        .sort((a, b) => b.rank - a.rank)
        .map(({ name, rank }) => [`  ${rank}`, name]);
      actor.send(
        rows.length > 0 ? ['The staff:', ...columns(rows)].join('\n') : 'This game has no staff yet.',
      );
    },
  };

  return [whois, wizlist];
}

const where: Command = {
  name: 'where',
  category: 'information',
  usage: ['', 'WHO'],
  help: 'See which players are in this area and where, or look for a player or a creature in it.',
  run({ actor, text }) {
    const { area, players, mobs } = actor.room.zone;
    const sought = text === '' ? [...players] : matching([...players, ...mobs], text);
    const found = sought.filter((other) => canDetect(actor, other));
    const rows = abridgedTable(found, ({ name, room }) => [`  ${capitalise(name)}&D`, `${room.data.name}&D`]);
    if (rows.length === 0) refuse(`You find nobody like that in ${area.data.name}&D.`);
    actor.send([`In ${area.data.name}&D:`, ...rows].join('\n'));
  },
};

const lowestLevel = ({ data }: Area) => data.levels?.[0] ?? Number.MAX_SAFE_INTEGER;

const areas: Command = {
  ...anyTime,
  name: 'areas',
  help: 'List the areas, the levels that they suit, and who built them.',
  run({ actor }) {
    const listed = [...actor.world.areas.values()]
      .filter(({ data }) => Object.keys(data.rooms).length > 0)
      .sort((a, b) => lowestLevel(a) - lowestLevel(b));
    const rows = abridgedTable(listed, ({ data }) => [
      `${data.name}&D`,
      data.levels ? `levels ${data.levels.join('-')}` : '',
      data.author ? `by ${data.author}&D` : '',
    ]);
    actor.send(rows.join('\n'));
  },
};

export const whoCommands = [who, where, areas];
