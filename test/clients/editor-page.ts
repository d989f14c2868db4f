import type { Locator } from 'playwright-core';
import { type ServerSetup, startServer } from '../support/server.ts';
import { type BrowserPlayer, webPort } from './browser-page.ts';

/** Works the forms as a builder would, by their labels. */
export function forms(builder: BrowserPlayer, within: Locator = builder.page.locator('.forms')) {
  const field = (label: string) => within.getByLabel(label, { exact: true }).first();
  const click = (name: string | RegExp) => within.getByRole('button', { name, exact: true }).first().click();
  return {
    field,
    click,
    tab: (name: string) => builder.page.locator('nav.tabs').getByRole('button', { name }).click(),
    choose: (label: string, word: string) => field(label).selectOption(word),
    async fill(label: string, text: string) {
      await field(label).fill(text);
      await field(label).blur();
      // Firefox seems to send no such event in a window that is behind another builder's.
      await field(label).dispatchEvent('blur');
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

/** The area's script, in its tab. */
export const scriptOf = (builder: BrowserPlayer) => builder.page.getByRole('textbox', { name: /\.lua$/ });

export async function writeScript(builder: BrowserPlayer, text: string) {
  // Typing over coloured text has Chromium try inline styles, which the page's policy reports.
  await scriptOf(builder).press('Control+a');
  await scriptOf(builder).press('Backspace');
  await scriptOf(builder).fill(text);
}

/** Resolves once the game has answered every change. */
export const settled = (builder: BrowserPlayer) =>
  builder.page.locator('output[aria-busy=false]').waitFor({ state: 'attached' });

/** Dot, an administrator on telnet, and Bea in the editor with an area of her own. */
export async function startBuilding(openPage, setup: ServerSetup = {}) {
  const server = await startServer(setup);
  const admin = await server.administrator('Dot');
  const bea: BrowserPlayer = await (await openPage(await webPort(server))).login('Bea');
  await admin.command('trust bea 51');
  if (!setup.files?.['areas/bea.yaml']) await admin.command('vassign bea 100 119');
  await bea.click('Build');
  await bea.sees('100', '.area-map');
  return { server, admin, bea, form: forms(bea) };
}
