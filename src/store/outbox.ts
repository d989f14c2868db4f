import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Settings } from '../content/settings/schema.ts';
import type { Courier } from '../net/courier.ts';
import type { PostOutcome } from '../net/delivery.ts';
import { refuse } from '../rules/refusal.ts';
import { didYouMean } from '../text/suggest.ts';
import type { Clock } from '../world/clock.ts';
import type { Storage } from './storage.ts';
import type { Table } from './tables.ts';

const KIB = 1024;
/** The last two are for each endpoint. */
export const OUTBOX_LIMITS = { postBytes: 64 * KIB, posts: 1000, bytes: 8 * KIB * KIB };
const LONGEST_BACK_OFF_SECONDS = 300;
const LONGEST_WAIT_SECONDS = 24 * 60 * 60;
/** A post that is on its way when the game stops is otherwise sent again. */
const LAST_WAIT_MS = 500;
/** These find fault with one post. Any other 4xx but the two below, or a redirect, finds it with the address. */
const POST_AT_FAULT = [400, 409, 413, 415, 422];
const TRY_LATER = [408, 429];

const postSchema = z.object({
  /** Counts up, and gives the order. */
  number: z.int(),
  endpoint: z.string(),
  body: z.string(),
  /** Why its endpoint would not have it. It is then set aside for the staff. */
  refusal: z.string().optional(),
});
type Post = z.output<typeof postSchema>;

/** The posts for one endpoint, and how it has been answering. */
export class Queue {
  /** By key, oldest first. */
  readonly posts = new Map<string, Post>();
  bytes = 0;
  sent = 0;
  /** In a row. */
  failures = 0;
  error: string | undefined;
  /** Calendar time. Infinity once the endpoint has said that the address is no good. */
  notBefore = 0;
  sending: Promise<void> | undefined;

  get refused(): Post[] {
    return [...this.posts.values()].filter(({ refusal }) => refusal);
  }

  get isFull(): boolean {
    const { posts, bytes, postBytes } = OUTBOX_LIMITS;
    return this.posts.size >= posts || this.bytes + postBytes > bytes;
  }

  get next(): [key: string, post: Post] | undefined {
    for (const entry of this.posts) if (!entry[1].refusal) return entry;
    return undefined;
  }
}

interface Options {
  clock: Clock;
  storage: Storage;
  endpoints: Settings['endpoints'];
  /** Without one, posts wait for ever. */
  courier: Courier | undefined;
  tellStaff(text: string): void;
}

/** Posts on their way to the operator's endpoints. One leaves only once it, and so what caused it, is on the disk. */
export class Outbox {
  /** By name: those of the settings, and any that posts still wait for. */
  readonly queues = new Map<string, Queue>();
  /** By a random key, which the endpoint gets too, so that it can tell a post that comes twice. */
  private readonly saved: Table<Post>;
  private lastNumber = 0;
  private lastDurable: number;
  private isWakeDue = false;
  private closed = false;

  constructor(private readonly options: Options) {
    this.saved = options.storage.table('outbox', postSchema);
    for (const name of Object.keys(options.endpoints)) this.queues.set(name, new Queue());
    for (const [key, post] of [...this.saved.all].sort(([, a], [, b]) => a.number - b.number))
      this.enqueue(key, post);
    this.lastDurable = this.lastNumber;
    this.wakeNextPulse();
  }

  has(endpoint: string): boolean {
    return Object.hasOwn(this.options.endpoints, endpoint);
  }

  add(endpoint: string, body: string): void {
    const queue = this.has(endpoint) ? this.queues.get(endpoint) : undefined;
    const names = Object.keys(this.options.endpoints);
    if (!queue) refuse(`the setting endpoints names no such endpoint.${didYouMean(endpoint, names)}`);
    if (Buffer.byteLength(body) > OUTBOX_LIMITS.postBytes)
      refuse(`a post may take at most ${OUTBOX_LIMITS.postBytes / KIB} KiB`);
    if (queue.isFull)
      refuse(`the queue of ${endpoint} is full${queue.error ? `, since ${queue.error}` : ''}`);
    const [key, post] = [randomUUID(), { number: this.lastNumber + 1, endpoint, body }];
    this.enqueue(key, post);
    this.saved.set(key, post);
    this.wakeNextPulse();
  }

  /** At once, and with the posts that were refused. */
  retry(queue: Queue): void {
    for (const [key, post] of queue.posts) if (post.refusal) this.mark(key, post, undefined);
    queue.notBefore = queue.failures = 0;
    this.wakeNextPulse();
  }

