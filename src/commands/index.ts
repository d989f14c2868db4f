import type { Command } from './command.ts';
import { combatCommands } from './player/combat.ts';
import { itemCommands } from './player/items.ts';
import { lookingCommands } from './player/looking.ts';
import { movementCommands } from './player/movement.ts';
import { speechCommands } from './player/speech.ts';
import { staffWorldCommands } from './staff/world.ts';

/** The commands that need nothing but the world. Those that need a service are added where the game is put together. */
export const WORLD_COMMANDS: readonly Command[] = [
  ...movementCommands,
  ...lookingCommands,
  ...itemCommands,
  ...combatCommands,
  ...speechCommands,
  ...staffWorldCommands,
];
