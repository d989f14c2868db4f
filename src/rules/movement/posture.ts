import type { Character } from '../../world/character.ts';
import type { Position } from '../../content/vocabulary.ts';
import { narrate } from '../narration.ts';
import { refuse } from '../refusal.ts';

const CHANGES: Record<Position, { you: string; they: string }> = {
  standing: { you: 'stand up', they: 'stands up' },
  sitting: { you: 'sit down', they: 'sits down' },
  resting: { you: 'settle down to rest', they: 'settles down to rest' },
  sleeping: { you: 'lie down and sleep', they: 'lies down and sleeps' },
};

/** Furniture speeds recovery. One who names none stays on what it was using. */
export function takePosition(actor: Character, position: Position, furniture = actor.furniture): void {
  const item = position === 'standing' ? undefined : furniture;
  if (actor.position === position && actor.furniture === item) refuse(`You are already ${position}.`);
  if (!actor.awake && actor.affectedBy('sleep')) refuse('You cannot wake.');
  if (item && item.data.type !== 'furniture') refuse(`You cannot get comfortable on ${item.name}.`);

  const wakes = !actor.awake && position !== 'sleeping';
  const { you, they } = CHANGES[position];
  const place = item ? ' on $p' : '';
  actor.position = position;
  actor.furniture = item;
  narrate(
    { actor, item },
    {
      actor: `You ${wakes ? 'wake and ' : ''}${you}${place}.`,
      room: `$n ${wakes ? 'wakes and ' : ''}${they}${place}.`,
    },
  );
}

export function rouse(actor: Character, victim: Character): void {
  if (victim.awake) refuse(`${victim.name} is already awake.`);
  if (victim.affectedBy('sleep')) refuse(`You cannot wake ${victim.name}.`);
  victim.position = 'resting';
  narrate({ actor, victim }, { actor: 'You wake $N.', victim: '$n wakes you.', room: '$n wakes $N.' });
}
