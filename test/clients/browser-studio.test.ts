import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, startServer } from '../support/server.ts';
import { type BrowserPlayer, useBrowser, webPort } from './browser-page.ts';
import { forms, settled } from './editor-page.ts';

const openPage = useBrowser();
/** With a folder here, the screens are saved in it. */
const { SCREENS } = process.env;
const DESKTOP = { width: 1360, height: 860 };
const TABLET = { width: 820, height: 1100 };

const FERRYMAN = `mud.on_mob(100, "speech", { words = "ahoy" }, function(self, actor)
  self:say("Ahoy yourself, " .. actor.name .. ".")
  mud.signal(actor, "task.notify", "hailed")
end)
`;

const QUEST = `return {
  name = "The eel in the nets",
  description = "Something is at my nets, $n.",
  giver = 100,
  stages = {
    { id = "offer", objectives = {
      { id = "ask", talk = 100, says = "Kill it, or scare it off?", choices = {
        { id = "kill", text = "I will kill it.", next = "hunt" },
        { id = "scare", text = "I will scare it.", next = "shout" },
      } },
    } },
    { id = "hunt", next = "end", objectives = {
      { id = "eel", kill = 101 },
    } },
    { id = "shout", reward = { exp = 15, gold = 2 }, objectives = {
      { id = "loft", visit = 102 },
      { id = "hail", event = "hailed", text = "hail the ferryman",
        attempt = { { find = 100 }, { type = "say ahoy" } } },
    } },
  },
  complete = function()
    send("The ferryman nods to ", me.name, ".")
  end,
  thanks = "The nets are safe.",
  reward = { exp = 40, gold = 8 },
}
`;

const show = (builder: BrowserPlayer, tab: string) =>
  builder.page.locator('nav.tabs').getByRole('button', { name: tab }).click();

/** With Enter, since Firefox tells only the window in front that a field is left. */
async function nameRoom(builder: BrowserPlayer, name: string) {
  const field = forms(builder).field('name');
  await field.fill(name);
  await field.press('Enter');
  await builder.sees(name, '.area-map');
}

async function write(builder: BrowserPlayer, text: string) {
  await builder.page.bringToFront();
  await builder.page.locator('.desk .cm-content').press('Control+A');
  await builder.paste(text);
  await builder.page.locator('.draft-state').waitFor();
}

async function apply(builder: BrowserPlayer) {
  await builder.click('Apply');
  await builder.page.locator('.draft-state').waitFor({ state: 'detached' });
}

async function inspect(builder: BrowserPlayer, name: string) {
  await builder.expectAccessible();
  if (!SCREENS) return;
  for (const [size, viewport] of Object.entries({ tablet: TABLET, desktop: DESKTOP })) {
    await builder.page.setViewportSize(viewport);
    await builder.page.screenshot({ path: join(SCREENS, `${name}-${size}.png`), caret: 'initial' });
  }
}

