import { describe, expect, test } from 'vitest';
import { PASSWORD } from '../support/game.ts';
import { startServer, type TestServer } from '../support/server.ts';
import { type BrowserPlayer, useBrowser, webPort } from './browser-page.ts';

const openPage = useBrowser();

const SLOW_MS = 400;
/** Others would hear it, if it ran. */
const SPOKEN = 'say starlight';
const SECRETS = /moonb|starl/i;

async function play() {
  const server = await startServer();
  const admin = await server.administrator();
  const ann = await (await openPage(await webPort(server))).login('Ann');
  return { server, admin, ann, everShown: await ann.watchScreen() };
}

async function startAgain({ folder }: TestServer, { link }: BrowserPlayer) {
  link.serverPort = await webPort(await startServer({ folder }));
}

async function cutOff(player: BrowserPlayer) {
  player.link.cut();
  await player.sees('Reconnecting', '.status');
}

describe('a password', () => {
  test('is not chosen by a button or the map, even one clicked before the question shows', async () => {
    const { ann } = await play();
    ann.link.delayMs = SLOW_MS;
    await ann.type('password');
    await ann.click('North');
    await ann.answer(/present/, PASSWORD);
    await ann.click('Inventory');
    await ann.click('Inventory');
    await ann.click(/^Explore north/);
    await ann.sees(/Not sent: north[^]*Not sent: inventory[^]*Not sent: inventory[^]*Not sent: run to/);
    await ann.answer(/new password/, 'starlight');
    await ann.answer(/again/, 'starlight');
    await ann.sees('Your password is changed');
  });

  test('is neither echoed nor remembered as part of a command', async () => {
    const { ann } = await play();
    await ann.command('alias pw password');
    for (const word of ['pasword', 'claim', 'pw']) await ann.command(`${word} ${PASSWORD} starlight`);
    for (const question of [/present/, /new/, /again/]) await ann.answer(question, '');
    await ann.sees(/password ••••••[^]*unchanged/);
    expect(await ann.text()).not.toMatch(SECRETS);
    expect(await ann.history()).toEqual(['alias pw password']);
  });

  test('is never legible when typed before its prompt, on a slow link or during the penalty', async () => {
    const { ann, everShown } = await play();
    ann.link.delayMs = SLOW_MS;
    await ann.typeAhead('password', 'moonbean', SPOKEN, SPOKEN);
    await ann.sees('not your present password');
    await ann.typeAhead('password', PASSWORD, SPOKEN, SPOKEN);
    await ann.sees('Your password is changed');
    expect(await ann.history()).toEqual([]);
    expect(await everShown()).not.toMatch(SECRETS);
  });

  test.each([
    [`Ann\n${PASSWORD}\n`, /Hall/],
    [`Ann\r\n${PASSWORD}`, /Hall/],
    [`Anm\n${PASSWORD}`, /Type y or n/],
    [`An\n${PASSWORD}\n`, /Not sent/],
  ])('is never legible in the paste %j', async (text, outcome) => {
    const server = await startServer();
    await server.login('Ann');
    const ann = await openPage(await webPort(server));
    await ann.sees(/name/, '.prompt');
    const everShown = await ann.watchScreen();
    ann.link.delayMs = SLOW_MS;
    await ann.paste(text);
    await ann.sees(/password|y\/n|letters/);
    if (!text.endsWith('\n')) await ann.page.keyboard.press('Enter');
    await ann.sees(outcome);
    await ann.page.keyboard.press('Control+Z');
    expect(await ann.history()).toEqual([]);
    expect(await everShown()).not.toMatch(SECRETS);
  });

  test('is not run when typed again before the answer to it has come', async () => {
    const { ann, admin, everShown } = await play();
    await ann.command('delete');
    await ann.sees(/to delete/, '.prompt');
    ann.link.delayMs = SLOW_MS;
    await ann.type('');
    await ann.page.keyboard.type('say star');
    await ann.sees(/hp/, '.prompt');
    await ann.type('light');
    await ann.sees('typed as a password');
    expect([await everShown(), admin.text].join()).not.toMatch(SECRETS);
  });

  test.each(['reboot', 'crash'])('stays hidden and unrun when a %s takes its prompt away', async (cause) => {
    const { server, ann, admin, everShown } = await play();
    await ann.command('save');
    await ann.command('password');
    await ann.sees(/present/, '.prompt');
    if (cause === 'reboot') admin.type('reboot');
    else process.kill(server.gamePid, 'SIGKILL');
    await ann.sees('Press Enter', '.prompt');
    ann.link.delayMs = SLOW_MS;
    await ann.typeAhead(PASSWORD, SPOKEN, SPOKEN);
    await ann.command('say done');
    await admin.expect("says 'done'");
    expect(await ann.history()).toEqual(['say done', 'save']);
    expect([await everShown(), admin.text].join()).not.toMatch(SECRETS);
  });

  test('stays hidden when a takeover or a shutdown ends its session', async () => {
    const { server, ann, everShown } = await play();
    await ann.command('password');
    await ann.sees(/present/, '.prompt');
    await server.login('Ann');
    await ann.sees('Disconnected', '.status');
    await ann.type(SPOKEN);
    await ann.sees(/taken over[^]*Not sent/);
    await ann.click('Play again');
    await ann.answer(/name/, 'Ann');
    await ann.sees(/password/, '.prompt');
    await server.stop();
    await startAgain(server, ann);
    await ann.sees('Disconnected', '.status');
    await ann.type(PASSWORD);
    expect(await everShown()).not.toMatch(SECRETS);
  });
});