  clear(queue: Queue): void {
    for (const [key, post] of queue.posts) this.remove(queue, key, post);
  }

  async close(): Promise<void> {
    this.closed = true;
    const sending = [...this.queues.values()].flatMap((queue) => queue.sending ?? []);
    if (sending.length > 0) await Promise.race([Promise.all(sending), sleep(LAST_WAIT_MS)]);
    this.options.courier?.close();
  }

  private enqueue(key: string, post: Post): void {
    const queue = this.queues.get(post.endpoint) ?? new Queue();
    this.queues.set(post.endpoint, queue);
    queue.posts.set(key, post);
    queue.bytes += Buffer.byteLength(post.body);
    this.lastNumber = post.number;
  }

  private remove(queue: Queue, key: string, post: Post): void {
    if (queue.posts.delete(key)) queue.bytes -= Buffer.byteLength(post.body);
    this.saved.set(key, undefined);
  }

  private mark(key: string, post: Post, refusal: string | undefined): void {
    post.refusal = refusal;
    this.saved.set(key, post);
  }

  private wakeNextPulse(): void {
    if (this.isWakeDue || this.saved.all.size === 0) return;
    this.isWakeDue = true;
    this.options.clock.after(1, () => {
      this.isWakeDue = false;
      for (const [name, queue] of this.queues) this.advance(name, queue);
    });
  }

  private advance(name: string, queue: Queue): void {
    const { courier, clock } = this.options;
    if (!courier || this.closed || queue.sending || !this.has(name) || queue.notBefore === Infinity) return;
    const { next } = queue;
    if (!next) return;
    if (clock.now() < queue.notBefore) return this.wakeNextPulse();
    queue.sending = this.send(courier, queue, ...next).then(() => {
      queue.sending = undefined;
      this.advance(name, queue);
    });
  }

  private async send(courier: Courier, queue: Queue, key: string, post: Post): Promise<void> {
    const endpoint = this.options.endpoints[post.endpoint];
    if (!(await this.isDurable(post))) return void (queue.notBefore = this.options.clock.now() + 1000);
    if (!endpoint || this.closed || !queue.posts.has(key)) return;
    const outcome = await courier.send({
      url: endpoint.url,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Moonkeep',
        'idempotency-key': key,
        ...endpoint.headers,
      },
      body: post.body,
      timeoutSeconds: endpoint.timeout_seconds,
    });
    if (queue.posts.has(key) && ('status' in outcome || !this.closed)) this.heed(outcome, queue, key, post);
  }

  private async isDurable({ number }: Post): Promise<boolean> {
    const { lastNumber } = this;
    if (number <= this.lastDurable) return true;
    try {
      await this.options.storage.checkpoints.save();
    } catch {
      // The store tells the staff, and keeps trying.
      return false;
    }
    this.lastDurable = Math.max(this.lastDurable, lastNumber);
    return true;
  }

  private heed(outcome: PostOutcome, queue: Queue, key: string, post: Post): void {
    const { clock, tellStaff } = this.options;
    const { status = 0, waitSeconds } = 'status' in outcome ? outcome : {};
    const wait = (seconds: number) =>
      (queue.notBefore = clock.now() + 1000 * Math.min(seconds, LONGEST_WAIT_SECONDS));
    const error =
      'failure' in outcome ? outcome.failure : `it answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
    const complain = (consequence: string) =>
      tellStaff(`A post to ${post.endpoint} failed, since ${error}. ${consequence} See: outbox`);
    wait(waitSeconds ?? 0);

    if (status >= 200 && status < 300) {
      this.remove(queue, key, post);
      Object.assign(queue, { sent: queue.sent + 1, failures: 0, error: undefined });
      return;
    }
    queue.error = error;
    if (POST_AT_FAULT.includes(status)) {
      this.mark(key, post, error);
      if (queue.refused.length === 1) complain('It is set aside.');
    } else if (status >= 300 && status < 500 && !TRY_LATER.includes(status)) {
      queue.notBefore = Infinity;
      complain('Its address or headers seem to be wrong, so its posts wait for "outbox retry" or a reboot.');
    } else if (status !== 429 || !waitSeconds) {
      wait(Math.max(waitSeconds ?? 0, Math.min(2 ** queue.failures++, LONGEST_BACK_OFF_SECONDS)));
      if (queue.failures === 1) complain('It will be tried again.');
    }
  }
}
