import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, startServer } from '../support/server.ts';
import { TASK_AREA, taskFile } from '../support/tasks.ts';
import { useBrowser, webPort, type BrowserPlayer } from './browser-page.ts';

const openPage = useBrowser();

const GREETER = `mud.on_mob(100, "speech", { words = "hello" }, function(self, actor)
  self:say("Mind the step, " .. actor.name)
end)`;

/** Works the forms as a builder would, by their labels. */
function forms(builder: BrowserPlayer, within: Locator = builder.page.locator('.forms')) {
  const field = (label: string) => within.getByLabel(label, { exact: true }).first();
  const click = (name: string) => within.getByRole('button', { name, exact: true }).first().click();
  return {
    field,
    click,
    choose: (label: string, word: string) => field(label).selectOption(word),
    async fill(label: string, text: string) {
      await field(label).fill(text);
      await field(label).blur();
    },
    async add(button: string, values: Record<string, string> = {}) {
      await click(button);
      const draft = within.getByRole('form', { name: 'New entry' });
      for (const [label, text] of Object.entries(values))
        await draft.getByLabel(label, { exact: true }).fill(text);
      await draft.getByRole('button', { name: 'Add', exact: true }).click();
      await draft.waitFor({ state: 'detached' });
    },
    async unfold(label: string) {
      await within.locator('summary', { hasText: new RegExp(`^${label} `) }).click();
      return part(label);
    },
    part,
  };
  function part(label: string) {
    return forms(builder, within.getByRole('group', { name: label, exact: true }).first());
  }
}

/** Dot, an administrator on telnet, and Bea in the editor with an area of her own. */
async function startBuilding() {
  const server = await startServer();
  const admin = await server.administrator('Dot');
  const bea = await (await openPage(await webPort(server))).login('Bea');
  expect(await bea.text('header')).not.toContain('Build');
  await admin.command('trust bea 51');
  await admin.command('vassign bea 100 119');
  await bea.click('Build');
  await bea.sees('100', '.area-map');
  return { server, admin, bea, form: forms(bea) };
}

test(
  'builds a shop, a locked door and a scripted mob, which play after a restart',
  { timeout: 180_000 },
  async () => {
    const { server, admin, bea, form } = await startBuilding();
    await form.fill('name', 'Boathouse');
    await bea.click('Dig north');
    await bea.sees('Dug room 101', 'output');
    await form.fill('name', 'Strongroom');
    await bea.sees('Strongroom', '.area-map');

    await form.click('Objects');
    await form.add('Add object', { keywords: 'iron key', short: 'an iron key' });
    await form.choose('type', 'key');
    await form.fill('cost', '5');
    await form.add('Add object', { keywords: 'coins', short: 'some coins' });
    await form.choose('type', 'money');
    await form.fill('coins', '20');
    await form.click('Mobs');
    await form.add('Add mob', { keywords: 'ferryman', short: 'the ferryman' });
    await form.choose('Add to flags', 'sentinel');
    await form.add('Add shop');

    await bea.page.locator('[data-vnum="100"]').click();
    const door = await form.unfold('north');
    await door.choose('door', 'locked');
    await door.fill('key', '100');
    await form.add('Add mob reset', { mob: '100' });
    await (await form.unfold('#1')).add('Add to carries', { object: '100' });
    await form.add('Add object reset', { object: '101' });
    await form.add('Add object reset', { object: '100' });
    await (await form.unfold('#3')).fill('chance', '0.5');
    await form.click('Area');
    await form.fill('script', GREETER);
    await bea.click('Save');
    await bea.sees('Saved bea.yaml', 'output');
    expect(readFileSync(join(server.folder, 'areas/bea.yaml'), 'utf8')).toContain('chance: 0.5');
    await admin.command('installarea bea');
    await server.stop();

    const restarted = await startServer({ folder: server.folder, settings: { start_room: 100 } });
    const cal = await (await openPage(await webPort(restarted))).login('Cal');
    await cal.sees('Boathouse');
    await cal.command('say hello');
    await cal.sees('Mind the step, Cal');
    await cal.command('open north');
    await cal.sees('locked');
    for (const line of ['get coins', 'buy key', 'unlock north', 'open north', 'north'])
      await cal.command(line);
    await cal.sees('Strongroom', '.map-pane h2');
  },
);

test("shows each builder the other's changes, and links, undoes and refuses as the commands do", async () => {
  const { server, bea, form } = await startBuilding();
  const dot = await (await openPage(await webPort(server))).login('Dot');
  await dot.click('Build');
  await dot.page.getByLabel('Area', { exact: true }).selectOption('bea.yaml');
  await dot.sees('Opened bea.yaml', 'output');

  await bea.click('Dig east');
  await dot.sees('101', '.area-map');
  await forms(dot).fill('name', '<i>Quay</i>');
  await bea.sees('<i>Quay</i>', '.area-map');
  await bea.sees('Dot changed rooms 100 name', 'output');

  await form.choose('Direction of the new exit', 'up');
  await form.click('Link');
  await bea.page.locator('[data-vnum="100"]').click();
  await dot.sees('▲100', '.area-map');
  await bea.click('Undo');
  await eventually(async () => expect(await dot.text('.area-map')).not.toContain('▲'));

  await form.fill('capacity', 'many');
  await bea.sees('number', 'output.refusal');
  expect(await form.field('capacity').inputValue()).toBe('many');
  await form.click('Delete room 101');
  await bea.sees('still used', 'output.refusal');

  await form.field('name').fill('Slipway');
  await bea.page.keyboard.press('Control+s');
  await dot.sees('Bea saved', 'output');
  expect(readFileSync(join(server.folder, 'areas/bea.yaml'), 'utf8')).toContain('Slipway');
});

test('lists what check finds, and goes on after a reboot', async () => {
  const { server, admin, bea, form } = await startBuilding();
  await bea.click('Dig north');
  const before = server.gamePid;
  await admin.command('reboot');
  await eventually(() => expect(server.gamePid).not.toBe(before));
  await bea.sees('Opened', 'output');

  await form.add('Add door reset');
  await bea.click(/^Problems \d/);
  await bea.sees(/bea\.yaml:\d+: .*door/, '.problems');
});

test('marks the rooms where tasks are given', { timeout: 60_000 }, async () => {
  const server = await startServer({
    area: TASK_AREA,
    files: { 'lua/tasks/errand.lua': taskFile('An errand') },
  });
  const dot = await (await openPage(await webPort(server))).login('Dot');
  await dot.command(/claim [\w-]+/.exec(server.stdout)![0]);
  await dot.click('Build');
  await dot.sees('!1', '.area-map');
  expect(await dot.page.locator('.area-map').textContent()).toContain('An errand (errand): giver');
});
