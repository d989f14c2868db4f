import { LEVEL } from '../../content/vocabulary.ts';
import type { Command } from '../command.ts';

export function shutdownCommand(shutDown: () => void): Command {
  return {
    name: 'shutdown',
    category: 'staff',
    help: 'Save everyone and stop the server, at once.',
    trust: LEVEL.maximum - 1,
    position: 'sleeping',
    inFull: true,
    run: shutDown,
  };
}
