import type { Character } from '../../world/character.ts';
import { narrate } from '../narration.ts';

/** By the number that is shown beside the word, so that a larger one never has a milder word. */
const SEVERITIES: [below: number, verb: string][] = [
  [2, 'barely marks'],
  [4, 'nicks'],
  [7, 'stings'],
  [12, 'hurts'],
  [20, 'wounds'],
  [35, 'staggers'],
  [60, 'mauls'],
  [100, 'ravages'],
  [200, 'shatters'],
];

/** `noun` is what the blow is called, and `verb` what it does to the victim. */
function tellOfBlow(attacker: Character, victim: Character, noun: string, verb: string, tail = ''): void {
  const scene = { actor: attacker, victim, text: noun, commonplace: true };
  if (attacker === victim) {
    narrate(scene, { actor: `&RYour own $t ${verb} you${tail}.&D`, room: `$n's own $t ${verb} $m.` });
    return;
  }
  narrate(scene, {
    actor: `${tail && '&Y'}Your $t ${verb} $N${tail}.&D`,
    victim: `${tail && '&R'}$n's $t ${verb} you${tail}.&D`,
    room: `$n's $t ${verb} $N.`,
  });
}

/** Onlookers are spared the misses, which in a crowd would drown all else. */
export function tellOfMiss(attacker: Character, victim: Character, noun: string): void {
  narrate(
    { actor: attacker, victim, text: noun },
    { actor: 'Your $t misses $N.', victim: "$n's $t misses you." },
  );
}

export function tellOfHarm(attacker: Character, victim: Character, noun: string, amount: number): void {
  if (amount === 0) return tellOfBlow(attacker, victim, noun, 'has no effect on');
  const verb = SEVERITIES.find(([below]) => amount < below)?.[1] ?? 'overwhelms';
  tellOfBlow(attacker, victim, noun, verb, ` (${amount})`);
}
