/** The floor: what Node and the kernel take to answer a line, with no game. Plain JavaScript, so it needs no loader. */
import { createServer } from 'node:net';

const PROMPT = Buffer.from('<20/20hp 100/100m 100/100mv> \xff\xf9', 'latin1');

const server = createServer({ noDelay: true }, (socket) => {
  socket.write(PROMPT);
  socket.on('data', (line) => socket.write(Buffer.concat([line, PROMPT])));
  socket.on('error', () => {});
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => {
  console.log(`listening on telnet://127.0.0.1:${server.address().port}`);
});
