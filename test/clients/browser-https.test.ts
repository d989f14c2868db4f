import { expect, test } from 'vitest';
import { makeCertificate, TLS_SETTINGS } from '../support/certificate.ts';
import { gameFolder, startServer } from '../support/server.ts';
import { useBrowser } from './browser-page.ts';

const openPage = useBrowser();

test('a browser that asks for plain HTTP plays over HTTPS, and is offered the source', async () => {
  const settings = { tls: TLS_SETTINGS, source_url: 'https://code.example/mud?a=1&b=2' };
  const folder = gameFolder({ files: { 'moonkeep.yaml': JSON.stringify(settings) } });
  makeCertificate(folder, 'localhost');
  const server = await startServer({ folder });
  const player = await openPage(server.port('https'), { ignoreHTTPSErrors: true });
  expect(player.page.url()).toMatch(/^https:/);
  expect(await player.page.getByRole('link', { name: 'Source' }).getAttribute('href')).toBe(
    settings.source_url,
  );
  await player.sees('What is your name?');
  await player.input.fill('Ann');
  await player.input.press('Enter');
  await player.sees('Make a new character');
});
