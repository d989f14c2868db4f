import * as z from 'zod';
import { FAMILIES } from '../vocabulary.ts';

const port = z.int().min(0).max(65535);
const positive = z.int().min(1);
const webAddress = z.url({ protocol: /^https?$/, error: 'expected an address such as https://mud.example' });
const addresses = z
  .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'expected an IP address or a CIDR range'))
  .default([]);

/** `bank:` with nothing under it switches that on, as does a list of names. */
const pluginChoice = z
  .union([z.record(z.string(), z.json()), z.boolean(), z.null()])
  .transform((choice): Record<string, unknown> | false => (choice === true || choice === null ? {} : choice));
const plugins = z.union([
  z.record(z.string(), pluginChoice),
  z
    .array(z.string())
    .nullable()
    .transform((names): Record<string, z.output<typeof pluginChoice>> =>
      Object.fromEntries(names?.map((name) => [name, {}]) ?? []),
    ),
]);

/** No message here quotes its value, which may be a secret. */
const endpointAddress = z.url({
  protocol: /^https?$/,
  error: 'expected an address that begins with https:// or http://',
});
const endpoint = z.strictObject(
  {
    url: endpointAddress.describe('Where posts go. No script, log or error is shown it'),
    headers: z
      .record(
        z
          .string()
          .regex(/^[\w-]+$/, 'is not the name of a header')
          .toLowerCase(),
        z.string().regex(/^[ -~]*$/, 'should be one line of ASCII text'),
        'should be a block of "name: value" lines',
      )
      .default({})
      .describe('Sent with each post, such as authorization'),
    timeout_seconds: z.number().positive().max(300).default(10).describe('How long a try may take'),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'expected an address, or a block with url' : undefined) },
);
const endpoints = z.record(
  z.string().regex(/^[a-z][a-z\d_-]{0,39}$/, 'should be one word in lower case'),
  z.union([endpointAddress.transform((url) => endpoint.parse({ url })), endpoint]),
  {
    error: ({ code }) => (code === 'invalid_type' ? 'should be a block of "name: address" lines' : undefined),
  },
);
const inbound = z.strictObject(
  {
    secret: z
      .string()
      .regex(/^[!-~]{16,}$/, 'should be at least 16 letters, digits or marks, with no spaces')
      .optional()
      .describe('Lets a request that bears it raise the hook received_request'),
  },
  { error: ({ code }) => (code === 'invalid_type' ? 'should be a block with secret' : undefined) },
);

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

export const settingsSchema = z.strictObject({
  name: z.string().default('Moonkeep').describe('The name of the game'),
  source_url: webAddress.optional().describe('Where players can get the source of this server'),
  host: z.string().default('127.0.0.1').describe('The address to listen on'),
  port: port.default(4000).describe('The telnet port; 0 picks a free one'),
  web: z
    .strictObject({
      host: z.string().optional().describe('The address of the browser client, even for plain HTTP'),
      port: port.default(4001).describe('The port of the browser client'),
      origins: z
        .array(webAddress)
        .default([])
        .describe('Addresses of the page besides the one that the Host header names'),
    })
    .prefault({}),
  tls: z
    .strictObject({
      port: port.default(4002).describe('The port of telnet over TLS'),
      certificate: z.string().describe('A PEM file of the certificate and its chain'),
      key: z.string().describe('A PEM file of the private key'),
      hostname: z.string().optional().describe('The name on the certificate, which MSSP tells to clients'),
    })
    .optional(),
  proxies: z
    .strictObject({
      telnet: addresses.describe('Proxies that begin each telnet connection with a PROXY header'),
      web: addresses.describe('Proxies in front of the page, whose X-Forwarded-For header is believed'),
    })
    .prefault({}),
  monitor: z
    .strictObject({
      host: z.string().default('127.0.0.1').describe('The address of /health and /metrics'),
      port: port.optional().describe('The port of /health and /metrics, which are off without one'),
    })
    .prefault({}),
  backups: z
    .strictObject({
      keep: z.int().min(0).default(14).describe('How many daily backups are kept; 0 takes none'),
    })
    .prefault({}),
  log_level: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('The least that is logged'),
  watch: z
    .boolean()
    .default(false)
    .describe("Reloads immortals' and areas' scripts when their files are saved"),
  areas: z
    .strictObject({
      path: z.string().default('areas').describe('A folder of YAML or .are files'),
      encoding: z
        .string()
        .refine(isEncoding, 'is not a known encoding. Use a label such as utf-8 or latin1.')
        .default('utf-8')
        .describe('The encoding of .are files'),
      fork: z
        .string()
        .optional()
        .describe('The fork that wrote the .are files: its name, or a YAML file that describes it'),
    })
    .prefault({}),
  plugins: plugins
    .default({})
    .describe('The packaged plug-ins that are on, and the settings of each plug-in'),
  endpoints: endpoints.default({}).describe('The addresses to which scripts may post, by name'),
  inbound: inbound.prefault({}),
  start_room: positive.optional().describe('Where characters begin and recall to'),
  rules: z
    .enum(FAMILIES)
    .optional()
    .describe('Whose rules for hitting, armour, experience and prices. If unset, those of most of the world'),
  pulse_ms: z.number().positive().default(250).describe('Every game clock is a multiple of this'),
  warm_up: z.boolean().default(true).describe('Brings Lua up to full speed after each start'),
  seed: z.int().optional().describe('Seeds the dice'),
  limits: z
    .strictObject({
      connections: positive.default(10_000).describe('Open connections of all kinds'),
      login_seconds: z.number().positive().max(86_400).default(180).describe('Time allowed for logging in'),
      hang_seconds: positive.default(10).describe('A game process that is silent this long is replaced'),
      connections_per_address: positive.default(20).describe('Throttles on logins scale with this'),
      commands_per_second: positive.default(50).describe('For each connection; faster input waits'),
    })
    .prefault({}),
  passwords: z
    .strictObject({ cost: positive.max(20).default(14).describe("log2 of scrypt's N") })
    .prefault({}),
});

export type Settings = z.output<typeof settingsSchema>;
