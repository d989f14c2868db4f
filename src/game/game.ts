import type { Worker } from 'node:worker_threads';
import type { Logger } from '../base/log.ts';
import { isError } from '../base/problem.ts';
import { addCommands } from '../commands/index.ts';
import { Interpreter } from '../commands/interpreter.ts';
import { type Claim, openClaim } from '../commands/player/claim.ts';
import type { ServerControls } from '../commands/staff/server.ts';
import type { Settings } from '../content/settings/schema.ts';
import { Courier } from '../net/courier.ts';
import type { Outbound } from '../net/messages.ts';
import { startRules } from '../rules/index.ts';
import { leaveGame } from '../rules/presence.ts';
import { keepResetting } from '../rules/resets.ts';
import { type Scripting, type ScriptingOptions, startScripting } from '../script/scripting.ts';
import { Sessions } from '../session/sessions.ts';
import { Outbox } from '../store/outbox.ts';
import type { Storage } from '../store/storage.ts';
import { studioCommand } from '../studio/command.ts';
import { answerRequests } from '../studio/requests.ts';
import { Studio } from '../studio/studio.ts';
import { Clock } from '../world/clock.ts';
import type { World } from '../world/world.ts';
import { alerter } from './alerts.ts';
import { keepAuditLog } from './audit.ts';
import { buildWorld } from './build-world.ts';
import { openWorkshop } from './building.ts';
import type { Content } from './content.ts';
import { sendChat } from './gmcp/chat.ts';
import { sendSnapshots } from './gmcp/snapshots.ts';
import { answerPages } from './page/requests.ts';
import { openStorage } from './storage.ts';

export interface GameOptions
  extends ServerControls, Pick<ScriptingOptions, 'catalogues' | 'compiler' | 'watchdog' | 'letOthersIn'> {
  folder: string;
  settings: Settings;
  content: Content;
  log: Logger;
  /** From `startWriterThread`. */
  writerThread: Worker;
  /** The unused claim code of the game process before this one. */
  claimCode?: string;
  /** Posts are queued, and never sent. */
  isRehearsal?: boolean;
  /** Calendar time, in milliseconds. */
  now(): number;
  send(batch: Outbound[]): void;
  /** A bug in the engine: the command or timer that met it is given up, and the game goes on. */
  onFault(error: unknown): void;
}

/** A whole game, with no sockets and no real time: its owner feeds it messages and pulses. */
export interface Game {
  world: World;
  interpreter: Interpreter;
  sessions: Sessions;
  storage: Storage;
  outbox: Outbox;
  scripting: Scripting;
  claim: Claim;
  /** As `Clock.advance`. */
  pulse(mustPause?: () => boolean): boolean;
  /** Saves everyone and lets go of the game folder. Connections are told nothing. */
  stop(): Promise<void>;
}

/** `world` may have been built ahead of time, from the same options. */
export function openGame(
  options: GameOptions,
  world = buildWorld(options.content, options.settings, new Clock(options.now, options.onFault)),
): Game {
  const { settings, content, send, onFault } = options;
  const storage = openStorage(world, options);
  const { roster } = storage;
  const alert = alerter(world, options.log, 'Outbox');
  const outbox = new Outbox({
    clock: world.clock,
    storage,
    endpoints: settings.endpoints,
    courier: options.isRehearsal ? undefined : new Courier(),
    tellStaff: (text) => alert('warn', text),
  });
  const interpreter = new Interpreter();
  const sessions = new Sessions({ world, interpreter, roster, settings, send, onFault });
  const claim = openClaim(roster, options.claimCode);

  const workshop = openWorkshop(world, storage, options, () => scripting);
  addCommands(interpreter.commands, { world, settings, storage, outbox, workshop, claim, server: options });
  keepAuditLog(world, options.folder, options.log);

  startRules(world);
  sendSnapshots(world);
  sendChat(world);
  answerPages(world, interpreter.commands);

  // Listeners hear an event in the order in which they were wired, so scripts come after the rules.
  const scripting = startScripting({
    ...options,
    world,
    interpreter,
    storage,
    outbox,
    areaSources: workshop.drafts,
  });
  interpreter.commands.add(scripting.commands);
  scripting.load();
  const studio = new Studio({ ...options, storage, workshop, scripting });
  answerRequests(studio);
  interpreter.commands.add([studioCommand(studio, onFault)]);
  for (const area of world.areas.values()) keepResetting(world, area);
  storage.floors.load(!content.problems.some(isError));
  roster.followDeletions();

  return {
    world,
    interpreter,
    sessions,
    storage,
    outbox,
    scripting,
    claim,
    pulse: (mustPause) =>
      sessions.gather(() => {
        const isOver = world.clock.advance(mustPause);
        try {
          world.events.deliverPostponed();
        } catch (error) {
          onFault(error);
        }
        return isOver;
      }),
    async stop() {
      sessions.release();
      scripting.announceShutdown();
      sessions.flush();
      for (const player of world.players.values()) player.link = undefined;
      for (const player of world.players.values()) leaveGame(player);
      await Promise.all([studio.stop(), scripting.stop(), outbox.close().then(() => storage.close())]);
    },
  };
}
