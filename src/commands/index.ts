/** The built-in commands. Those that need a layer above, script/ or studio/, are added after them by game/game.ts. */
import type { Workshop } from '../building/workshop.ts';
import type { Settings } from '../content/settings/schema.ts';
import { sharesPerAddress } from '../net/addresses.ts';
import type { Outbox } from '../store/outbox.ts';
import type { Storage } from '../store/storage.ts';
import type { World } from '../world/world.ts';
import { builderCommands } from './builder/index.ts';
import type { CommandTable } from './command-table.ts';
import type { Command } from './command.ts';
import { accountCommands } from './player/account.ts';
import { aliasCommands } from './player/aliases.ts';
import { appearanceCommands } from './player/appearance.ts';
import { channelCommands } from './player/channels.ts';
import { type Claim, claimCommand } from './player/claim.ts';
import { combatCommands } from './player/combat.ts';
import { credentialCommands } from './player/credentials.ts';
import { groupCommands } from './player/groups.ts';
import { habitualWords } from './player/habits.ts';
import { creditsCommand, helpCommands } from './player/help.ts';
import { itemCommands } from './player/items.ts';
import { lookingCommands, skyCommands } from './player/looking.ts';
import { magicCommands } from './player/magic.ts';
import { movementCommands } from './player/movement.ts';
import { newsCommands } from './player/news.ts';
import { noteCommands } from './player/notes.ts';
import { postureCommands } from './player/posture.ts';
import { preferenceCommands } from './player/preferences.ts';
import { reportCommands } from './player/reports.ts';
import { scoreCommands } from './player/score.ts';
import { shopCommands } from './player/shops.ts';
import { skillCommands, skillsAsCommands } from './player/skills.ts';
import { socialsCommand, socialSource } from './player/socials.ts';
import { speechCommands } from './player/speech.ts';
import { exitKeywords, travelCommands } from './player/travel.ts';
import { usingCommands } from './player/using.ts';
import { rosterCommands, whoCommands } from './player/who.ts';
import { banCommands, wizlockCommand } from './staff/admission.ts';
import { characterCommands } from './staff/characters.ts';
import { findingCommands } from './staff/finding.ts';
import { staffPlayerCommands } from './staff/players.ts';
import { outboxCommand } from './staff/outbox.ts';
import { presenceCommands } from './staff/presence.ts';
import { serverCommands, type ServerControls } from './staff/server.ts';
import { snoopCommand } from './staff/snoop.ts';
import { statCommands } from './staff/stats.ts';
import { switchCommands } from './staff/switch.ts';
import { staffTravelCommands } from './staff/travel.ts';
import { staffWorldCommands } from './staff/world.ts';

/** The commands that need nothing but the world. */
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
  ...staffTravelCommands,
  ...staffWorldCommands,
  ...staffPlayerCommands,
  ...presenceCommands,
  ...findingCommands,
  ...statCommands,
];

interface Services {
  world: World;
  settings: Settings;
  storage: Storage;
  outbox: Outbox;
  workshop: Workshop;
  claim: Claim;
  server: ServerControls;
}

/** Of two commands of equal trust that a word abbreviates, the one that is added first wins. */
export function addCommands(
  table: CommandTable,
  { world, settings, storage, outbox, workshop, claim, server }: Services,
): void {
  const { roster } = storage;
  const shares = sharesPerAddress(settings.limits);
  table.add([
    ...WORLD_COMMANDS,
    creditsCommand(settings.source_url),
    ...channelCommands(world),
    ...credentialCommands(roster),
    ...rosterCommands(roster),
    ...noteCommands(world, storage, shares),
    ...newsCommands(world, storage),
    ...reportCommands(storage, shares),
    ...banCommands(world, storage),
    wizlockCommand(world, storage),
    ...characterCommands(roster),
    snoopCommand(world),
    ...switchCommands(world),
    ...accountCommands(roster),
    claimCommand(claim, roster),
    ...serverCommands(server),
    ...builderCommands(workshop),
    outboxCommand(outbox),
  ]);
  table.addSource(habitualWords);
  table.addSource(socialSource(world));
  table.addSource(skillsAsCommands(world.rulebook));
  table.addSource(exitKeywords);
}
