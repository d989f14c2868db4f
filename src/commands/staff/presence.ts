import { refuse } from '../../rules/refusal.ts';
import { parseCount } from '../../text/words.ts';
import type { Character } from '../../world/character.ts';
import type { Command } from '../command.ts';
import { withColours } from '../../text/markup.ts';
import { RANK, staffCommand } from './authority.ts';

const invis = staffCommand(RANK.immortal, {
  name: 'invis',
  aliases: ['wizinvis'],
  usage: ['', 'LEVEL'],
  help: 'Hide from everyone of lower trust than yours, or than LEVEL. Type it again to be seen.',
  run({ actor, text }) {
    const { profile, trust } = actor;
    const level = text === '' ? (profile.wizinvis > 0 ? 0 : trust) : (parseCount(text) ?? Infinity);
    if (level > trust) refuse(`Give a level from 0 to ${trust}.`);
    actor.update({ wizinvis: level });
    actor.send(level > 0 ? `You are invisible below trust ${level}.` : 'You are visible again.');
  },
});

const holylight = staffCommand(RANK.immortal, {
  name: 'holylight',
  help: 'See in the dark, and see whatever is hidden. Type it again to see as mortals do.',
  run({ actor }) {
    actor.update({ holylight: !actor.profile.holylight });
    actor.send(`Holy light is ${actor.profile.holylight ? 'on' : 'off'}.`);
  },
});

function echo(name: string, where: string, audience: (actor: Character) => Iterable<Character>): Command {
  return staffCommand(RANK.immortal, {
    name,
    usage: ['TEXT'],
    verbatim: true,
    help: `Show a line, with colour codes and without your name, to everyone in the ${where}.`,
    run({ actor, text }) {
      const line = `${withColours(text || refuse('Echo what?'))}&D`;
      for (const listener of audience(actor)) listener.send(line);
    },
  });
}

export const presenceCommands = [
  invis,
  holylight,
  echo('echo', 'game', ({ world }) => world.players.values()),
  echo('aecho', 'area', ({ room }) => room.zone.players),
  echo('recho', 'room', ({ room }) => room.characters),
];
