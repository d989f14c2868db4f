import { createServer, type Server, type Socket } from 'node:net';
import { TLSSocket } from 'node:tls';
import { canonicalAddress, type TrustedProxies } from '../addresses.ts';
import type { Certificate } from '../certificate.ts';
import { readProxyHeader } from './proxy-header.ts';
import { TelnetTransport, type TelnetServices } from './telnet-transport.ts';

/** Finds the connections whose other end has vanished, and keeps home routers from forgetting idle ones. */
const KEEP_ALIVE_MS = 60_000;

/** An error is always followed by `close`, which is where a connection ends. */
const ignoreError = () => {};

/** With a certificate it speaks telnet over TLS. A handshake counts towards the limits like any other login. */
export function createTelnetServer(
  services: TelnetServices,
  proxies: TrustedProxies,
  certificate?: Certificate,
): Server {
  function serve(socket: Socket, address: string) {
    const secure =
      certificate && new TLSSocket(socket, { isServer: true, secureContext: certificate.current() });
    secure?.on('error', () => secure.destroy());
    new TelnetTransport(secure ?? socket, address, secure ? 'tls' : 'telnet', services).start();
  }

  return createServer({ noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS }, (socket) => {
    socket.on('error', ignoreError);
    if (socket.remoteAddress === undefined) return void socket.destroy();
    const address = canonicalAddress(socket.remoteAddress);
    if (proxies.has(address)) readProxyHeader(socket, (client) => serve(socket, client ?? address));
    else serve(socket, address);
  });
}
