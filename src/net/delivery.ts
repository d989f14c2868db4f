/** One HTTP POST. What comes back holds nothing of the address or of the reply's text, either of which may be secret. */
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';

export interface Letter {
  url: string;
  headers: Record<string, string>;
  body: string;
  timeoutSeconds: number;
}

export type PostOutcome =
  /** `waitSeconds` is how long the endpoint has asked to be left alone. */
  { status: number; waitSeconds?: number } | { failure: string };

const MOST_REPLY_BYTES = 16 * 1024;

const FAILURES: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut off',
  ENOTFOUND: 'its host name is not known',
  EAI_AGAIN: 'its host name could not be looked up',
};

function asSeconds(value: unknown): number | undefined {
  const seconds = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof seconds === 'number' && seconds >= 0 ? seconds : undefined;
}

function retryAfterIn(body: string): number | undefined {
  try {
    return asSeconds(JSON.parse(body).retry_after);
  } catch {
    return undefined;
  }
}

/** By the standard header, as seconds or a date, or in the ways that Discord documents. The longest holds. */
function waitAsked({ headers, statusCode }: IncomingMessage, body: string): number | undefined {
  const header = headers['retry-after'];
  const waits = [
    asSeconds(header) ?? asSeconds((Date.parse(header ?? '') - Date.now()) / 1000),
    statusCode === 429 ? retryAfterIn(body) : undefined,
    headers['x-ratelimit-remaining'] === '0' ? asSeconds(headers['x-ratelimit-reset-after']) : undefined,
  ].filter((wait) => wait !== undefined);
  return waits.length > 0 ? Math.max(...waits) : undefined;
}

/** The status has come, so a body that is too long, too slow or cut short changes nothing. */
async function startOfBody(reply: IncomingMessage): Promise<string> {
  let body = '';
  try {
    for await (const chunk of reply) if ((body += chunk).length > MOST_REPLY_BYTES) break;
  } catch {
    return '';
  }
  return body;
}

/** Follows no redirect, and never rejects. */
export async function deliver({ url, headers, body, timeoutSeconds }: Letter): Promise<PostOutcome> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000));
  const request = /^https:/i.test(url) ? secureRequest : plainRequest;
  try {
    const reply = await new Promise<IncomingMessage>((resolve, reject) =>
      request(url, { method: 'POST', headers, signal }, resolve).on('error', reject).end(body),
    );
    return { status: reply.statusCode ?? 0, waitSeconds: waitAsked(reply, await startOfBody(reply)) };
  } catch (error) {
    if (signal.aborted) return { failure: `it did not answer within ${timeoutSeconds} s` };
    // An error's message names the host, and its code does not.
    const code = String((error as NodeJS.ErrnoException).code);
    return { failure: FAILURES[code] ?? `it could not be reached (${code})` };
  }
}