describe('a typed line', () => {
  test.each(['up', 'down'] as const)('waits, and runs once, when the way %s is lost', async (way) => {
    const { ann, admin } = await play();
    ann.link.lose(way);
    await ann.type('say one');
    if (way === 'down') await admin.expect('one');
    await cutOff(ann);
    await ann.type('say two');
    await ann.sees(/Waiting: say one\s+Waiting: say two/);
    await admin.command('say meanwhile');
    ann.link.mend();
    await ann.command('say three');
    await ann.sees('three', '#chat');
    expect((await ann.text('#chat')).match(/one|two|three|meanwhile/g)?.sort()).toEqual([
      'meanwhile',
      'one',
      'three',
      'two',
    ]);
    expect((await ann.text()).match(/Waiting|> say \w+/g)).toEqual(['> say one', '> say two', '> say three']);
  });

  test('is said not to have been sent after a reload, unless it was', async () => {
    const { ann, admin } = await play();
    ann.link.lose('down');
    await ann.type('say one');
    await admin.expect('one');
    ann.link.lose('up', 'down');
    await ann.type('say two');
    await cutOff(ann);
    await ann.type('say three');
    const url = ann.page.url();
    await ann.page.goto('about:blank');
    ann.link.mend();
    await ann.page.goto(url);
    await ann.sees('Not sent: 2 lines from before');
    await ann.command('say done');
    await admin.expect('done');
    expect(admin.text.match(/'(one|two|three)'/g)).toEqual(["'one'"]);
  });

  test('is said not to have been sent after a restart, and answers nothing at the new login', async () => {
    const { server, ann } = await play();
    ann.link.lose('up');
    await ann.type('say one');
    await cutOff(ann);
    await ann.type('say two');
    await server.stop();
    await startAgain(server, ann);
    ann.link.mend();
    await ann.sees(/server was restarted.*\s+Perhaps not sent: say one\s+Not sent: say two[^]*name\? $/);
    expect(await ann.text()).not.toContain('letters');
    expect(await ann.history()).toEqual(['say two', 'say one']);
  });

  test('is said not to have been sent if the session ended meanwhile, with the reason', async () => {
    const { ann, admin } = await play();
    await cutOff(ann);
    await ann.type('say one');
    await admin.command('disconnect ann');
    ann.link.mend();
    await ann.sees(/staff have disconnected you[^]*Not sent: say one/);
  });

  test('is not mistaken for one of a copied tab that has taken the session', async () => {
    const { server, ann, admin } = await play();
    const copy = await openPage(await webPort(server));
    await copy.sees(/name/, '.prompt');
    await cutOff(ann);
    await ann.type('say original');
    const token = await ann.page.evaluate(() => sessionStorage.getItem('moonkeep.session'));
    await copy.page.evaluate((token) => sessionStorage.setItem('moonkeep.session', token), token);
    await copy.page.reload();
    await copy.command('say copy');
    await admin.expect('copy');
    ann.link.mend();
    await copy.sees('continued in another tab');
    await ann.sees('Not sent: say original');
    await ann.command('say done');
    await admin.expect('done');
    expect(admin.text).not.toContain('original');
  });

  test('is not sent if a thousand are waiting', async () => {
    const { ann } = await play();
    await cutOff(ann);
    ann.page.on('dialog', (dialog) => dialog.accept());
    await ann.paste(`${'look\n'.repeat(1000)}say over\n`);
    await ann.sees(/Not sent: say over[^]*and 995 more/);
  });

  test('is refused if it is too long for a frame, and the next one runs', async () => {
    const { ann } = await play();
    await ann.paste(`${'x'.repeat(300_000)}\nsay next\n`);
    await ann.sees(/Not sent[^]*longer than[^]*You say 'next'/);
  });
});

test('keeps the transcript through a shutdown, and waits in the page for the game', async () => {
  const { server, ann } = await play();
  await ann.command('say before');
  await ann.sees('before', '#chat');
  await server.stop();
  await ann.sees('Waiting for the game', '.controls');
  await ann.type('say too late');
  await ann.page.keyboard.press('Space');
  await ann.click('Play again');
  await ann.page.keyboard.press('Escape');
  await startAgain(server, ann);
  await ann.login('Ann');
  await ann.sees(/You say 'before'[^]*has shut down[^]*Not sent: say too late[^]*Hall/);
});
