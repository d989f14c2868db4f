import { z } from 'zod';

const port = z.int().min(0).max(65535);
const positive = z.int().min(1);

export const settingsSchema = z.strictObject({
  name: z.string().default('Moonkeep').describe('The name of the game'),
  host: z.string().default('127.0.0.1').describe('The address to listen on'),
  port: port.default(4000).describe('The telnet port; 0 picks a free one'),
  web: z.strictObject({ port: port.default(4001).describe('The port of the browser client') }).prefault({}),
  areas: z
    .strictObject({
      path: z.string().default('areas').describe('A folder of YAML or .are files'),
      encoding: z.string().default('utf-8').describe('The encoding of .are files'),
    })
    .prefault({}),
  start_room: positive.optional().describe('Where characters begin and recall to'),
  pulse_ms: z.number().positive().default(250).describe('Every game clock is a multiple of this'),
  seed: z.int().optional().describe('Seeds the dice'),
  limits: z
    .strictObject({
      connections_per_address: positive.default(20).describe('Throttles on logins scale with this'),
      commands_per_second: positive.default(50).describe('For each connection; faster input waits'),
    })
    .prefault({}),
  passwords: z
    .strictObject({ cost: positive.max(20).default(17).describe("log2 of scrypt's N") })
    .prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
