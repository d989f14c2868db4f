import { once } from 'node:events';
import { isIPv6, type Server } from 'node:net';
import { UserError } from '../base/problem.ts';
import type { Listener } from './transport.ts';

/** Room for everyone to reconnect at once. */
const BACKLOG = 4096;

export interface Endpoint {
  scheme: string;
  host: string;
  port: number;
  /** The setting that chose the port, for error messages. */
  setting: string;
}

export async function listen(server: Server, endpoint: Endpoint): Promise<Listener & { port: number }> {
  const { scheme, host } = endpoint;
  try {
    await once(server.listen({ host, port: endpoint.port, backlog: BACKLOG }), 'listening');
  } catch (error) {
    throw error instanceof Error ? new UserError(explain(error, endpoint)) : error;
  }
  // A failed accept, as when file descriptors run out, costs only the client that was connecting.
  server.on('error', () => {});
  const address = server.address();
  const port = typeof address === 'object' && address ? address.port : endpoint.port;
  return {
    url: `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}`,
    port,
    close: () => server.close(),
  };
}

function explain(error: NodeJS.ErrnoException, { host, port, setting }: Endpoint): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}: stop the program that has it, or change the setting "${setting}".`;
    case 'EACCES':
      return `This user may not listen on port ${port}: change the setting "${setting}" to a port above 1023.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `Cannot listen on "${host}", which is not an address of this machine.`;
    default:
      return `Cannot listen on ${host}:${port}: ${error.message}.`;
  }
}
