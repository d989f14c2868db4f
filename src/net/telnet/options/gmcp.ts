import { ON_REQUEST } from '../../messages.ts';
import { renderGmcp } from '../../render/render.ts';
import type { ColourDepth } from '../../render/colour.ts';
import { subnegotiation } from '../codes.ts';
import type { Peer, TelnetOption } from '../option.ts';

const MESSAGE = /^([\w.-]{1,100})(?:\s+(.*))?$/s;
const MOST_SUBSCRIPTIONS = 200;
/** A client cannot know to ask for these. */
const ALWAYS_SENT = /^(core\.|client\.gui$)/;

/** Generic MUD Communication Protocol: named JSON messages, and the client's choice among them. */
export class Gmcp implements TelnetOption {
  readonly code = 201;
  readonly side = 'server';
  /** In lower case. A client that never names any, as TinTin++ scripts do not, is sent everything. */
  private subscriptions: Set<string> | undefined;

  constructor(
    private readonly peer: Peer,
    private readonly forward: (name: string, data: unknown) => void,
  ) {}

  receive(payload: Buffer): void {
    const [, name, json] = MESSAGE.exec(payload.toString()) ?? [];
    if (name === undefined) return;
    let data: unknown;
    try {
      data = json ? JSON.parse(json) : undefined;
    } catch {
      return;
    }
    const lowerName = name.toLowerCase();
    if (lowerName === 'core.ping') return this.send('Core.Ping', undefined, 0);
    if (lowerName.startsWith('core.supports.') && Array.isArray(data)) {
      this.subscribe(lowerName.slice('core.supports.'.length), data);
    }
    this.forward(name, data);
  }

  send(name: string, data: unknown, depth: ColourDepth): void {
    if (!this.wants(name.toLowerCase())) return;
    const json = data === undefined ? '' : ` ${JSON.stringify(renderGmcp(data, depth))}`;
    this.peer.send(subnegotiation(this.code, name + json));
  }

  private subscribe(change: string, entries: unknown[]): void {
    const subscriptions = change === 'set' ? new Set<string>() : (this.subscriptions ?? new Set());
    for (const entry of entries) {
      const name = typeof entry === 'string' && /^[\w.-]{1,100}/.exec(entry.toLowerCase())?.[0];
      if (!name) continue;
      if (change === 'remove') subscriptions.delete(name);
      else if (subscriptions.size < MOST_SUBSCRIPTIONS) subscriptions.add(name);
    }
    this.subscriptions = subscriptions;
    const requested = ON_REQUEST.filter((name) => this.wants(name.toLowerCase()));
    this.peer.learn({ requested: requested.length > 0 ? requested : undefined });
  }

  /** `Char` covers `Char.Vitals`. */
  private wants(name: string): boolean {
    if (!this.subscriptions || ALWAYS_SENT.test(name)) return true;
    for (let end = name.length; end > 0; end = name.lastIndexOf('.', end - 1)) {
      if (this.subscriptions.has(name.slice(0, end))) return true;
    }
    return false;
  }
}
