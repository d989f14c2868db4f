import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6, SocketAddress } from 'node:net';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** One spelling for each address. A listener on `::` reports IPv4 clients as `::ffff:1.2.3.4`. */
export function canonicalAddress(address: string): string {
  if (!isIPv6(address)) return address;
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}

/** The proxies whose word on a client's address is believed. */
export class TrustedProxies {
  private readonly list = new BlockList();

  /** Each entry is an address or a CIDR range. */
  constructor(entries: readonly string[]) {
    for (const entry of entries) {
      const [address = '', prefix] = entry.split('/');
      if (prefix === undefined) this.list.addAddress(address, familyOf(address));
      else this.list.addSubnet(address, Number(prefix), familyOf(address));
    }
  }

  has(address: string): boolean {
    return this.list.check(address, familyOf(address));
  }

  /** Reads X-Forwarded-For from the right, since a client can put anything on the left. */
  clientOf(request: IncomingMessage): string {
    const hops = String(request.headers['x-forwarded-for'] ?? '').split(',');
    let address = canonicalAddress(request.socket.remoteAddress ?? '');
    while (this.has(address)) {
      const previous = hops.pop()?.trim() ?? '';
      if (!isIP(previous)) break;
      address = canonicalAddress(previous);
    }
    return address;
  }
}
