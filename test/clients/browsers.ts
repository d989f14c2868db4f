/** The browsers that Debian ships. Each is kept from the network: it can look up no name, so it reaches only 127.0.0.1. */
import { execFileSync } from 'node:child_process';
import { chromium, firefox } from 'playwright-core';

const onPath = (program: string) => execFileSync('which', [program], { encoding: 'utf8' }).trim();

export const BROWSERS = {
  chromium: () =>
    chromium.launch({
      executablePath: onPath('chromium'),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    }),
  // This channel speaks WebDriver BiDi, and so needs no build of Playwright's own. From 1.65, Playwright sends a
  // command that Firefox ESR 153 lacks, which is why package.json holds it back.
  firefox: () =>
    firefox.launch({
      channel: 'moz-firefox',
      executablePath: onPath('firefox-esr'),
      firefoxUserPrefs: {
        'network.dns.disabled': true,
        'network.trr.mode': 5,
        'network.captive-portal-service.enabled': false,
        'dom.push.connection.enabled': false,
        'browser.region.update.enabled': false,
        'dom.events.testing.asyncClipboard': true,
        // It would otherwise wait longer after each failed WebSocket, on top of the page's own wait.
        'network.websocket.delay-failed-reconnects': false,
      },
    }),
};
