import { expect, test } from 'vitest';
import { eventually } from '../support/eventually.ts';
import { type BrowserPlayer, useBrowser, webPort } from './browser-page.ts';
import { startServer } from '../support/server.ts';
import { startBuilding } from './editor-page.ts';

const openPage = useBrowser();

const SETUP = {
  area: { mobs: { 10: { keywords: 'clerk', short: '&Ythe town clerk' } } },
  files: {
    'lua/startup.lua': 'require "task"',
    'areas/bea.yaml': JSON.stringify({
      name: 'Plot',
      builders: ['Bea'],
      vnums: [100, 119],
      closed: true,
      rooms: { 100: { name: 'Jetty' } },
      mobs: { 100: { keywords: 'ferryman', short: 'the ferryman' } },
      objects: { 101: { keywords: 'oar', short: 'an oar' } },
      resets: [{ mob: 100, room: 100 }],
    }),
  },
};

function codeOf({ page }: BrowserPlayer) {
  const lines = () => page.locator('.cm-line').allTextContents();
  return {
    lines,
    /** In Firefox, `fill` rewrites the page with no event, and leaves an empty line behind. */
    async replace(text: string) {
      await page.locator('.cm-content').press('Control+a');
      await page.keyboard.press('Backspace');
      await page.keyboard.insertText(text);
    },
    type: (text: string) => page.keyboard.type(text),
    /** The lines that are marked, and the text that is underlined on each. */
    expectMarks: (marks: [number, string][]) =>
      eventually(async () => {
        const underlined = await page
          .locator('.cm-line')
          .evaluateAll((all) =>
            all.map((line) =>
              Array.from(line.querySelectorAll('.cm-lintRange'), (part) => part.textContent).join(''),
            ),
          );
        expect(underlined.flatMap((text, index) => (text ? [[index + 1, text]] : []))).toEqual(marks);
      }),
    choose: (label: string) =>
      page
        .getByRole('option')
        .filter({ has: page.getByText(label, { exact: true }) })
        .click(),
    names: () => page.locator('.vnum-name').evaluateAll((all) => all.map((name) => name.dataset.name)),
  };
}

test('a script is written by completion, with vnums by name and help on hovering', async () => {
  const { bea, form } = await startBuilding(openPage, SETUP);
  const code = codeOf(bea);
  await form.tab('Script');
  await code.replace('mud.mob_name(10)\n');
  await eventually(async () => expect(await code.names()).toEqual(['the town clerk']));

  await code.type('mud.on_m');
  await code.choose('on_mob');
  await code.type('(ferry');
  await code.choose('the ferryman');
  await code.type(', "spee');
  await code.choose('speech');
  await code.type('", { wor');
  await code.choose('words');
  await code.type('"boat" }, fun');
  await code.choose('function(self, actor, text)');
  await code.type('actor:load_o');
  await code.choose('load_object');
  await code.type('(oa');
  await code.choose('an oar');
  await code.type(', actor.lev');
  await code.choose('level');
  await code.type(')');
  await bea.page.keyboard.press('Control+End');
  await code.type(')');
  expect((await code.lines()).slice(1)).toEqual([
    'mud.on_mob(100, "speech", { words = "boat" }, function(self, actor, text)',
    '  actor:load_object(101, actor.level)',
    'end)',
  ]);
  await eventually(async () =>
    expect(await code.names()).toEqual(['the town clerk', 'the ferryman', 'an oar']),
  );
  await code.expectMarks([]);

  await bea.page
    .locator('.cm-line')
    .nth(2)
    .hover({ position: { x: 100, y: 8 } });
  await bea.sees(/self:load_object\(vnum, \[level\]\)[^]*Makes an object/, '.explanation');
});

test('mistakes are marked with no help from the link, and the game finds those that show only on loading', async () => {
  const { bea, form } = await startBuilding(openPage, SETUP);
  const code = codeOf(bea);
  await form.tab('Script');
  await code.replace('local RAT = 10\nlocal t = {}\nt.a.b = mud.mob_name(RAT)');
  await code.expectMarks([[3, 't.a.b = mud.mob_name(RAT)']]);
  await bea.page.keyboard.press('F8');
  await bea.sees('attempt to index a nil value', '.cm-diagnostic');

  bea.link.cut();
  await code.replace('-- “Ahoy”\nmud.on_mob(100, "gret", function(self)\n  self:load_object(999)\nend)');
  await code.expectMarks([
    [2, '"gret"'],
    [3, '999'],
  ]);
  await bea.page.locator('.cm-lintRange').first().hover();
  await bea.sees('Did you mean "greet"?', '.cm-tooltip-lint');
  await code.replace('local x = (1\nlocal y = 2');
  await code.expectMarks([[2, 'local']]);
  await code.replace('local x = (1)');
  await code.expectMarks([]);
});

test("a task's fields are completed and checked", async () => {
  const { bea, form } = await startBuilding(openPage, SETUP);
  const code = codeOf(bea);
  await form.tab('Tasks');
  await bea.page.getByRole('textbox', { name: /name/i }).fill('ferry');
  await bea.page.keyboard.press('Enter');
  await bea.page.getByRole('textbox', { name: 'bea/ferry' }).waitFor();
  await code.replace(
    'return {\nname = "Ferry", givver = 100,\nobjectives = { { id = "a", kill = { 100, 999 } } },\n}',
  );
  await code.expectMarks([
    [2, 'givver'],
    [3, '999'],
  ]);

  await code.replace('return { name = "Ferry", requires = "nothing",\n');
  await code.type('objectives = { { id = "a", giv');
  await code.choose('give');
  await code.type('101, t');
  await bea.page.locator('.cm-completionInfo').waitFor();
  await code.choose('to');
  await code.type('cler');
  await code.choose('the town clerk');
  await code.type(' } } }');
  await eventually(async () => expect(await code.names()).toEqual(['an oar', 'the town clerk']));
  await eventually(async () => {
    await bea.page.keyboard.press('Control+Home');
    await bea.page.keyboard.press('F8');
    expect(await bea.page.locator('.cm-diagnostic').allInnerTexts()).toContain(
      'requires: there is no task "nothing".',
    );
  });
});

test('a player fetches none of the code editor', async () => {
  const player = await (await openPage(await webPort(await startServer()))).login('Ann');
  const fetched = await player.page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const texts = await Promise.all(
    fetched.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text()),
  );
  expect(texts.join()).toContain('Reconnecting');
  expect(texts.join()).not.toContain('cm-editor');
});
