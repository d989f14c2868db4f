/** The game process. The gateway forks it with the game folder and the command line's settings as arguments. */
import { STOP_SIGNALS } from '../base/signals.ts';
import type { ToGame } from './process/protocol.ts';
import { GameHost } from './process/game-host.ts';

const [folder = '.', ...overrides] = process.argv.slice(2);
const host = new GameHost(folder, overrides);

process.on('message', (message: ToGame) => host.receive(message));
process.on('disconnect', () => void host.shutDown());
for (const signal of STOP_SIGNALS) process.on(signal, () => host.interrupt());
