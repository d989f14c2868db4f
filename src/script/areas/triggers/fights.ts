import { Player } from '../../../world/player.ts';
import type { Trigger } from './declare.ts';

export const fights: Trigger[] = [
  {
    name: 'attacked',
    on: ['mob'],
    params: ['actor'],
    doc: 'A fight with `actor` has begun, whoever began it.',
    wire: ({ world, fire }) =>
      world.events.on('fight_started', ({ character, opponent: actor }) => fire(character, { actor }, actor)),
  },
  {
    name: 'fight',
    on: ['mob', 'object', 'room'],
    params: ['actor'],
    filters: ['below'],
    doc: 'Each round of a fight. For a mob, and for an object that a player wears, `actor` is the opponent. For a room it is each player who is fighting.',
    wire: ({ world, within, fire }) =>
      world.events.on('fight_round', ({ character, opponent: actor }) => {
        const health = character.healthPercent;
        if (!(character instanceof Player)) return void fire(character, { actor, health }, actor);
        for (const self of within(character.room, character)) {
          if (self === character.room) fire(self, { actor: character, health }, character);
          else if ('slot' in self && self.slot) fire(self, { actor, health }, actor);
        }
      }),
  },
  {
    name: 'peace',
    on: ['mob'],
    params: [],
    doc: 'Its fight has ended, and it is alive.',
    wire: ({ world, fire }) =>
      world.events.on('fight_ended', ({ character }) => !character.opponent && fire(character, {})),
  },
  {
    name: 'death',
    on: ['mob', 'room'],
    params: ['actor'],
    doc: 'A mob has had its last blow, and can still act; `actor` is its killer, if any. In a room, `actor` is whoever is dying there.',
    wire: ({ world, fire }) =>
      world.events.on('dying', ({ victim, killer }) => {
        const { room } = victim;
        fire(victim, { actor: killer }, killer);
        if (!victim.gone) fire(room, { actor: victim }, victim);
      }),
  },
  {
    name: 'kill',
    on: ['mob'],
    params: ['actor'],
    doc: 'The mob has dealt `actor` a last blow.',
    wire: ({ world, fire }) =>
      world.events.on('dying', ({ victim: actor, killer }) => killer && fire(killer, { actor }, actor)),
  },
];
