import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import type { TrustedProxies } from '../net/addresses.ts';
import type { Settings } from '../content/settings/schema.ts';

const isLoopback = (host: string) => host === 'localhost' || host === '::1' || host.startsWith('127.');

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
  const isPrivate = isLoopback(settings.host) && !proxies.has(request.socket.remoteAddress ?? '');
  return !isPrivate || page.hostname === 'localhost' || isIP(page.hostname.replace(/^\[|\]$/g, '')) !== 0;
}
