import { randomBytes } from 'node:crypto';
import type { WebSocket } from 'ws';
import type { Admit } from '../net/transport.ts';
import { type PageOwner, PageTransport } from './page-transport.ts';
import { type Ending, SESSION_ENDED } from './protocol.ts';

/** No limit on connections counts these. */
const MOST_ENDED = 200;

const randomText = (bytes: number) => randomBytes(bytes).toString('base64url');

/** The session of every page, by the token that resumes it. */
export class Pages implements PageOwner {
  private readonly byToken = new Map<string, PageTransport>();
  /** Oldest first. */
  private readonly endedPages = new Set<PageTransport>();
  /** Starts each token, which so shows whether it is from this run of the server. */
  private readonly run = randomText(6);

  constructor(
    private readonly game: string,
    private readonly admit: Admit,
  ) {}

  /** Resumes the session that the socket's subprotocols name, or else begins one. */
  connect(socket: WebSocket, protocols: string, address: string): void {
    const [, token, heard] = /,\s*([\w-]+)\.(\d+)$/.exec(protocols) ?? [];
    if (token === undefined) return this.begin(socket, address);
    const page = this.byToken.get(token);
    if (page) return page.attach(socket, Number(heard));
    const ending: Ending = token.startsWith(this.run) ? 'expired' : 'restarted';
    socket.close(SESSION_ENDED, ending);
  }

  beat(): void {
    for (const page of this.byToken.values()) page.beat();
  }

  ended(page: PageTransport): void {
    const [oldest] = this.endedPages.add(page);
    if (this.endedPages.size > MOST_ENDED) oldest?.giveUp();
  }

  forget(page: PageTransport): void {
    this.endedPages.delete(page);
    this.byToken.delete(page.token);
  }

  private begin(socket: WebSocket, address: string): void {
    const page = new PageTransport(address, this.run + randomText(24), this.game, this);
    this.byToken.set(page.token, page);
    page.attach(socket, 0);
    page.receiver = this.admit(page);
  }
}
