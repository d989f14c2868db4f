import { expect, test } from 'vitest';
import { PASSWORD } from '../support/game.ts';
import { eventually, startServer } from '../support/server.ts';
import { useBrowser, webPort } from './browser-page.ts';

const openPage = useBrowser();

const HEADING = '.map-pane h2';
const rooms = {
  1: { name: 'Hall', exits: { north: 2, west: 6 } },
  2: { name: 'Yard', exits: { south: 1, east: { to: 3, door: 'closed' } } },
  3: { name: 'Stable', exits: { west: { to: 2, door: 'closed' }, up: 4 } },
  4: { name: 'Loft', exits: { down: 3, north: 5 } },
  5: { name: 'Dovecote', exits: { south: 4 } },
  6: { name: 'Pit', flags: ['dark'], exits: { east: 1, down: 2 } },
};

test('opens doors, crosses floors, and ends where the last click meant, on a slow link', async () => {
  const server = await startServer({ area: { rooms } });
  const ann = await (await openPage(await webPort(server))).login('Ann');
  ann.link.delayMs = 150;
  await ann.click('Explore north of Hall');
  await ann.page.locator('.door.closed').waitFor({ state: 'attached' });
  await ann.click('East');
  await ann.sees('Stable', HEADING);
  expect(await ann.page.locator('.door').getAttribute('class')).toBe('door open');
  await ann.click('Show the floor above');
  await ann.click('Explore this floor');
  await ann.click('Explore north of Loft');
  await ann.sees('Dovecote', HEADING);

  await ann.click('Show the floor below');
  await ann.page.getByRole('button', { name: 'Walk to Hall' }).dispatchEvent('click');
  await ann.sees('Loft', HEADING);
  await ann.page.evaluate(() =>
    document.querySelector('[aria-label="Walk to Dovecote"]').dispatchEvent(new MouseEvent('click')),
  );
  await ann.sees(/run to Dovecote[^]*\nDovecote\n/);
  await ann.command('look');
  await ann.sees(/look\nDovecote/);
});

test('follows the character to another device, and not its name to another character', async () => {
  const server = await startServer({ area: { rooms } });
  const onTelnet = await server.login('Ann');
  for (const line of ['north', 'open east', 'east']) await onTelnet.command(line);
  const ann = await (await openPage(await webPort(server))).login('Ann');
  await ann.click('Zoom out');
  await ann.click('Walk to Hall');
  await ann.sees('Hall', HEADING);

  await ann.command('delete');
  await ann.answer(/to delete/, PASSWORD);
  await ann.click('Play again');
  await ann.login('Ann');
  await ann.click('Explore north of Hall');
  await ann.sees('Yard', HEADING);
  expect(await ann.page.locator('.visited-map').textContent()).not.toContain('Stable');
});

test('in the dark, offers only the way back', async () => {
  const ann = await (await openPage(await webPort(await startServer({ area: { rooms } })))).login('Ann');
  await ann.command('remove all');
  await ann.click('West');
  await ann.sees('cannot see', HEADING);
  expect(await ann.page.locator('.exits button:enabled').allInnerTexts()).toEqual(['East']);
  await ann.expectAccessible();
  await ann.click('East');
  await ann.sees('Hall', HEADING);
});

test('is dragged without walking', async () => {
  const ann = await (await openPage(await webPort(await startServer({ area: { rooms } })))).login('Ann');
  const room = ann.page.getByRole('button', { name: 'Explore north of Hall' });
  const { x, y } = await room.boundingBox();
  await ann.page.mouse.move(x + 20, y + 20);
  await ann.page.mouse.down();
  await ann.page.mouse.move(x + 80, y + 50, { steps: 3 });
  await ann.page.mouse.up();
  await eventually(async () => expect((await room.boundingBox()).x).toBeCloseTo(x + 60, -1));
  await ann.click('Show where you are');
  await ann.command('look');
  await ann.sees(/look\nHall/);
  expect(await ann.text()).not.toContain('Yard');
});
