/** Pairs each reply from another thread or process with its request, by number. */
export class AwaitedReplies<Reply> {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  /** The number to send with a request, and the reply that will come under it. */
  expect(): { id: number; reply: Promise<Reply> } {
    const id = ++this.lastId;
    return { id, reply: new Promise((resolve) => this.waiting.set(id, resolve)) };
  }

  /** Only the first reply to a request counts. */
  settle(id: number, reply: Reply): void {
    this.waiting.get(id)?.(reply);
    this.waiting.delete(id);
  }

  settleAll(reply: Reply): void {
    for (const id of this.waiting.keys()) this.settle(id, reply);
  }
}
