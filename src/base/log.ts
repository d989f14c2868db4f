import { createRequire } from 'node:module';
import { destination, pino, type DestinationStream, type Logger } from 'pino';
import type * as Pretty from 'pino-pretty';

export type { Logger };

/** Logs go to standard error, which leaves standard output to the few lines that other programs wait for. */
export function createLogger(name: string, level: string): Logger {
  const output = destination({ fd: 2, sync: true });
  // A full disk or a closed terminal must not take the game down with the log.
  output.on('error', () => {});
  const toTerminal = process.stderr.isTTY || process.env.MOONKEEP_LOGS_TO_TERMINAL;
  return pino({ name, level, base: {} }, toTerminal ? readable(output) : output);
}

/** Only the start of a record reaches the left margin, so logged text cannot pass for another record. */
export function readable(output: DestinationStream): DestinationStream {
  // Loaded here, since a server that logs to a file would only start the slower for it.
  const { prettyFactory }: typeof Pretty = createRequire(import.meta.url)('pino-pretty');
  const prettify = prettyFactory({ colorize: false, singleLine: true, translateTime: 'SYS:HH:MM:ss' });
  return {
    write(record) {
      const lines = prettify(record).trimEnd().split('\n');
      output.write(`${lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n    ')}\n`);
    },
  };
}
