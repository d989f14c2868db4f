import { resolve } from 'node:path';
import type { Logger } from '../base/log.ts';
import { TrustedProxies } from '../net/addresses.ts';
import { listen } from '../net/listen.ts';
import { RenderCache } from '../net/render/render.ts';
import { Certificate } from '../net/certificate.ts';
import type { ServerStatus } from '../net/telnet/options/mssp.ts';
import { createTelnetServer } from '../net/telnet/server.ts';
import type { Admit, Listener } from '../net/transport.ts';
import type { Settings } from '../content/settings/schema.ts';
import type { InboundDesk } from '../web/inbound.ts';
import { listenWeb } from '../web/server.ts';

/** Enough for pasted pages, and for as many ordinary lines as the settings allow. */
const readingMsPerSecond = ({ limits }: Settings) => 15 + limits.commands_per_second / 20;
const pageBytesPerSecond = ({ limits }: Settings) => 64 * 1024 + 64 * limits.commands_per_second;

export interface ListenerOptions {
  folder: string;
  settings: Settings;
  log: Logger;
  admit: Admit;
  desk?: InboundDesk;
  status(): ServerStatus;
}

/** Opens each port that players come in by. Yielding them one by one lets the caller close them if a later one fails. */
export async function* openListeners(options: ListenerOptions): AsyncGenerator<Listener> {
  const { folder, settings, log, admit, desk } = options;
  const { host, tls } = settings;
  const proxies = new TrustedProxies(settings.proxies.telnet);
  const certificate = tls && new Certificate(resolve(folder, tls.certificate), resolve(folder, tls.key), log);
  const addresses: ServerStatus = { HOSTNAME: tls?.hostname };
  const services = {
    admit,
    status: () => ({ ...options.status(), ...addresses }),
    readingMsPerSecond: readingMsPerSecond(settings),
    renderer: new RenderCache(),
  };

  const plain = createTelnetServer(services, proxies);
  const telnet = await listen(plain, { scheme: 'telnet', host, port: settings.port, setting: 'port' });
  addresses.PORT = telnet.port;
  yield telnet;

  yield await listenWeb({
    settings,
    admit,
    desk,
    log,
    certificate,
    bytesPerSecond: pageBytesPerSecond(settings),
  });

  if (tls) {
    const secure = createTelnetServer(services, proxies, certificate);
    const telnets = await listen(secure, { scheme: 'telnets', host, port: tls.port, setting: 'tls.port' });
    addresses.TLS = addresses.SSL = telnets.port;
    yield telnets;
  }
}
