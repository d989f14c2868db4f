import type { Command } from './command.ts';
import { combatCommands } from './player/combat.ts';
import { itemCommands } from './player/items.ts';
import { lookingCommands } from './player/looking.ts';
import { movementCommands } from './player/movement.ts';
import { postureCommands } from './player/posture.ts';
import { shopCommands } from './player/shops.ts';
import { skyCommands } from './player/sky.ts';
import { speechCommands } from './player/speech.ts';
import { travelCommands } from './player/travel.ts';
import { usingCommands } from './player/using.ts';
import { staffWorldCommands } from './staff/world.ts';

/** The commands that need nothing but the world. Those that need a service are added where the game is put together. */
export const WORLD_COMMANDS: readonly Command[] = [
  ...movementCommands,
  ...travelCommands,
  ...postureCommands,
  ...lookingCommands,
  ...skyCommands,
  ...itemCommands,
  ...usingCommands,
  ...shopCommands,
  ...combatCommands,
  ...speechCommands,
  ...staffWorldCommands,
];
