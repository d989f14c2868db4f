import type { Socket } from 'node:net';
import { MAX_UNREAD_BYTES } from '../transport.ts';
import type { Bytes } from './codes.ts';
import { Compressor } from './options/mccp.ts';

/** How long a client may take to read its last words. */
const LINGER_MS = 5000;

/** The sending half of a socket: it gathers bytes into one write, and compresses them if asked. */
export class Wire {
  private unsent: Bytes = '';
  private compressor: Compressor | undefined;

  constructor(private readonly socket: Socket) {}

  send(bytes: Bytes): void {
    this.unsent += bytes;
  }

  flush(): void {
    if (this.unsent === '') return;
    this.write(this.compressor?.compress(this.unsent) ?? this.unsent);
    this.unsent = '';
  }

  /** Applies to what is sent from now on. */
  compress(on: boolean): void {
    this.flush();
    if (this.compressor) this.write(this.compressor.end());
    this.compressor = on ? new Compressor() : undefined;
  }

  close(): void {
    this.compress(false);
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
  }

  private write(bytes: Bytes): void {
    if (this.socket.writableLength > MAX_UNREAD_BYTES) this.socket.destroy();
    else if (this.socket.writable) this.socket.write(bytes, 'latin1');
  }
}
