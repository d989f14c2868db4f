import { pino } from 'pino';
import { loadContent } from '../../src/game/content.ts';
import { Driver } from '../../src/tools/testing/driver.ts';
import { fail } from '../../src/tools/testing/results.ts';
import type { ClientInfo } from '../../src/net/messages.ts';
import { relocate } from '../../src/rules/movement/relocate.ts';
import { createPlayer } from '../../src/rules/presence.ts';
import type { Script } from '../../src/script/states/script.ts';
import { loadSettings } from '../../src/content/settings/load.ts';
import { settingsSchema } from '../../src/content/settings/schema.ts';
import { startWriterThread } from '../../src/store/write-queue.ts';
import type { Holder } from '../../src/world/item.ts';
import type { Player } from '../../src/world/player.ts';

const WRITER_THREAD = startWriterThread();
const CLIENT = { transport: 'telnet', screenReader: false, structured: false } as const;

/** A game in this process whose output is made and thrown away. */
export class LocalGame extends Driver {
  private lastId = 0;

  constructor(folder: string, plugins = loadSettings(folder).plugins) {
    const settings = settingsSchema.parse({
      seed: 1,
      plugins,
      passwords: { cost: 4 },
      limits: { commands_per_second: 100_000 },
    });
    const content = loadContent(folder, settings);
    super({
      folder,
      settings,
      content,
      writerThread: WRITER_THREAD,
      log: pino({ level: 'silent' }),
      onFault: console.error,
    });
  }

  /** A new character, who is spared the questions. */
  enter(name: string, room = this.world.startRoom, client: ClientInfo = CLIENT): Player {
    const { sessions, storage } = this.game;
    const id = ++this.lastId;
    sessions.receive([{ type: 'opened', id, address: '127.0.0.1', client }]);
    const session = sessions.byId.get(id) ?? fail('No session was opened.');
    const player = createPlayer(this.world, { name, sex: 'male', class: 'warrior', race: 'human' });
    session.router.forgetQuestions();
    storage.roster.register(player, 'no password');
    sessions.bodies.enterNew(session, player);
    // The network would report the closed connection.
    sessions.byId.delete(id);
    if (room !== player.room) relocate(player, room);
    return player;
  }

  /** Runs a line and all that follows from it at once, up to the prompts of everyone who notices. */
  type(player: Player, line: string): void {
    this.game.interpreter.run(player, line, { typed: true });
    this.world.events.deliverPostponed();
    this.game.sessions.flush();
  }

  supply(holder: Holder, vnum: number, count: number): void {
    for (let made = 0; made < count; made++) this.make(vnum, holder);
  }

  scriptOf(player: Player): Script {
    return this.game.scripting.states.of(player) ?? fail(`The scripts of ${player.name} did not load.`);
  }

  /** Does all that a login does to a state, having saved the old one. */
  reload(player: Player): Script {
    const fault = this.game.scripting.reloads.player(player);
    if (fault) throw new Error(fault);
    return this.scriptOf(player);
  }
}
