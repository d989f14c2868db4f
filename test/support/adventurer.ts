import { PULSES } from '../../src/world/clock.ts';
import { act } from './arena.ts';
import type { TestConnection, TestGame } from './game.ts';

/** Best first. */
const ATTACKS = [
  ...['acid blast', 'fireball', 'colour spray', 'lightning bolt', 'shocking grasp', 'burning hands'],
  ...[
    'chill touch',
    'magic missile',
    'harm',
    'flamestrike',
    'cause critical',
    'cause serious',
    'cause light',
  ],
  'kick',
];

/** Plays a character by typing, as a player who knows the class would. */
export class Adventurer {
  /** The least share of its health that it has had. */
  closestCall = 1;

  constructor(
    private readonly game: TestGame,
    private readonly connection: TestConnection,
  ) {
    game.world.events.on('wounded', () => (this.closestCall = Math.min(this.closestCall, this.health)));
  }

  get player() {
    return this.connection.player;
  }

  get health() {
    return this.player.hit / this.player.stat('max_hit');
  }

  type(line: string) {
    return act(this.game, this.connection, line);
  }

  known() {
    return [...this.type('practice').matchAll(/^ +\d+ {2}([a-z]+(?: [a-z]+)*)/gm)].map(([, name]) => name!);
  }

  practise() {
    const known = this.known();
    const attack = ATTACKS.filter((name) => known.includes(name)).slice(0, 1);
    const skills = known.filter((name) => /attack|damage|dodge|parry|backstab/.test(name));
    for (const name of [...attack, ...attack, ...skills, ...skills]) this.type(`practice ${name}`);
  }

  fight(word: string) {
    const known = this.known();
    const attack = ATTACKS.find((name) => known.includes(name));
    this.type(`${known.includes('backstab') ? 'backstab' : 'kill'} ${word}`);
    if (!this.player.opponent) this.type(`kill ${word}`);
    while (this.player.opponent) {
      const { pulse } = this.game.world.clock;
      if (attack) this.type(attack === 'kick' ? attack : `cast '${attack}'`);
      if (this.game.world.clock.pulse === pulse) this.game.pass(PULSES.round);
    }
  }

  recover() {
    const { player } = this;
    this.type('sleep');
    this.game.passUntil(
      () => this.health === 1 && player.mana === player.stat('max_mana') && player.move > 50,
    );
    this.type('wake');
    this.type('stand');
  }
}
