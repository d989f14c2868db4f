import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packageFile } from '../base/package-files.ts';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-cache',
  Vary: 'Accept-Encoding',
};

/** Serves the built page from memory, so no request names a path on disk and an upgrade cannot change it midway. */
export function servePageFiles(sourceUrl: string | undefined): RequestListener {
  const folder = packageFile('dist/web');
  const files = new Map(
    readdirSync(folder).map((name) => {
      const body = readFileSync(join(folder, name));
      return [`/${name}`, prepare(name, name === 'index.html' ? withSource(body, sourceUrl) : body)];
    }),
  );

  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const file = files.get(path === '/' ? '/index.html' : path);
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (!file) {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('There is no such page.\n');
    } else if (request.headers['if-none-match'] === file.headers.ETag) {
      response.writeHead(304, file.headers).end();
    } else if (request.headers['accept-encoding']?.includes('gzip')) {
      response.writeHead(200, { ...file.headers, 'Content-Encoding': 'gzip' }).end(file.gzipped());
    } else {
      response.writeHead(200, file.headers).end(file.body);
    }
  };
}

/** The page finds the address here, so it can show it even while it cannot connect. */
function withSource(html: Buffer, sourceUrl: string | undefined): Buffer {
  if (sourceUrl === undefined) return html;
  const href = sourceUrl.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return Buffer.from(
    html.toString().replace('</head>', (end) => `<link id="source" href="${href}" rel="source" />${end}`),
  );
}

function prepare(name: string, body: Buffer) {
  const ETag = `W/"${createHash('sha256').update(body).digest('base64url')}"`;
  let gzipped: Buffer | undefined;
  return {
    body,
    // The largest files are for builders, so a start does not wait for them.
    gzipped: () => (gzipped ??= gzipSync(body)),
    headers: { ...HEADERS, ETag, 'Content-Type': CONTENT_TYPES[extname(name)] },
  };
}
