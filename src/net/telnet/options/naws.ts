import type { Peer, TelnetOption } from '../option.ts';

/** Below this, a width is more likely a window being dragged than one to wrap to. */
const NARROWEST = 10;

/** RFC 1073: the size of the client's window. */
export class Naws implements TelnetOption {
  readonly code = 31;
  readonly side = 'client';

  constructor(private readonly peer: Peer) {}

  receive(payload: Buffer): void {
    if (payload.length !== 4) return;
    const width = payload.readUInt16BE(0);
    this.peer.learn({ width: width < NARROWEST ? 0 : width, height: payload.readUInt16BE(2) || undefined });
  }

  disabled(): void {
    this.peer.learn({ width: 0, height: undefined });
  }
}
