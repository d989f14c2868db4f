import type {
  BuildAction,
  BuildNotices,
  BuildRequest,
  Reply,
  RequestName,
} from '../../../building/protocol.ts';
import { MAX_PAGE_FRAME_BYTES } from '../../protocol.ts';
import type { Connection } from '../connection.ts';

/** Leaves room for the frame around a request. */
const MAX_REQUEST_BYTES = MAX_PAGE_FRAME_BYTES - 1024;
const FIRST_PATIENCE_MS = 3000;

export const newRequestId = () => crypto.getRandomValues(new Uint32Array(3)).join('-');

interface Unanswered {
  transmit(): void;
  settle(reply: Reply): void;
}

/** Gets each request its reply. A game that is busy, or dies, may drop one, so it is sent until it is answered. */
export class RequestLine {
  /** How many changes are yet to be answered. */
  waiting = 0;
  private readonly unanswered = new Map<string, Unanswered>();
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly connection: Connection,
    private readonly onChange: () => void,
  ) {}

  /** Changes go one at a time, so that none overtakes another, and each begins from what the last one left. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const count = (more: number) => ((this.waiting += more), this.onChange());
    const result = this.turn.then(work).finally(() => count(-1));
    this.turn = result.catch(() => {});
    count(1);
    return result;
  }

  async send<Name extends RequestName>(
    area: string,
    action: BuildAction<Name>,
    id = newRequestId(),
  ): Promise<Reply<Name>> {
    if (new Blob([JSON.stringify(action)]).size > MAX_REQUEST_BYTES)
      return {
        ok: false,
        message: `That is over the limit of ${MAX_REQUEST_BYTES / 1024} KiB for one change.`,
      };
    return (await this.persist({ id, area, action })) as Reply<Name>;
  }

  settle(reply: BuildNotices['Build.Reply']): void {
    this.unanswered.get(reply.id)?.settle(reply);
  }

  sendAllAgain(): void {
    for (const { transmit } of this.unanswered.values()) transmit();
  }

  /** What is unanswered stays so: its draft still names the request, for the next editor to send again. */
  close(): void {
    this.isClosed = true;
  }

  private persist(data: BuildRequest): Promise<Reply> {
    const { id } = data;
    const { connection, unanswered } = this;
    const transmit = () =>
      this.isClosed || connection.send({ type: 'gmcp', name: 'Build.Request', data }, () => {});
    let timer: number;
    const remind = (ms: number) => {
      timer = window.setTimeout(() => {
        // While the socket is down, the connection itself keeps what is unsent.
        const isOnline = connection.status === 'online';
        if (isOnline) transmit();
        if (!this.isClosed) remind(isOnline ? ms * 2 : ms);
      }, ms);
    };
    return new Promise((resolve) => {
      const settle = (reply: Reply) => {
        clearTimeout(timer);
        unanswered.delete(id);
        resolve(reply);
      };
      unanswered.set(id, { transmit, settle });
      remind(FIRST_PATIENCE_MS);
      transmit();
    });
  }
}
