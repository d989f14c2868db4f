import { isIP } from 'node:net';
import type { Settings } from '../content/settings/schema.ts';
import { canonicalAddress } from '../net/addresses.ts';

/** Who can reach the page, and how. Passwords go through it, so none is sent in clear over a network unasked. */
export interface Exposure {
  host: string;
  scheme: 'http' | 'https';
  /** Only the named proxies and this machine are answered. */
  behindProxy: boolean;
  /** For the operator, where the page is less public or less safe than they may think. */
  warning?: string;
}

export function isLoopback(host: string): boolean {
  const address = canonicalAddress(host);
  return host === 'localhost' || address === '::1' || (isIP(address) === 4 && address.startsWith('127.'));
}

export function exposureOf({ host, web, tls, proxies }: Settings): Exposure {
  if (proxies.web.length > 0) {
    return { host: web.host ?? hostForProxies(host, proxies.web), scheme: 'http', behindProxy: true };
  }
  if (tls) return { host: web.host ?? host, scheme: 'https', behindProxy: false };

  const plain = { host: web.host ?? host, scheme: 'http', behindProxy: false } as const;
  if (isLoopback(plain.host)) return plain;
  if (web.host !== undefined) {
    return { ...plain, warning: 'The page is public by "web.host", and its passwords are not encrypted.' };
  }
  const warning =
    'The page is for this machine alone, since its passwords would not be encrypted. ' +
    'To open it to others, give a certificate in "tls" or name a proxy in "proxies.web".';
  return { ...plain, host: '127.0.0.1', warning };
}

/** A proxy on another machine needs a way in. One on this machine does not. */
function hostForProxies(host: string, proxies: string[]): string {
  const addresses = proxies.map((entry) => entry.replace(/\/.*/, ''));
  if (isLoopback(host) || !addresses.every(isLoopback)) return host;
  return addresses.every((address) => canonicalAddress(address) === '::1') ? '::1' : '127.0.0.1';
}
