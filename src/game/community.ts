import type { CommandTable } from '../commands/command-table.ts';
import { channelCommands } from '../commands/player/channels.ts';
import { credentialCommands } from '../commands/player/credentials.ts';
import { welcomeNewcomers } from '../commands/player/help.ts';
import { noteCommand } from '../commands/player/notes.ts';
import { reportCommands } from '../commands/player/reports.ts';
import { socialSource } from '../commands/player/socials.ts';
import { rosterCommands } from '../commands/player/who.ts';
import { banCommands, wizlockCommand } from '../commands/staff/admission.ts';
import { characterCommands } from '../commands/staff/characters.ts';
import { snoopCommand } from '../commands/staff/snoop.ts';
import { switchCommands } from '../commands/staff/switch.ts';
import { enforceFreezes } from '../rules/sanctions.ts';
import type { Storage } from '../store/storage.ts';
import type { World } from '../world/world.ts';

/** The ways that players talk, and that staff keep order, which have some state of their own. */
export function openCommunity(world: World, commands: CommandTable, storage: Storage): void {
  enforceFreezes(world);
  welcomeNewcomers(world);
  commands.addSource(socialSource(world));
  commands.add([
    ...channelCommands(world),
    ...credentialCommands(storage.roster),
    ...rosterCommands(storage.roster),
    noteCommand(world, storage),
    ...reportCommands(storage),
    ...banCommands(world, storage),
    wizlockCommand(world, storage),
    ...characterCommands(storage.roster),
    snoopCommand(world),
    ...switchCommands(world),
  ]);
}
