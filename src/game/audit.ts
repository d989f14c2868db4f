import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Logger } from '../base/log.ts';
import { unescapeMarkup } from '../text/markup.ts';
import { Player } from '../world/player.ts';
import type { World } from '../world/world.ts';

/** Writes a line of JSON before each staff command runs, whatever the log level. So too for all done as a mob, or by a player under `log`. */
export function keepAuditLog(world: World, folder: string, log: Logger): void {
  const file = join(folder, 'players', 'audit.log');
  world.events.on('commanded', ({ character, command, text }) => {
    const person = character.link?.player ?? character;
    const isLogged = person instanceof Player && person.profile.logged;
    if (!command.trust && person === character && !isLogged) return;
    const record = {
      time: new Date(world.clock.now()).toISOString(),
      by: person.name,
      as: person === character ? undefined : character.name,
      room: character.room.vnum,
      command: command.name,
      text: unescapeMarkup(text),
    };
    try {
      appendFileSync(file, `${JSON.stringify(record)}\n`, { mode: 0o600 });
    } catch (error) {
      log.error({ record }, `Cannot write ${file}: ${String(error)}`);
    }
  });
}
