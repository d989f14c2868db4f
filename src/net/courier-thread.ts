// The thread that waits on other servers, their names and their certificates, so that the game never does.
import { parentPort } from 'node:worker_threads';
import { deliver, type Letter } from './delivery.ts';

parentPort?.on('message', async ([id, letter]: [number, Letter]) =>
  parentPort?.postMessage([id, await deliver(letter)]),
);
