import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import type { Certificate } from '../net/certificate.ts';

const TLS_HANDSHAKE = 0x16;

/**
 * Puts TLS in front of an HTTP server. A browser that is given only "mud.example:4001" speaks plain HTTP to the
 * same port, so that is answered with the right address and nothing else.
 */
export function requireTls(server: Server, certificate: Certificate): void {
  const speakHttp = server.listeners('connection');
  const redirector = createServer(redirect);

  server.removeAllListeners('connection').on('connection', (socket: Socket) => {
    const deadline = setTimeout(() => socket.destroy(), server.requestTimeout).unref();
    socket.on('error', () => {});
    socket.once('data', (start) => {
      socket.pause().unshift(start);
      if (start[0] !== TLS_HANDSHAKE) {
        redirector.emit('connection', socket);
        socket.resume();
        return;
      }
      const secure = new TLSSocket(socket, { isServer: true, secureContext: certificate.current() });
      secure.on('error', () => secure.destroy());
      secure.once('secure', () => {
        clearTimeout(deadline);
        for (const listener of speakHttp) listener.call(server, secure);
      });
    });
  });
}

function redirect({ headers }: IncomingMessage, response: ServerResponse): void {
  const page = `https://${headers.host ?? ''}/`;
  response.setHeader('Connection', 'close');
  // Not a lasting redirect, which browsers would still follow after the certificate was taken away.
  if (URL.canParse(page)) response.writeHead(307, { Location: `${new URL(page).origin}/` }).end();
  else response.writeHead(400).end();
}
