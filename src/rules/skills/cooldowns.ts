/** Abilities that must rest between uses. They go by the calendar, so a logout or a reboot makes no difference. */
import type { Ability } from '../../content/abilities.ts';
import { formatSeconds } from '../../text/layout.ts';
import type { Character } from '../../world/character.ts';
import { isImmortal, Player } from '../../world/player.ts';
import { refuse } from '../refusal.ts';

const keeperOf = (character: Character) => (character instanceof Player ? character.profile : character);

/** In whole seconds. It follows the ability as it is now defined. */
function cooldownLeft(character: Character, name: string, { cooldown }: Ability): number {
  const usedAt = keeperOf(character).lastUsed?.[name];
  if (typeof usedAt !== 'number' || isImmortal(character)) return 0;
  // A calendar that is set back must not lock anyone out for as long as it jumped.
  const passed = Math.abs(character.world.clock.now() - usedAt);
  return Math.max(0, Math.ceil(cooldown - passed / 1000));
}

export function requireCooled(character: Character, name: string, ability: Ability): void {
  const left = cooldownLeft(character, name, ability);
  if (left > 0) refuse(`You can use ${name} again in ${formatSeconds(left)}.`);
}

export function startCooldown(character: Character, name: string, { cooldown }: Ability): void {
  if (cooldown === 0) return;
  const lastUsed = { ...keeperOf(character).lastUsed, [name]: character.world.clock.now() };
  if (character instanceof Player) character.update({ lastUsed });
  else character.lastUsed = lastUsed;
}

/** A line for each ability that is not ready. */
export function describeCooldowns(character: Character): string[] {
  const { skills, spells } = character.world.rulebook;
  return Object.keys(keeperOf(character).lastUsed ?? {}).flatMap((name) => {
    const ability = spells.get(name) ?? skills.get(name);
    const left = ability && cooldownLeft(character, name, ability);
    return left ? `  &W${name}&D is ready in ${formatSeconds(left)}` : [];
  });
}

/** For its help. */
export function describeAbility({ description, cooldown }: Ability): string {
  return cooldown > 0 ? `${description.trimEnd()}\nCooldown: ${formatSeconds(cooldown)}.` : description;
}
