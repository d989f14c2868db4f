import { LEVEL } from '../../content/vocabulary.ts';
import type { Character } from '../../world/character.ts';
import type { Command } from '../command.ts';

/** What commands can ask of whatever runs the game. */
export interface ServerControls {
  onShutdown(): void;
  /** Absent where no gateway is there to start the next game. */
  onReboot?(actor: Character): void;
}

const grave = { category: 'staff', trust: LEVEL.maximum - 1, position: 'sleeping', inFull: true } as const;

export function serverCommands({ onShutdown, onReboot }: ServerControls): Command[] {
  const shutdown: Command = {
    ...grave,
    name: 'shutdown',
    help: 'Save everyone and stop the server, at once.',
    run: onShutdown,
  };
  const reboot: Command | undefined = onReboot && {
    ...grave,
    name: 'reboot',
    aliases: ['hotboot', 'copyover'],
    help: 'Save everyone and start the game anew, with the present code, settings and areas. Nobody is disconnected.',
    run: ({ actor }) => onReboot(actor),
  };
  return reboot ? [shutdown, reboot] : [shutdown];
}
