import type { IncomingMessage } from 'node:http';
import { isIP, isIPv4, isIPv6, SocketAddress } from 'node:net';

/** Every address is compared as 128 bits, with IPv4 at the place that IPv6 gives it: ::ffff:0:0/96. */
const IPV4_OFFSET = 96;
const IPV4_BLOCK = 0xffffn << 32n;
/** These /64s hold the whole of IPv4, mapped or behind NAT64, and so are no one subscriber's. */
const SHARED_NETWORKS = [0n, 0x64ff9bn << 32n];

/** One spelling for each address. A listener on `::` reports IPv4 clients as `::ffff:1.2.3.4`. */
export function canonicalAddress(address: string): string {
  if (!isIPv6(address)) return address;
  return new SocketAddress({ address, family: 'ipv6' }).address.replace(/^::ffff:(?=\d+\.)/, '');
}

const ipv4Hex = (address: string) => Buffer.from(address.split('.').map(Number)).toString('hex');

function toBits(address: string): bigint {
  if (isIPv4(address)) return IPV4_BLOCK | BigInt(`0x${ipv4Hex(address)}`);
  const groupHex = (group: string) => (isIPv4(group) ? ipv4Hex(group) : group.padStart(4, '0'));
  const halves = address.replace(/%.*/, '').split('::');
  const [head = '', tail = ''] = halves.map((half) => half.split(':').filter(Boolean).map(groupHex).join(''));
  return BigInt(`0x${head.padEnd(32 - tail.length, '0')}${tail}`);
}

/** The addresses that begin with the same bits. */
export class AddressRange {
  private readonly network: bigint;

  private constructor(
    address: bigint,
    private readonly length: number,
  ) {
    this.network = (address >> BigInt(128 - length)) << BigInt(128 - length);
  }

  /** From an address, or `ADDRESS/BITS`, in any spelling. */
  static parse(text: string): AddressRange | undefined {
    const [, address = '', bits] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
    const length = bits === undefined ? 128 : Number(bits) + (isIPv4(address) ? IPV4_OFFSET : 0);
    return isIP(address) && length <= 128 ? new AddressRange(toBits(address), length) : undefined;
  }

  /** As `parse`, but a lone address stands for all that its holder can use: in IPv6, a /64. */
  static ofSubscriber(text: string): AddressRange | undefined {
    const range = AddressRange.parse(text);
    if (!range || text.includes('/') || SHARED_NETWORKS.includes(range.network >> 64n)) return range;
    return new AddressRange(range.network, 64);
  }

  includes(other: AddressRange | undefined): boolean {
    const spare = BigInt(128 - this.length);
    return (
      other !== undefined && other.length >= this.length && other.network >> spare === this.network >> spare
    );
  }

  /** The one spelling, which `ofSubscriber` reads as this same range. */
  toString(): string {
    const hex = this.network.toString(16).padStart(32, '0');
    const address = canonicalAddress(hex.replace(/.{4}(?!$)/g, '$&:'));
    if (!isIPv4(address)) return `${address}/${this.length}`;
    return this.length === 128 ? address : `${address}/${this.length - IPV4_OFFSET}`;
  }
}

/** What every limit counts as one address. */
export function subscriberOf(address: string): string {
  return isIPv4(address) ? address : String(AddressRange.ofSubscriber(address) ?? address);
}

/** An address is allowed as much as one player is for every so many connections that it may open. */
export const CONNECTIONS_PER_SHARE = 5;

export function sharesPerAddress(limits: { connections_per_address: number }): number {
  return Math.max(1, limits.connections_per_address / CONNECTIONS_PER_SHARE);
}

/** The proxies whose word on a client's address is believed. */
export class TrustedProxies {
  private readonly ranges: AddressRange[];

  /** Each entry is an address or a CIDR range. */
  constructor(entries: readonly string[]) {
    this.ranges = entries.flatMap((entry) => AddressRange.parse(entry) ?? []);
  }

  has(address: string): boolean {
    return this.ranges.some((range) => range.includes(AddressRange.parse(address)));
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
