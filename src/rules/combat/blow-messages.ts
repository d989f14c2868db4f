import type { Character } from '../../world/character.ts';
import { narrate } from '../narration.ts';

/** By the share of the victim's full health that a blow takes. */
const SEVERITIES: [below: number, verb: string][] = [
  [0.02, 'barely marks'],
  [0.05, 'nicks'],
  [0.1, 'stings'],
  [0.18, 'hurts'],
  [0.28, 'wounds'],
  [0.4, 'staggers'],
  [0.6, 'ravages'],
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
  const share = amount / victim.stat('max_hit');
  const verb = SEVERITIES.find(([below]) => share < below)?.[1] ?? 'overwhelms';
  tellOfBlow(attacker, victim, noun, verb, ` (${amount})`);
}
