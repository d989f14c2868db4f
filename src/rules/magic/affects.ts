import type { EffectOf } from '../../content/abilities.ts';
import type { Affect, Character } from '../../world/character.ts';
import { PULSES } from '../../world/clock.ts';
import { Mob } from '../../world/mob.ts';
import type { AffectFlag } from '../../content/vocabulary.ts';
import type { World } from '../../world/world.ts';

/** Replaces any affect from the same source, so that nothing stacks with itself. */
export function addAffect(character: Character, affect: Affect): void {
  character.affects = [...character.affects.filter(({ source }) => source !== affect.source), affect];
  character.recalculate();
  character.world.events.postpone('affect_added', { character, affect });
}

/** The effect that makes affects of this name, as it is now defined. */
export function causeOf({ world }: Character, source: string): EffectOf<'affect'> | undefined {
  const { spells, skills } = world.rulebook;
  return (spells.get(source) ?? skills.get(source))?.effects.find((one) => one.do === 'affect');
}

function farewell(character: Character, { source, affects }: Affect): string | undefined {
  const effect = causeOf(character, source);
  return affects?.includes('charm') ? undefined : (effect?.ends ?? `The effect of ${source} wears off.`);
}

/** Returns whether there were any. */
export function removeAffects(character: Character, test: (affect: Affect) => unknown): boolean {
  if (!character.affects.some(test)) return false;
  const ended = character.affects.filter(test);
  character.affects = character.affects.filter((affect) => !ended.includes(affect));
  character.recalculate();
  for (const affect of ended) {
    const line = farewell(character, affect);
    if (line) character.send(line);
    character.world.events.postpone('affect_ended', { character, affect });
  }
  return true;
}

/** Removes the timed affects that grant any of these flags. Returns whether there were any. */
export function endAffects(character: Character, flags: readonly AffectFlag[]): boolean {
  return removeAffects(character, (affect) => affect.affects?.some((flag) => flags.includes(flag)));
}

function age(character: Character): void {
  for (const affect of character.affects) {
    affect.ticks--;
    character.world.events.postpone('affect_aged', { character, affect });
  }
  removeAffects(character, (affect) => affect.ticks <= 0);
}

/** A player's affects age on its own tick, and only while it is in the game. */
export function ageAffects(world: World): void {
  const affectedMobs = new Set<Character>();
  world.events.on('ticked', ({ player }) => age(player));
  world.events.on('affect_added', ({ character }) => {
    if (character instanceof Mob) affectedMobs.add(character);
  });
  world.events.on('entered_room', ({ character }) => {
    endAffects(character, ['hide']);
  });
  world.events.on('affect_ended', ({ character: mob, affect }) => {
    if (mob instanceof Mob && !mob.awake && affect.affects?.includes('sleep'))
      mob.position = mob.data.position;
  });
  world.clock.every(PULSES.tick, () => {
    for (const mob of affectedMobs) {
      age(mob);
      if (mob.gone || mob.affects.length === 0) affectedMobs.delete(mob);
    }
  });
}
