/** What the hop between the gateway and the game costs, against the same code in one process. */
import { Contender, inTurns } from './support/contender.ts';
import { starterGame } from './support/folders.ts';
import { heading, report } from './support/report.ts';
import { Server } from './support/servers.ts';

const PLAYERS = 200;

const servers = [await Server.oneProcess(starterGame()), await Server.moonkeep(starterGame())] as const;
const joined = new Contender(servers[0], await servers[0].newPlayers(PLAYERS));
const apart = new Contender(servers[1], await servers[1].newPlayers(PLAYERS));
await inTurns([joined, apart], 'sprint');

heading(`${PLAYERS} players, flat out`);
report('One process', joined.perSecond, 'commands/s');
report('A gateway and a game', apart.perSecond, 'commands/s');
report('Ratio', apart.perSecond / joined.perSecond, 'times', { atLeast: 0.85 });
report('Processor time of a command: one process', joined.cpuMicroseconds(0), 'µs');
report('Processor time of a command: two', apart.cpuMicroseconds(0) + apart.cpuMicroseconds(1), 'µs');
await Promise.all(servers.map((server) => server.stop()));
