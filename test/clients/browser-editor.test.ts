import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, startServer } from '../support/server.ts';
import { TASK_AREA, taskFile } from '../support/tasks.ts';
import { useBrowser, webPort } from './browser-page.ts';
import { forms, scriptOf, settled, startBuilding, writeScript } from './editor-page.ts';

const openPage = useBrowser();

const GREETER = `mud.on_mob(100, "speech", { words = "hello" }, function(self, actor)
  self:say("Mind the step, " .. actor.name)
end)`;

test(
  'builds a shop, a locked door and a scripted mob, which play after a restart',
  { timeout: 180_000 },
  async () => {
    const { server, admin, bea, form } = await startBuilding(openPage);
    await form.fill('name', 'Boathouse');
    await bea.click('Dig north');
    await bea.sees('Dug room 101', 'output');
    await form.fill('name', 'Strongroom');
    await bea.sees('Strongroom', '.area-map');

    await form.tab('Objects');
    await form.add('Add object', { keywords: 'iron key', short: 'an iron key' });
    await form.choose('type', 'key');
    await form.fill('cost', '5');
    await form.add('Add object', { keywords: 'coins', short: 'some coins' });
    await form.choose('type', 'money');
    await form.fill('coins', '20');
    await form.tab('Mobs');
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
    await form.tab('Script');
    await writeScript(bea, GREETER);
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
  const { server, bea, form } = await startBuilding(openPage);
  const dot = await (await openPage(await webPort(server))).login('Dot');
  await dot.click('Build');
  await dot.page.getByLabel('Area', { exact: true }).selectOption('bea.yaml');
  await dot.sees('Opened bea.yaml', 'output');

  await bea.click('Dig east');
  await dot.sees('101', '.area-map');
  await forms(dot).fill('name', '<i>Quay</i>');
  await bea.sees('<i>Quay</i>', '.area-map');
  await bea.sees('Dot changed rooms.100.name', 'output');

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
  const { server, admin, bea, form } = await startBuilding(openPage);
  await bea.click('Dig north');
  await bea.sees('Dug', 'output');
  const before = server.gamePid;
  await admin.command('reboot');
  await eventually(() => expect(server.gamePid).not.toBe(before));

  await form.add('Add door reset');
  await bea.click(/^Problems \d/);
  await bea.sees(/bea\.yaml:\d+: .*door/, '.problems');
  await bea.page.getByRole('link', { name: /no door north/ }).click();
  await form.part('#1').click('Remove #1');
  await settled(bea);
  expect(await bea.text('.forms')).not.toContain('#1');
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

test('leads from a search to a record, its resets and its triggers', async () => {
  const { bea, form } = await startBuilding(openPage);
  await form.tab('Objects');
  await form.add('Add object', { keywords: 'oar', short: 'a long oar' });
  await form.field('cost').waitFor();
  expect(await form.field('damage').count()).toBe(0);
  await form.choose('type', 'weapon');
  await form.fill('damage', '50d50');
  await bea.sees(/damage.*level/, '.usage');

  await form.tab('Mobs');
  await form.add('Add mob', { keywords: 'ferryman', short: 'the ferryman' });
  await form.click('Loads 0');
  await form.click(/^Load it in/);
  await bea.sees('reset 1', '.usage');
  await form.click('Triggers 0');
  await form.click('Write a trigger');
  await bea.click('Apply');
  await bea.sees('Applied bea.lua', 'output');
  await bea.click('Play');
  await bea.command('aassign');
  await bea.sees('The ferryman is here');
  await bea.click('Build');

  await bea.page.getByLabel('Search').fill('FERRY');
  await bea.page.keyboard.press('Enter');
  await form.click('Triggers 1');
  await bea.page.getByRole('link', { name: 'greet' }).click();
  expect(await scriptOf(bea).innerText()).toContain('mud.on_mob(100');
  await bea.click('Back');
  expect(await form.field('short').inputValue()).toBe('the ferryman');
});
