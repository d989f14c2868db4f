/** Nothing that a builder types is lost: to a refusal, another builder, a slow link, a reload or a crash. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseYaml as load } from '../../src/content/yaml/parse.ts';
import { PASSWORD } from '../support/game.ts';
import { eventually, startServer } from '../support/server.ts';
import { BrowserPlayer, useBrowser, webPort } from './browser-page.ts';
import { forms, scriptOf, settled, startBuilding, writeScript } from './editor-page.ts';

const openPage = useBrowser();

const PLOT = {
  name: 'Plot',
  builders: ['Bea'],
  rooms: {
    100: { name: 'Quay', description: 'one\ntwo\nthree\n', exits: { north: 101 } },
    101: { name: 'Loft', exits: { south: 100 } },
  },
  mobs: Object.fromEntries(
    ['cat', 'dog', 'owl'].map((name, at) => [100 + at, { keywords: name, short: name }]),
  ),
  resets: [100, 101, 102].map((mob) => ({ mob, room: 100 })),
};
const SCRIPT = 'local a = 1\nlocal b = 2\nlocal c = 3\n';
const PLOTTED = { files: { 'areas/bea.yaml': JSON.stringify(PLOT), 'areas/bea.lua': SCRIPT } };
const SLOW_MS = 300;

const onDisk = (server, file = 'bea.yaml') => readFileSync(join(server.folder, 'areas', file), 'utf8');
const holds = (field, text) => eventually(async () => expect(await field.inputValue()).toBe(text));
const scriptHas = (builder, text) =>
  eventually(async () => expect(await scriptOf(builder).innerText()).toMatch(text));

async function save(builder: BrowserPlayer, reply: string | RegExp = /^Saved/) {
  await builder.click('Save');
  await settled(builder);
  await builder.sees(reply, 'output');
}

async function twoBuilders() {
  const { server, bea } = await startBuilding(openPage, PLOTTED);
  const dot = await (await openPage(await webPort(server))).login('Dot');
  await dot.click('Build');
  await dot.page.getByLabel('Area', { exact: true }).selectOption('bea.yaml');
  await dot.sees('Quay', '.area-map');
  bea.link.delayMs = dot.link.delayMs = SLOW_MS;
  return { server, bea, dot };
}

test('what is refused is never called saved, and outlasts a click elsewhere and a reload', async () => {
  const { server, bea, form } = await startBuilding(openPage, PLOTTED);
  await form.tab('Mobs');
  await form.choose('The mob to edit', '100');
  await form.field('damage').fill('2d');
  await save(bea, /^Not all is saved.*dice/);
  await form.tab('Script');
  await writeScript(bea, 'print("half"');
  await save(bea, /^Not all is saved/);
  await bea.sees(/bea\.lua:1: '\)' expected/, '.text-editor');
  expect(onDisk(server, 'bea.lua')).toBe(SCRIPT);

  await bea.page.reload();
  await scriptHas(bea, 'print("half"');
  await writeScript(bea, 'error("boom")');
  await bea.click('Apply');
  await bea.sees('bea.lua:1: boom', 'output.refusal');
  await writeScript(bea, 'local mended');
  await form.tab('Drafts');
  await bea.page.getByRole('link', { name: /damage/ }).click();
  await holds(form.field('damage'), '2d');
  await form.field('damage').fill('2d4');
  await save(bea);
  expect([onDisk(server, 'bea.lua'), onDisk(server)]).toEqual([
    'local mended',
    expect.stringContaining('2d4'),
  ]);
});

test("two builders' changes to one script or field are merged, or shown", async () => {
  const { server, bea, dot } = await twoBuilders();
  const both = (act) => Promise.all([act(bea, forms(bea), 'Bea'), act(dot, forms(dot), 'Dot')]);
  await forms(bea).field('description').fill('ONE\ntwo\nthree\n');
  await forms(dot).field('description').fill('one\ntwo\nTHREE\n');
  await both((builder) => save(builder));
  await both((_, form) => holds(form.field('description'), 'ONE\ntwo\nTHREE\n'));

  await forms(bea).field('name').fill('Mine');
  await forms(dot).fill('name', 'Theirs');
  await settled(dot);
  await bea.page.keyboard.press('Enter');
  await bea.sees(/changed this meanwhile[^]*Theirs/, '.draft-note');
  await bea.click('Keep mine');
  await holds(forms(dot).field('name'), 'Mine');

  await both((_, form) => form.tab('Script'));
  await writeScript(bea, SCRIPT.replace('1', '10'));
  await writeScript(dot, SCRIPT.replace('3', '30'));
  await both((builder) => save(builder));
  const merged = 'local a = 10\nlocal b = 2\nlocal c = 30\n';
  expect(onDisk(server, 'bea.lua')).toBe(merged);

  await both((builder) => scriptHas(builder, /10[^]*30/));
  await both((builder, _, name) => writeScript(builder, `${merged}local ${name}\n`));
  await save(dot);
  await save(bea, /same lines/);
  await scriptHas(bea, /local Bea[^]*local Dot/);
  await bea.click('Keep both');
  await save(bea);
  expect(onDisk(server, 'bea.lua')).toBe(`${merged}local Dot\nlocal Bea\n`);
});

test('over a slow link, each edit finds its own reset, flag and side of a door', async () => {
  const { server, bea, dot } = await twoBuilders();
  const dog = await forms(bea).unfold('#2');
  await dog.field('count').fill('4');
  await forms(dot).unfold('#1');
  await dot.page.getByRole('button', { name: 'Remove #1' }).dblclick();
  await bea.page.keyboard.press('Enter');
  await forms(bea).field('chance').fill('50');
  for (const flag of ['dark', 'safe']) await forms(bea).choose('Add to flags', flag);
  await forms(dot).choose('Add to flags', 'nomob');
  await (await forms(dot).unfold('north')).choose('door', 'locked');
  await forms(dot).tab('Area');
  await forms(dot).fill('vnums', '100-150');
  await settled(dot);
  await save(bea);

  const { resets, rooms, vnums } = load(onDisk(server));
  expect(resets).toEqual([
    { mob: 101, room: 100, count: 4, chance: 50 },
    { mob: 102, room: 100 },
  ]);
  expect(rooms[100].flags.toSorted()).toEqual(['dark', 'nomob', 'safe']);
  expect([rooms[100].exits.north.door, rooms[101].exits.south.door]).toEqual(['locked', 'locked']);
  expect(vnums).toEqual([100, 150]);

  await (await forms(bea).unfold('#2')).field('count').fill('12');
  await forms(dot).tab('Resets');
  await (await forms(dot).unfold('#2')).click('Remove #2');
  await bea.sees('Dot changed', 'output');
  await forms(bea).tab('Drafts');
  await bea.sees(/mob 102[^]*12/, '.drafts');
});

test('typing outlasts a dropped link, a reload, a second tab and a kill, and nothing is made twice', async () => {
  const { server, admin, bea, form } = await startBuilding(openPage, PLOTTED);
  const sendReset = async (mob) => {
    await form.click('Add mob reset');
    await bea.page.keyboard.type(`${mob}\n`);
  };
  bea.link.lose('down');
  await sendReset(100);
  await eventually(async () => expect(await admin.command('astat bea')).toContain('4 resets'));
  bea.link.cut();
  bea.link.mend();
  await bea.page.reload();
  await bea.sees('#4', '.forms');
  await settled(bea);

  process.kill(server.gamePid, 'SIGSTOP');
  await sendReset(101);
  await bea.page.locator('form[inert]').waitFor();
  await form.field('name').fill('Typed through a crash');
  await form.field('name').press('Enter');
  process.kill(server.gamePid, 'SIGKILL');
  await bea.sees('Typed through', '.area-map');

  await settled(bea);
  bea.link.lose('down');
  await sendReset(102);
  await eventually(async () => expect(await admin.command('astat bea')).toContain('6 resets'));
  await admin.command('save', 'Saved');
  await form.click('Add to extras');
  await form.field('key').fill('old sign');
  await form.field('value').fill('Half a sen');
  process.kill(-server.pid, 'SIGKILL');
  await server.exited;
  const restarted = await startServer({ folder: server.folder });
  bea.link.serverPort = await webPort(restarted);
  bea.link.cut();
  bea.link.mend();
  await bea.sees('A new session begins');
  await bea.answer(/name/, 'Bea');
  await bea.answer(/password/, PASSWORD);
  await holds(form.field('value'), 'Half a sen');
  await eventually(async () => expect(await bea.page.locator('form.draft').count()).toBe(1));

  const tab = new BrowserPlayer(await bea.page.context().newPage(), bea.link);
  await tab.page.goto(bea.page.url());
  await tab.login('Bea');
  await tab.click('Build');
  await holds(forms(tab).field('value'), 'Half a sen');
  await forms(tab).click('Add');
  await save(tab);
  const { resets, rooms } = load(onDisk(server));
  expect(resets.map(({ mob }) => mob)).toEqual([100, 101, 102, 100, 101, 102]);
  expect(rooms[100]).toMatchObject({ name: 'Typed through a crash', extras: { 'old sign': 'Half a sen' } });
});

test('a file that has changed on disk is merged, and what clashes can be brought back', async () => {
  const { server, bea, form } = await startBuilding(openPage, PLOTTED);
  await form.fill('name', 'Mine');
  writeFileSync(
    join(server.folder, 'areas/bea.yaml'),
    onDisk(server).replace('Quay', 'Wharf').replace('Loft', 'Attic'),
  );
  await save(bea, /changed on disk/);
  await form.tab('Area');
  await form.click('Read again');
  await bea.sees(/Wharf/, '.area-map');
  await form.tab('Drafts');
  await form.click('Bring back');
  await save(bea);
  expect(onDisk(server)).toMatch(/Mine[^]*Attic/);
});
