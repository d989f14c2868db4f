import { createServer, type Server } from 'node:http';
import type { Registry } from 'prom-client';

/** Answers /health and /metrics, on a port of its own so that they are never public by accident. */
export function createMonitor(registry: Registry, isHealthy: () => boolean): Server {
  return createServer(async (request, response) => {
    const answer = (status: number, body: string, type = 'text/plain') =>
      response.writeHead(status, { 'content-type': type }).end(body);
    switch (request.url?.split('?')[0]) {
      case '/health':
        return isHealthy() ? answer(200, 'ok\n') : answer(503, 'the game is not running\n');
      case '/metrics':
        return answer(200, await registry.metrics(), registry.contentType);
      default:
        return answer(404, 'try /health or /metrics\n');
    }
  });
}
