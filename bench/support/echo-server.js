/** The floor: what Node and the kernel take to answer a line, with no game. Plain JavaScript, so it needs no loader. */
import { createServer } from 'node:net';

const PROMPT = Buffer.from('<20/20hp 100/100m 100/100mv> \xff\xf9', 'latin1');

/** A line that begins with this goes to everyone. */
const TO_ALL = '.'.charCodeAt(0);

const sockets = [];
const server = createServer({ noDelay: true }, (socket) => {
  sockets.push(socket);
  socket.write(PROMPT);
  socket.on('data', (line) => {
    const answer = Buffer.concat([line, PROMPT]);
    if (line[0] !== TO_ALL) socket.write(answer);
    else for (const listener of sockets) listener.write(answer);
  });
  socket.on('error', () => {});
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => {
  console.log(`listening on telnet://127.0.0.1:${server.address().port}`);
});
