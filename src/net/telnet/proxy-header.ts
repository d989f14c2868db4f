import { isIP, type Socket } from 'node:net';
import { canonicalAddress } from '../addresses.ts';

const V1_START = 'PROXY ';
const V1_LONGEST = 107;
const V2_START = '\r\n\r\n\0\r\nQUIT\n';
const V2_FIXED_LENGTH = 16;
const V2 = { proxyCommand: 0x21, tcp4: 0x11, tcp6: 0x21 };
const PATIENCE_MS = 5000;

/** A proxy's own health checks name no address. */
type Header = { length: number; address: string | undefined } | 'incomplete' | 'invalid';

/** Reads the PROXY protocol header, version 1 or 2, that begins a connection. Without one the socket is dropped. */
export function readProxyHeader(socket: Socket, done: (address: string | undefined) => void): void {
  let received = Buffer.alloc(0);
  const timer = setTimeout(() => socket.destroy(), PATIENCE_MS).unref();
  socket.on('data', function gather(chunk: Buffer) {
    received = Buffer.concat([received, chunk]);
    const header = received[0] === V1_START.charCodeAt(0) ? parseVersion1(received) : parseVersion2(received);
    if (header === 'incomplete') return;
    clearTimeout(timer);
    socket.off('data', gather).pause();
    if (header === 'invalid') return void socket.destroy();
    socket.unshift(received.subarray(header.length));
    done(header.address && canonicalAddress(header.address));
  });
}

function parseVersion1(bytes: Buffer): Header {
  const text = bytes.toString('latin1', 0, V1_LONGEST);
  const end = text.indexOf('\r\n');
  if (end < 0) return text.length < V1_LONGEST ? 'incomplete' : 'invalid';
  const [, family, address = ''] = text.slice(0, end).split(' ');
  if (!text.startsWith(V1_START) || (family !== 'UNKNOWN' && !isIP(address))) return 'invalid';
  return { length: end + 2, address: family === 'UNKNOWN' ? undefined : address };
}

function parseVersion2(bytes: Buffer): Header {
  if (!V2_START.startsWith(bytes.toString('latin1', 0, V2_START.length))) return 'invalid';
  if (bytes.length < V2_FIXED_LENGTH) return 'incomplete';
  const length = V2_FIXED_LENGTH + bytes.readUInt16BE(14);
  if (bytes.length < length) return 'incomplete';
  const [command, family] = bytes.subarray(V2_START.length);
  if (command !== V2.proxyCommand || (family !== V2.tcp4 && family !== V2.tcp6))
    return { length, address: undefined };
  const source = bytes.subarray(V2_FIXED_LENGTH, length);
  const address =
    family === V2.tcp4
      ? source.subarray(0, 4).join('.')
      : source.toString('hex', 0, 16).replace(/.{4}(?!$)/g, '$&:');
  return isIP(address) ? { length, address } : 'invalid';
}
