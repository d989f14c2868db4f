/** Requests from the operator's other programs, at /hooks/NAME. Only one that bears the secret gets to the game. */
import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, RequestListener } from 'node:http';
import { Allowance } from '../net/allowance.ts';

const INBOUND_LIMITS = { bytes: 64 * 1024, perSecond: 20, atOnce: 20 };
const PATH = /^\/hooks\/([\w.-]{1,60})(?:\?|$)/;

export interface InboundRequest {
  name: string;
  body: string;
}

export interface InboundReply {
  status: number;
  /** JSON. */
  body?: string;
}

export interface InboundDesk {
  /** As the running game has it. Without one, there is no such path. */
  secret(): string | undefined;
  ask(request: InboundRequest): Promise<InboundReply>;
}

export const refusal = (status: number, error: string): InboundReply => ({
  status,
  body: JSON.stringify({ error }),
});

/** Digests are of one length, so the time taken tells nothing of the secret, its length included. */
function bearsSecret({ headers }: IncomingMessage, secret: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  const [, given = ''] = /^Bearer +(.*)$/i.exec(headers.authorization ?? '') ?? [];
  return timingSafeEqual(digest(given), digest(secret));
}

/** Nothing if it is too long, or is cut off. */
function readBody(request: IncomingMessage): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  return new Promise((resolve) =>
    request
      .on('data', (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= INBOUND_LIMITS.bytes) chunks.push(chunk);
        else resolve(undefined);
      })
      .on('end', () => resolve(Buffer.concat(chunks).toString()))
      .on('close', () => resolve(undefined)),
  );
}

/** Any other request goes to `otherwise`. */
export function serveInbound(desk: InboundDesk | undefined, otherwise: RequestListener): RequestListener {
  if (!desk) return otherwise;
  const { ask } = desk;
  const allowance = new Allowance(INBOUND_LIMITS.perSecond);
  let open = 0;

  async function answer(request: IncomingMessage, name: string, secret: string): Promise<InboundReply> {
    // First, so that strangers cannot use up the operator's allowance.
    if (!bearsSecret(request, secret)) return refusal(401, 'send the header "Authorization: Bearer SECRET"');
    if (request.method !== 'POST') return refusal(405, 'use POST');
    if (open >= INBOUND_LIMITS.atOnce || !allowance.take()) return refusal(429, 'too many requests');
    open++;
    try {
      const body = await readBody(request);
      if (body === undefined) return refusal(413, `send at most ${INBOUND_LIMITS.bytes / 1024} KiB`);
      return await ask({ name, body });
    } finally {
      open--;
    }
  }

  return async (request, response) => {
    const name = PATH.exec(request.url ?? '')?.[1];
    const secret = desk.secret();
    if (name === undefined || secret === undefined) return otherwise(request, response);
    const { status, body } = await answer(request, name, secret);
    if (body !== undefined) response.setHeader('content-type', 'application/json');
    if (status === 401) response.setHeader('www-authenticate', 'Bearer');
    if (status === 429 || status === 503) response.setHeader('retry-after', 1);
    // Or the rest of a body that is not wanted would still be read.
    if (!request.complete) response.setHeader('connection', 'close');
    response.writeHead(status).end(body);
  };
}