test(
  'two builders on slow links take an empty area to a released, branching quest',
  { timeout: 600_000 },
  async () => {
    const server = await startServer({ files: { 'lua/startup.lua': 'require "task"' } });
    const arrive = async (name) => (await openPage(await webPort(server), { viewport: DESKTOP })).login(name);
    const [dot, bea, cai] = [await arrive('Dot'), await arrive('Bea'), await arrive('Cai')];
    const ann = await server.login('Ann');
    const claim = server.stdout.match(/claim [\w-]+/)![0];
    for (const line of [
      claim,
      'trust bea 51',
      'trust cai 51',
      'vassign bea 100 119',
      'goto 100',
      'aset builders Bea Cai',
    ])
      await dot.command(line);
    for (const { link, page } of [dot, bea, cai]) {
      link.delayMs = 150;
      page.on('dialog', (dialog) => dialog.accept());
    }
    for (const builder of [bea, cai]) await builder.click('Build');

    // Bea makes the rooms while Cai makes the mobs.
    await Promise.all([
      (async () => {
        await nameRoom(bea, 'The Boathouse');
        for (const [direction, vnum, name] of [
          ['north', 101, 'The Slipway'],
          ['east', 102, 'The Net Loft'],
        ] as const) {
          await bea.click(`Dig ${direction}`);
          await bea.page.locator(`.area-map [data-vnum="${vnum}"]`).waitFor();
          await settled(bea);
          await nameRoom(bea, name);
        }
      })(),
      (async () => {
        const form = forms(cai);
        await form.tab('Mobs');
        for (const [keywords, short] of [
          ['ferryman', 'the ferryman'],
          ['eel', 'a fat eel'],
        ]) {
          await form.add('Add mob', { keywords, short });
          await form.choose('Add to flags', 'sentinel');
          await settled(cai);
        }
      })(),
    ]);
    await forms(cai).tab('Resets');
    await forms(cai).add('Add mob reset', { mob: '100', room: '100' });
    await forms(cai).add('Add mob reset', { mob: '101', room: '101' });

    await show(bea, 'Tasks');
    await bea.page.getByLabel('Name of a new task').fill('nets');
    await bea.page.getByLabel('Template').selectOption('branching');
    await bea.click('New task');
    await bea.sees('scouted', '.desk .cm-content');
    await write(bea, QUEST);
    await bea.page.getByRole('link', { name: 'shout' }).waitFor();
    expect(await bea.page.locator('.desk .marked').count()).toBe(3);
    await bea.sees('The ending "shout" pays 15 experience, 2 gold coins.', '.desk aside');
    await bea.page.locator('.vnum-name').first().waitFor();
    await inspect(bea, 'outline');

    // The walk is of the text as typed. Nothing answers the hail yet.
    await bea.click('Walk');
    await bea.sees(
      /✓ bea\/nets \(kill\)[^]*✗ bea\/nets \(scare\)[^]*Stuck in The Boathouse \(room 100\)[^]*> say ahoy/,
      '.desk aside',
    );
    await bea.page.getByRole('link', { name: 'bea/tasks/nets.lua:17' }).click();
    await bea.sees('id = "hail"', '.desk .cm-activeLine');
    await inspect(bea, 'stuck');

    await show(cai, 'Script');
    await write(cai, FERRYMAN.replace('actor.name', 'actor.name .. nil'));
    await apply(cai);
    for (const line of ['goto 100', 'say ahoy']) await dot.command(line);
    await show(cai, 'Errors');
    await cai.page.getByRole('link', { name: 'bea.lua:2' }).click();
    await cai.sees('Ahoy yourself', '.desk .cm-activeLine');
    await write(cai, FERRYMAN);
    await apply(cai);
    await cai.sees('No script of this area has failed', '.desk aside');
    await apply(bea);
    await bea.click('Walk');
    await bea.sees(/✓ bea\/nets \(kill\)[^]*✓ bea\/nets \(scare\)/, '.desk aside');

    // Both change the task at once, in different lines.
    await show(cai, 'Tasks');
    await cai.sees('The eel in the nets', '.desk .cm-content');
    await write(bea, QUEST.replace('Something is', 'Something slimy is'));
    await write(cai, QUEST.replace('gold = 8', 'gold = 9'));
    await Promise.all([apply(bea), apply(cai)]);
    await bea.sees(/slimy[^]*gold = 9/, '.desk .cm-content');
    await show(bea, 'Versions');
    await bea.page.getByLabel('From').selectOption('2');
    await bea.sees(/Something is[^]*Something slimy is[^]*gold = 8[^]*gold = 9/, '.desk .change');
    await inspect(bea, 'versions');

    await show(cai, 'Tests');
    await cai.page.getByLabel('Name of a new test').fill('hail');
    await cai.click('New test');
    await cai.sees('newcomer', '.desk .cm-content');
    await write(
      cai,
      `test("he answers", function()
  game.player("Nick", { room = 100 }):type("say ahoy"):expect("Ahoy yourself, Nick")
end)`,
    );
    await cai.click('Test');
    await cai.sees('✓ bea/hail.lua: he answers', '.desk aside');
    expect(await cai.text('nav.tabs >> nth=0')).not.toContain('Files');

    await bea.click('Submit');
    await bea.sees('Submitted by Bea', '.desk aside');
    for (const line of ['goto 1', 'dig down 100', 'installarea bea', 'goto 1']) await dot.command(line);
    await ann.command('down');
    expect(await ann.command('task list')).toContain('none on offer');

    await dot.click('Build');
    await show(dot, 'Tasks');
    await dot.page.getByRole('link', { name: 'bea/nets' }).click();
    await dot.click('Review');
    await dot.sees(
      /"hunt" pays 40 experience, 9 gold coins[^]*✓ bea\/nets \(scare\)[^]*gold = 9/,
      '.desk aside',
    );
    await inspect(dot, 'review');
    await dot.click('Release');
    await bea.sees('Released.', '.desk aside');
    expect(readFileSync(join(server.folder, 'areas/bea/tasks/nets.lua'), 'utf8')).toBe(
      QUEST.replace('Something is', 'Something slimy is').replace('gold = 8', 'gold = 9'),
    );
    expect(readFileSync(join(server.folder, 'players/audit.log'), 'utf8')).toContain(
      'released version 4 of bea/nets',
    );

    for (const line of ['task accept nets', 'task talk', 'task reply 2', 'north', 'east', 'west', 'south'])
      await ann.command(line);
    expect(await ann.command('say ahoy')).toContain('Ahoy yourself, Ann.');
    expect(await ann.command('task finish')).toMatch(/The ferryman nods to Ann[^]*You receive 2 gold coins/);

    await show(dot, 'Files');
    await dot.sees('require "task"', '.desk .cm-content');
    await write(dot, 'require "task"\nrequire "tprint"\n');
    await apply(dot);
    await eventually(() =>
      expect(readFileSync(join(server.folder, 'lua/startup.lua'), 'utf8')).toContain('tprint'),
    );
  },
);
