import axe from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest';
import { PASSWORD } from '../support/game.ts';
import { eventually, type TestServer } from '../support/server.ts';
import { BROWSERS } from './browsers.ts';
import { SlowLink } from './slow-link.ts';

/** Firefox reports this among a page's errors, though the page has handled it. */
const BROKEN_SOCKET = /connection to (the server at )?wss?:/;

export async function webPort(server: TestServer) {
  await eventually(() => expect(server.port('http')).toBeGreaterThan(0));
  return server.port('http');
}

/** Starts the project's browser for the tests of one file. Each page that it opens is a stranger to the others, on a slow link of its own. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await BROWSERS[inject('browser')]();
  });
  afterAll(() => browser.close());

  return async (port: number, options: BrowserContextOptions = {}) => {
    const context = await browser.newContext(options);
    context.setDefaultTimeout(20_000);
    const player = new BrowserPlayer(await context.newPage(), await SlowLink.to(port));
    onTestFinished(async () => {
      await context.close();
      expect(player.faults).toEqual([]);
    });
    await player.page.goto(`http://127.0.0.1:${player.link.port}/`);
    return player;
  };
}

/** Plays through the page by keyboard. */
export class BrowserPlayer {
  /** Uncaught errors, breaches of the content security policy and requests to other hosts. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    readonly link: SlowLink,
  ) {
    page.on(
      'pageerror',
      ({ message, stack }) => BROKEN_SOCKET.test(message) || this.faults.push(String(stack)),
    );
    page.on('console', (line) => line.text().includes('Content Security') && this.faults.push(line.text()));
    page.on(
      'request',
      (request) => new URL(request.url()).hostname === '127.0.0.1' || this.faults.push(request.url()),
    );
  }

  get input() {
    return this.page.locator('.command-line input');
  }

  text(selector = '#transcript') {
    return this.page.locator(selector).innerText();
  }

  sees(expected: string | RegExp, selector?: string) {
    return eventually(async () => expect(await this.text(selector)).toMatch(expected));
  }

  async type(line: string) {
    await this.page.keyboard.type(line);
    await this.page.keyboard.press('Enter');
  }

  /** Types every line before the game hears the first. */
  typeAhead(...lines: string[]) {
    return this.link.stallDuring(async () => {
      for (const line of lines) await this.type(line);
    });
  }

  async paste(text: string) {
    if (inject('browser') === 'chromium') await this.page.context().grantPermissions(['clipboard-write']);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('Control+V');
  }

  /** Starts a record of all that is ever legible in the page or its field, and returns what reads it. */
  async watchScreen() {
    await this.page.evaluate(() => {
      const seen = (window.seen = new Set());
      const look = () => {
        seen.add(document.body.textContent);
        seen.add(document.querySelector('.command-line input[type=text]')?.value);
      };
      new MutationObserver(look).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
      const everyFrame = () => (look(), requestAnimationFrame(everyFrame));
      everyFrame();
    });
    return () => this.page.evaluate(() => JSON.stringify([...window.seen, sessionStorage, localStorage]));
  }

  /** What the up arrow brings back, newest first. */
  async history() {
    const lines: string[] = [];
    for (;;) {
      await this.page.keyboard.press('ArrowUp');
      const line = await this.input.inputValue();
      if (line === (lines.at(-1) ?? '')) break;
      lines.push(line);
    }
    await this.page.keyboard.press('Escape');
    return lines;
  }

  async answer(question: RegExp, line: string) {
    await this.page.locator('.waiting-lines').waitFor({ state: 'detached' });
    await this.sees(question, '.prompt');
    await this.type(line);
  }

  command(line: string) {
    return this.answer(/hp/, line);
  }

  async login(name: string) {
    await this.answer(/name/, name);
    await this.sees(/y\/n|password/, '.prompt');
    if ((await this.text('.prompt')).includes('y/n')) {
      await this.type('y');
      await this.answer(/password/, PASSWORD);
      await this.answer(/password/, PASSWORD);
      await this.answer(/sex/, 'f');
      await this.answer(/class/, 'warrior');
      await this.answer(/race/, 'human');
    } else {
      await this.type(PASSWORD);
    }
    await this.sees(/hp/, '.prompt');
    return this;
  }

  /** Has axe-core look at the page as it is now. */
  async expectAccessible() {
    await this.page.evaluate(`window.axe || (() => { ${axe.source} })(), null`);
    const { violations } = await this.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }

  /** Playwright cannot yet send a touch to stock Firefox, so there it is a click. */
  tap(target: Locator) {
    return inject('browser') === 'firefox' ? target.click() : target.tap();
  }

  click(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }
}
