import { findingCommands } from './finding.ts';
import { staffPlayerCommands } from './players.ts';
import { presenceCommands } from './presence.ts';
import { statCommands } from './stats.ts';
import { staffTravelCommands } from './travel.ts';
import { staffWorldCommands } from './world.ts';

export const staffCommands = [
  ...staffTravelCommands,
  ...staffWorldCommands,
  ...staffPlayerCommands,
  ...presenceCommands,
  ...findingCommands,
  ...statCommands,
];
