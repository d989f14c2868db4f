import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { formatProblem } from '../../../src/base/problem.ts';
import { copyPlugin } from '../../../src/cli/copy-plugin.ts';
import { init } from '../../../src/cli/init.ts';
import { loadSettings } from '../../../src/content/settings/load.ts';
import { packagedPlugins, problemsInPluginFiles } from '../../../src/content/settings/plugins.ts';
import { settingsSchema } from '../../../src/content/settings/schema.ts';
import { loadContent } from '../../../src/game/content.ts';
import { checkFiles } from '../../../src/tools/check/index.ts';
import { runTests } from '../../../src/tools/testing/lua-tests.ts';
import { readGame } from '../../../src/tools/testing/scratch-game.ts';
import { startGame, WRITER_THREAD } from '../../support/game.ts';
import { ADMIN, logged } from '../../support/scripts.ts';
import { temporaryFolder } from '../../support/temporary.ts';
import { collect, failures, gameFolder, testedGame } from '../../tools/testing/support.ts';

const TOLL = {
  'lua/plugins/toll/settings.yaml': '\ufeffprice: 10\r\nkeepers: [1]\r\nfares: {}\r\n',
  'lua/plugins/toll/help.yaml':
    'toll: { text: Pay at the gate. }\ntolls: { text: Roads cost money. }\nsecret: { level: 51, text: Hush. }',
  'lua/plugins/toll/mud.lua': `local settings = mud.plugin_settings()
    mud.command("toll", function() send(settings.price, " ", settings.keepers[1], " ", settings.fares[7] or "-") end,
      { help = "Ask the price.", category = "shops" })`,
};

const load = (yaml: string, ...overrides: string[]) =>
  loadSettings(temporaryFolder({ 'moonkeep.yaml': yaml, ...TOLL }), overrides).plugins;

test('the packaged plug-ins are on in a new game, and pass their own tests', async () => {
  const { plugins } = loadSettings(packageFile(''));
  expect(Object.keys(plugins).sort()).toEqual(packagedPlugins());
  const settings = settingsSchema.parse({ seed: 1, plugins });
  const results = await collect(runTests(readGame(gameFolder({}), settings, WRITER_THREAD), () => true));
  expect(failures(results)).toEqual([]);
  const tested = new Set(Object.keys(results).map((title) => title.split('/')[1]));
  expect([...tested]).toEqual(packagedPlugins());
}, 120_000);

describe('a packaged plug-in', () => {
  const settings = { plugins: ['post'] };

  test('is not there at all until the settings name it', async () => {
    const ann = await startGame().login('Ann', ADMIN);
    expect(ann.type('post') + ann.type('help parcel')).toMatch(/Huh\?[^]*There is no help/);
    expect(ann.type('plugins load post')).toContain('comes with Moonkeep, and is off');
    expect(ann.type('lua require "plugins.post.parcels"')).toContain('not found');
  });

  test("is hidden whole by a game's own of that name", async () => {
    const files = {
      'lua/plugins/post/init.lua': 'mud.command("mine", function() send(pcall(require, "parcels")) end)',
    };
    const ann = await startGame({ settings, files }).login('Ann');
    expect(ann.type('mine') + ann.type('post') + ann.type('help parcel')).toMatch(
      /^false[^]*Huh\?[^]*There is no help/,
    );
  });

  test('can be copied and changed while the game runs, and keeps its data', async () => {
    vi.spyOn(console, 'log').mockImplementationOnce(() => {});
    const game = startGame({ settings, files: { 'moonkeep.yaml': '' } });
    const ann = await game.login('Ann', ADMIN);
    ann.type(
      'lua mud.store_set("post.of.Ann", { 1 }) mud.store_set("post.parcel.1", { id = 1, to = "Ann" })',
    );
    copyPlugin('post', game.folder);
    const code = join(game.folder, 'lua/plugins/post/mud.lua');
    writeFileSync(code, readFileSync(code, 'utf8').replace('someone who is gone', 'a ghost'));
    expect(() => copyPlugin('post', game.folder)).toThrow('Nothing was copied');
    expect(ann.type('plugins load post') + ann.type('post')).toContain('From a ghost');
  });

  test('is on in an empty game, with no mobs or rooms named for it', () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    const folder = temporaryFolder();
    init(folder, { empty: true });
    log.mockRestore();
    const { plugins } = loadSettings(folder);
    expect(plugins).toEqual(Object.fromEntries(packagedPlugins().map((name) => [name, {}])));
    expect(logged(startGame({ folder, settings: { plugins } }))).toBe('');
  });
});

