import type { Command } from './command.ts';
import { aliasCommands } from './player/aliases.ts';
import { appearanceCommands } from './player/appearance.ts';
import { combatCommands } from './player/combat.ts';
import { groupCommands } from './player/groups.ts';
import { helpCommands } from './player/help.ts';
import { itemCommands } from './player/items.ts';
import { lookingCommands } from './player/looking.ts';
import { magicCommands } from './player/magic.ts';
import { movementCommands } from './player/movement.ts';
import { postureCommands } from './player/posture.ts';
import { preferenceCommands } from './player/preferences.ts';
import { scoreCommands } from './player/score.ts';
import { shopCommands } from './player/shops.ts';
import { skillCommands } from './player/skills.ts';
import { skyCommands } from './player/sky.ts';
import { socialsCommand } from './player/socials.ts';
import { speechCommands } from './player/speech.ts';
import { travelCommands } from './player/travel.ts';
import { usingCommands } from './player/using.ts';
import { whoCommands } from './player/who.ts';
import { staffCommands } from './staff/index.ts';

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
  ...magicCommands,
  ...groupCommands,
  ...speechCommands,
  socialsCommand,
  ...aliasCommands,
  ...appearanceCommands,
  ...helpCommands,
  ...preferenceCommands,
  ...scoreCommands,
  ...whoCommands,
  ...skillCommands,
  ...staffCommands,
];
