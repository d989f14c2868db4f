import type { Character } from '../../world/character.ts';
import type { World } from '../../world/world.ts';
import { hurt } from '../combat/attack.ts';
import { vulnerability } from '../combat/resistance.ts';
import { rulesOf } from '../families/index.ts';
import { narrate } from '../narration.ts';
import { addAffect } from './affects.ts';

const TICKS = 4;

/** For venom and bad food, whatever spells the game has. */
export function poison(victim: Character, level: number): void {
  if (vulnerability(victim, ['poison']) === 0) return;
  addAffect(victim, { source: 'poison', level, ticks: TICKS, modifiers: { str: -2 }, affects: ['poison'] });
  narrate({ actor: victim }, { actor: '&GPoison burns in your veins.&D', room: '$n turns a sickly green.' });
}

/** Poison wears its victim down, but never kills. */
export function spreadPoison(world: World): void {
  world.events.on('affect_aged', ({ character, affect }) => {
    if (!affect.affects?.includes('poison') || character.hit <= 1) return;
    // Area programs listen for "shivers and".
    narrate({ actor: character }, { actor: '&GThe poison racks you.&D', room: '$n shivers and sweats.' });
    const amount = rulesOf(character).harmOfPoison(character, affect.level);
    hurt(character, amount, { noun: 'poison', kind: 'poison', canKill: false });
  });
}
