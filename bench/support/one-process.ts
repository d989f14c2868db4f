/** The gateway's sockets and the game in one process, to show what keeping them apart costs. */
import { openGame } from '../../src/game/game.ts';
import { keepPulsing } from '../../src/game/process/pulses.ts';
import { load } from '../../src/game/process/load.ts';
import { openListeners } from '../../src/gateway/listeners.ts';
import { Switchboard } from '../../src/net/switchboard.ts';

const [folder = '.', ...overrides] = process.argv.slice(2);
const { world, ...loaded } = load(folder, overrides);
const { settings, log } = loaded;
const switchboard = new Switchboard({ limits: settings.limits, log, onAnswer() {} });
const game = openGame(
  { ...loaded, folder, now: Date.now, send: (batch) => switchboard.deliver(batch), onShutdown() {} },
  world,
);
switchboard.attach((batch) => game.sessions.receive(batch), 'crash');
switchboard.resume();
keepPulsing(game, settings.pulse_ms);

const admit = switchboard.admit.bind(switchboard);
for await (const { url } of openListeners({ folder, settings, log, admit, status: () => ({}) })) {
  console.log(`listening on ${url}`);
}
