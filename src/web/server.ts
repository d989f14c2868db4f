import { createServer, type IncomingMessage, type Server } from 'node:http';
import { createRequire } from 'node:module';
import type * as Ws from 'ws';
import type { Logger } from '../base/log.ts';
import { canonicalAddress, subscriberOf, TrustedProxies } from '../net/addresses.ts';
import { Allowance } from '../net/allowance.ts';
import type { Certificate } from '../net/certificate.ts';
import { listen } from '../net/listen.ts';
import type { Admit, Listener } from '../net/transport.ts';
import type { Settings } from '../content/settings/schema.ts';
import { exposureOf, isLoopback } from './exposure.ts';
import { requireTls } from './https.ts';
import { type InboundDesk, serveInbound } from './inbound.ts';
import { isOwnOrigin } from './origin.ts';
import { servePageFiles } from './page-files.ts';
import { Pages } from './pages.ts';
import { BEAT_MS, MAX_PAGE_FRAME_BYTES, SOCKET_PATH, SUBPROTOCOL } from './protocol.ts';

/** To import it, Node would first search all its files for exports, which leaves 2 MiB behind. */
const { WebSocketServer }: typeof Ws = createRequire(import.meta.url)('ws');

const REQUEST_MS = 10_000;
/** A browser opens up to six sockets to fetch a page, besides the one that it plays on. */
const SOCKETS_PER_PLAYER = 7;

/** Serves the browser client, and admits each page that connects. */
export async function listenWeb(options: {
  settings: Settings;
  admit: Admit;
  desk?: InboundDesk;
  log: Logger;
  bytesPerSecond: number;
  /** That of the setting `tls`. */
  certificate?: Certificate;
}): Promise<Listener> {
  const { settings, admit, log, certificate } = options;
  const { host, scheme, behindProxy, warning } = exposureOf(settings);
  const proxies = new TrustedProxies(settings.proxies.web);
  const pages = new Pages(settings.name, admit);

  function connect(socket: Ws.WebSocket, request: IncomingMessage): void {
    // A broken frame closes the socket, which is all that needs to happen.
    socket.on('error', () => {});
    limitRate(socket, request, options.bytesPerSecond);
    pages.connect(socket, request.headers['sec-websocket-protocol'] ?? '', proxies.clientOf(request));
  }

  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    path: `/${SOCKET_PATH}`,
    maxPayload: MAX_PAGE_FRAME_BYTES,
    // Answers to a flood of pings would pile up outside the limit on unread output. Browsers send none.
    autoPong: false,
    handleProtocols: (offered) => offered.has(SUBPROTOCOL) && SUBPROTOCOL,
    verifyClient: ({ req: request, origin }, done) => {
      const allowed = isOwnOrigin(request, settings, proxies);
      if (!allowed)
        log.warn({ origin }, 'Refused a page from another site. If it is yours, add it to "web.origins".');
      done(allowed, 403);
    },
  });

  const server = createServer(
    { requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS },
    serveInbound(options.desk, servePageFiles(settings.source_url)),
  );
  server.on('upgrade', (request, socket, head) => sockets.handleUpgrade(request, socket, head, connect));
  if (certificate && scheme === 'https') requireTls(server, certificate);
  if (behindProxy) refuseStrangers(server, proxies);
  limitSockets(server, settings.limits, proxies);

  const listener = await listen(server, { scheme, host, port: settings.web.port, setting: 'web.port' });
  if (warning) log.warn(warning);
  const beats = setInterval(() => pages.beat(), BEAT_MS).unref();
  return {
    url: listener.url,
    close() {
      clearInterval(beats);
      listener.close();
      server.closeAllConnections();
    },
  };
}

/** Puts off reading from a page that sends too fast. Raw bytes are counted, so that empty frames count too. */
function limitRate(socket: Ws.WebSocket, request: IncomingMessage, bytesPerSecond: number): void {
  const bytes = new Allowance(bytesPerSecond);
  request.socket.on('data', (chunk) => {
    const debt = bytes.spend(chunk.length);
    if (debt === 0) return;
    socket.pause();
    setTimeout(() => socket.resume(), debt).unref();
  });
}

/** Whoever goes round the proxy would also go round its HTTPS. */
function refuseStrangers(server: Server, proxies: TrustedProxies): void {
  server.on('connection', (socket) => {
    const address = canonicalAddress(socket.remoteAddress ?? '');
    if (!isLoopback(address) && !proxies.has(address)) socket.destroy();
  });
}

/** `admit` counts only players, and sockets that never become one must not use up the process's descriptors. */
function limitSockets(server: Server, limits: Settings['limits'], proxies: TrustedProxies): void {
  server.maxConnections = limits.connections + SOCKETS_PER_PLAYER * limits.connections_per_address;
  const open = new Map<string, number>();
  server.on('connection', (socket) => {
    const address = canonicalAddress(socket.remoteAddress ?? '');
    if (proxies.has(address)) return;
    const subscriber = subscriberOf(address);
    const count = (change: number) => {
      const total = (open.get(subscriber) ?? 0) + change;
      if (total > 0) open.set(subscriber, total);
      else open.delete(subscriber);
      return total;
    };
    socket.once('close', () => count(-1));
    if (count(1) > SOCKETS_PER_PLAYER * limits.connections_per_address) socket.destroy();
  });
}
