import type { ToGateway } from './protocol.ts';

/** Resolves once the message has left this process, or at once if the gateway is gone. */
export function tellGateway(message: ToGateway): Promise<void> {
  return new Promise((resolve) => process.send?.(message, () => resolve()));
}
