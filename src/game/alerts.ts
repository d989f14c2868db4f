import type { Logger } from '../base/log.ts';
import { escapeMarkup } from '../text/markup.ts';
import { isImmortal } from '../world/player.ts';
import type { World } from '../world/world.ts';

/** Tells the log, the staff who are online and the operator's scripts of trouble in one part of the server. */
export function alerter(world: World, log: Logger, part: 'Storage' | 'Outbox') {
  return (severity: 'warn' | 'error' | 'info', message: string): void => {
    log[severity](message);
    const text = escapeMarkup(message);
    for (const player of world.players.values()) if (isImmortal(player)) player.send(`&R[${part}]&D ${text}`);
    world.events.postpone('staff_alerted', { kind: part.toLowerCase(), text });
  };
}