describe('the setting plugins', () => {
  test.each(['plugins: [toll]', 'plugins:\n  toll:', 'plugins: { toll: true }'])('takes %j', (yaml) => {
    expect(load(yaml, 'port=1')).toEqual({ toll: {} });
  });

  test('names the line of a mistake', () => {
    expect(() => load('plugins:\n  tol:')).toThrow(
      /^moonkeep.yaml:2: plugins.tol: .*no such plug-in.*"toll"/,
    );
    expect(() => load('plugins:\n  toll:\n    prise: 1')).toThrow(/^moonkeep.yaml:3: .*unknown key.*"price"/);
    expect(() => load('plugins:\n  toll:\n    keepers: x')).toThrow(/^moonkeep.yaml:3: .*should be a number/);
  });

  test('is checked for vnums that the world lacks', () => {
    const folder = gameFolder({ files: { 'moonkeep.yaml': 'plugins:\n  post:\n    clerks: [10, 999]' } });
    const settings = loadSettings(folder);
    expect(checkFiles({ ...loadContent(folder, settings), folder, settings }).map(formatProblem)).toContain(
      'moonkeep.yaml:3: warning: plugins.post.clerks: there is no mob 999',
    );
  });

  test('takes overrides', () => {
    expect(load('', 'plugins.toll.price=3')).toEqual({ toll: { price: 3 } });
    expect(load('plugins: [tol]', 'plugins=[]')).toEqual({});
    expect(() => load('', 'plugins.tol=true')).toThrow(/^The setting plugins.tol: /);
  });
});

describe('a plug-in', () => {
  test('gets its defaults, under the choices of the game', async () => {
    const settings = { plugins: { toll: { keepers: 5, fares: { 7: 'seven' } } } };
    const ann = await startGame({ files: TOLL, settings }).login('Ann');
    expect(ann.type('toll')).toContain('10 5 seven');
    expect(ann.type('commands')).toMatch(/Shops[^]*toll/);
  });

  test('is off if the settings say false', async () => {
    const ann = await startGame({ files: TOLL, settings: { plugins: { toll: false } } }).login('Ann');
    expect(ann.type('toll')).toContain('Huh?');
  });

  test('has help pages while it is loaded', async () => {
    const game = startGame({ files: TOLL });
    const [ann, bea] = [await game.login('Ann', ADMIN), await game.login('Bea')];
    expect(bea.type('help toll')).toMatch(/Ask the price.\s+Pay at the gate/);
    expect(bea.type('help tolls')).toContain('Roads cost money');
    expect([ann, bea].map((who) => who.type('help secret').includes('Hush'))).toEqual([true, false]);
    ann.type('plugins unload toll');
    expect(bea.type('help tolls')).toContain('There is no help');
  });

  test('has its files of data checked', () => {
    const folder = temporaryFolder({ ...TOLL, 'lua/plugins/toll/help.yaml': '\ntoll: { txt: a }' });
    expect(problemsInPluginFiles(folder)[0]).toMatchObject({ file: 'lua/plugins/toll/help.yaml', line: 2 });
  });

  test('has its tests run, in its own game if it has one', async () => {
    const sees = (text: string) =>
      `test("asks", function() game.player("Ann"):type("toll"):expect("${text}") end)`;
    const game = testedGame({
      files: {
        ...TOLL,
        'lua/plugins/toll/tests/price.lua': `${sees('99 1')}\n${sees('nothing').replace('asks', 'fails')}`,
        'lua/plugins/toll/tests/game/moonkeep.yaml': 'plugins: { toll: { price: 99 } }',
        'lua/plugins/toll/tests/game/lua/startup.lua': 'mud.saved("not_a_test")',
        'lua/plugins/toll/tests/game/areas/a.yaml': 'name: A\nrooms: { 1: { name: Gate } }',
        'lua/plugins/visitor/tests/price.lua': sees('10 1'),
      },
    });
    const results = await collect(runTests(game, () => true));
    expect(Object.entries(results).map(([title, { failure }]) => [title, failure])).toEqual([
      ['plugins/toll/price.lua: asks', undefined],
      ['plugins/toll/price.lua: fails', 'lua/plugins/toll/tests/price.lua:2: Ann did not see "nothing"'],
      ['plugins/visitor/price.lua: asks', undefined],
    ]);
  });
});
