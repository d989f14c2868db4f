import { subnegotiation } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

export type ServerStatus = Record<string, string | number | undefined>;

const NAME = '\x01';
const VALUE = '\x02';

/** MUD Server Status Protocol: what listing sites and clients are told of the game. */
export class Mssp implements TelnetOption {
  readonly code = 70;
  readonly side = 'server';

  constructor(
    private readonly peer: Peer,
    private readonly status: () => ServerStatus,
  ) {}

  enabled(): void {
    const fields = Object.entries(this.status())
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => NAME + name + VALUE + String(value).replace(/\p{Cc}/gu, ''));
    this.peer.send(subnegotiation(this.code, fields.join('')));
  }
}
