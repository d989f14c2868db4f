import type { Character } from '../../world/character.ts';
import { Mob } from '../../world/mob.ts';
import { Player } from '../../world/player.ts';
import type { Exit } from '../../world/room.ts';
import type { World } from '../../world/world.ts';
import { obstacle, walk } from '../movement/walking.ts';
import { attempt, refuse } from '../refusal.ts';
import { edge } from '../skills/attributes.ts';
import { lag } from '../skills/exertion.ts';

const ESCAPE_PERCENT = 75;
/** A wimpy mob runs when it has this share of its health left. */
const MOB_NERVE = 0.2;

/** Panic never leads into a death trap. */
function isWayOut(character: Character, exit: Exit): boolean {
  const to = character.world.destination(exit);
  if (!to || to === character.room || to.is('death') || obstacle(character, exit)) return false;
  return !(character instanceof Mob && (to.is('nomob') || to.is('safe')));
}

export function flee(character: Character): void {
  const { dice } = character.world;
  if (!character.opponent) refuse('You are not fighting anyone.');
  const exit =
    dice.pick(character.room.exits.filter((way) => isWayOut(character, way))) ??
    refuse('There is nowhere to run!');
  lag(character, 0.5);
  if (!dice.chance(ESCAPE_PERCENT + edge(character, 'dex'))) refuse('You cannot break away!');
  // Area programs listen for "flees head over heels!".
  const departure = `$n flees head over heels! You see $m go ${exit.direction}.`;
  const told = `You flee ${exit.direction}.`;
  walk(character, exit, { told, departure, arrival: '$n runs in, out of breath.', cause: 'forced' });
}

function losesNerve(character: Character): boolean {
  if (character instanceof Player) return character.hit <= character.profile.wimpy;
  const afraid = character instanceof Mob && character.is('wimpy') && !character.master;
  return afraid && character.hit < character.stat('max_hit') * MOB_NERVE;
}

export function fleeWhenWimpy(world: World): void {
  world.events.on('wounded', ({ victim }) => {
    const able = victim.opponent && victim.position === 'standing' && victim.busyUntil <= world.clock.pulse;
    if (able && losesNerve(victim)) attempt(victim, () => flee(victim));
  });
}
