import { join } from 'node:path';
import { expect, test } from 'vitest';
import { moonkeep } from '../support/cli.ts';
import { startServer } from '../support/server.ts';
import { temporaryFolder } from '../support/temporary.ts';
import { type BrowserPlayer, useBrowser, webPort } from './browser-page.ts';

const openPage = useBrowser();

const PHONE = { isMobile: true, hasTouch: true };
const SCREENS = {
  upright: { ...PHONE, viewport: { width: 390, height: 844 } },
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
  desktop: { hasTouch: true, viewport: { width: 1280, height: 800 } },
};

async function arrive(screen: keyof typeof SCREENS) {
  const folder = join(temporaryFolder({}), 'game');
  moonkeep(['init', folder]);
  const player = await openPage(await webPort(await startServer({ folder })), SCREENS[screen]);
  // So slow that two taps in one place are never taken for a double tap.
  player.link.delayMs = 260;
  return player;
}

/** Taps the newest thing of each name, as a reader would, once the game has answered the tap before. */
async function tap(player: BrowserPlayer, ...names: (string | RegExp)[]) {
  for (const name of names) {
    await player.page.locator('.waiting-lines').waitFor({ state: 'detached' });
    const within = (await player.page.locator('dialog').count()) > 0 ? 'dialog' : 'body';
    await player.tap(player.page.locator(within).getByRole('button', { name, exact: true }).last());
  }
}

/** For pictures, set SCREENSHOTS to a folder and run Chromium alone. In Firefox, taking one breaches the page's policy. */
async function expectUsable(player: BrowserPlayer, state: string) {
  const { page } = player;
  const { width, height } = page.viewportSize();
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${width}-${state}.png`), caret: 'initial' });
  await player.expectAccessible();
  const boxes = await page
    .locator(':is(.shortcuts, .tabs) button:visible')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
  const least = height < 800 || width < 800 ? 40 : 24;
  const isOff = (box) => box.right > width || box.bottom > height || Math.min(box.width, box.height) < least;
  expect(boxes.filter(isOff)).toEqual([]);
  expect(await page.evaluate('[document.body.scrollWidth, document.body.scrollHeight]')).toEqual([
    width,
    height,
  ]);
}

test('a newcomer on a phone finishes the tutorial and goes shopping, without typing a command', async () => {
  const ann = await (await arrive('upright')).login('Ann');
  await tap(
    ann,
    'See tasks',
    'Accept',
    'LOOK',
    'SCORE',
    'EQUIPMENT',
    'north',
    /cap /,
    'Get',
    'WEAR CAP',
    'SAY HELLO',
  );
  await tap(ann, 'Go there');
  await ann.sees('waiting to hear from you');
  await tap(ann, 'Hand in');
  await ann.sees('Task complete: Finding your feet');

  await tap(ann, 'whereis', 'chandler', 'Go');
  await ann.sees(/chandler/i, '.map-pane h2');
  await tap(ann, /chandler.*\.$/i, 'See what is for sale', /^a .*candle$/, 'Buy');
  await ann.sees(/You buy .*candle/);
  expect(await ann.history()).toEqual([]);
});

test.each(['upright', 'sideways', 'desktop'] as const)(
  'every state can be read and reached: %s',
  async (screen) => {
    const ann = await arrive(screen);
    await ann.sees(/name/, '.prompt');
    await expectUsable(ann, 'login');
    await ann.login('Ann');
    await expectUsable(ann, 'start');
    await tap(ann, 'See tasks', 'Accept', 'North', 'West', 'East', 'Help');
    await ann.sees('First steps');
    await expectUsable(ann, 'help');
    await ann.command('say Good evening');
    for (const pane of screen === 'desktop' ? ['Group', 'Items'] : ['Tasks', 'Group', 'Chat', 'Items']) {
      await tap(ann, pane);
      await expectUsable(ann, pane);
    }
    await tap(ann, /^a felt cap/);
    await ann.sees('Get', 'dialog');
    await expectUsable(ann, 'menu');
    await tap(ann, 'Never mind');
    await ann.command('password');
    await ann.sees(/present/, '.prompt');
    await expectUsable(ann, 'question');
    ann.link.cut();
    await ann.sees('Reconnecting', '.status');
    await expectUsable(ann, 'dropped');
    ann.link.mend();
    for (const question of [/present/, /new/, /again/]) await ann.answer(question, '');
    await ann.command('quit');
    await ann.sees('Play again', '.controls');
    await expectUsable(ann, 'ended');
  },
);

test('a table keeps its last column on a phone, or else indents it under the first', async () => {
  const rows = [
    '  get, wear, inventory    handle the things that you find',
    '  say                     talk',
  ];
  const files = { 'lua/startup.lua': `mud.command("table", function() send("${rows.join('\\n')}") end)` };
  const ann = await (
    await openPage(await webPort(await startServer({ files })), SCREENS.upright)
  ).login('Ann');
  await ann.command('table');
  await ann.sees('talk\n');
  const boxOf = (text: RegExp) =>
    ann.page.locator('#transcript span:not(:has(span))', { hasText: text }).last().boundingBox();
  for (const [width, isBeside] of [
    [420, true],
    [320, false],
  ] as const) {
    await ann.page.setViewportSize({ width, height: 844 });
    const [first, long, short] = [await boxOf(/^\s*get, wear/), await boxOf(/^handle/), await boxOf(/^talk/)];
    expect([long.x, Math.abs(long.y - first.y) < 4]).toEqual([short.x, isBeside]);
    expect(long.x).toBeGreaterThan(first.x + 30);
  }
});
