import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { TLSSocket } from 'node:tls';
import type { TrustedProxies } from '../net/addresses.ts';
import type { Settings } from '../content/settings/schema.ts';
import { isLoopback } from './exposure.ts';

/** Whether a WebSocket was opened by our own page, rather than by another site that the player has open. */
export function isOwnOrigin(request: IncomingMessage, settings: Settings, proxies: TrustedProxies): boolean {
  const { origin, host } = request.headers;
  // Browsers always send one, and any other program could send what it liked.
  if (origin === undefined) return true;
  if (settings.web.origins.some((allowed) => new URL(allowed).origin === origin)) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  if (page.host !== host?.toLowerCase()) return false;

  // Another site can point its own name at 127.0.0.1, and so reach a game that is meant for this machine alone.
  // It cannot do that over HTTPS, since the certificate does not have its name.
  const isPrivate =
    [settings.host, settings.web.host ?? settings.host].every(isLoopback) &&
    !(request.socket instanceof TLSSocket) &&
    !proxies.has(request.socket.remoteAddress ?? '');
  return !isPrivate || page.hostname === 'localhost' || isIP(page.hostname.replace(/^\[|\]$/g, '')) !== 0;
}
