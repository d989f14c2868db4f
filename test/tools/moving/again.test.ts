import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteCharacter, withGameDatabase } from '../../../src/store/accounts.ts';
import { savedItems } from '../../../src/tools/moving/belongings.ts';
import { oldGame, returnAs } from '../../support/old-games.ts';

const [CUTLASS, RING, FLASK] = [40001, 40005, 40007];
const [BRANNOC, YSOLDE] = ['player/b/Brannoc', 'player/y/Ysolde'];
const vnumsIn = ({ folder }) =>
  [...withGameDatabase(folder, (db) => savedItems(db, new Set())).values()].sort();
const count = (old, vnum) => vnumsIn(old).filter((one) => one === vnum).length;

test('a stopped import goes on, and a later one takes changes and keeps those made here', async () => {
  const old = oldGame('smaugfuss');
  function stopAtHashing(title) {
    if (title.startsWith('Hashing')) throw new Error('stopped');
    return () => {};
  }
  await expect(old.move({ onPhase: stopAtHashing })).rejects.toThrow('stopped');
  const items = vnumsIn(old);
  expect(await old.move()).toMatch(/2 up to date already[^]*Passwords: 2 hashed/);
  expect(await old.move()).toContain('Passwords: 0 hashed');

  appendFileSync(join(old.folder, 'areas/quay.yaml'), '# Mine\n');
  old.edit('area/quay.are', 'The Quay', 'The Old Quay');
  old.edit(YSOLDE, /Password .*/, 'Password seaweed~');
  old.edit(YSOLDE, /Gold .*/, 'Gold 9');
  old.edit('system/ban.lst', /^SITE[^]*?(?=SITE)/, '');
  expect(await old.move()).toMatch(
    /1 brought up to date[^]*Bans: 1[^]*edited or deleted here.*\n {2}areas\/quay.yaml/,
  );
  expect(readFileSync(join(old.folder, 'areas/quay.yaml'), 'utf8')).toContain('# Mine');
  expect(vnumsIn(old)).toEqual(items);

  const game = old.start();
  const ysolde = await returnAs(game, 'Ysolde', 'seaweed', '203.0.113.9');
  expect(ysolde.player.gold).toBe(9);
  expect(ysolde.type('note list').trim().split('\n')).toHaveLength(1);
  await game.stop();
  withGameDatabase(old.folder, (db) => deleteCharacter(db, 'Brannoc'));
  await old.start().stop();
  expect(await old.move({ force: true })).toMatch(/stay deleted:\n {2}Brannoc/);
  expect(readFileSync(join(old.folder, 'areas/quay.yaml'), 'utf8')).toContain('The Old Quay');
});

test('no item is doubled, whether it changed hands here or there', async () => {
  const old = oldGame('smaugfuss');
  await old.move();
  const game = old.start();
  const brannoc = await returnAs(game, 'Brannoc');
  for (const line of ['remove ring', 'drop ring']) brannoc.type(line);
  await game.stop();

  const cutlass = /#OBJECT\nVersion +5\nVnum +40001[^]*?End\n/;
  old.edit(YSOLDE, '#END', `${cutlass.exec(old.read(BRANNOC))[0]}#END`);
  old.edit(BRANNOC, cutlass, '');
  for (let run = 0; run < 2; run++) {
    const report = await old.move();
    expect(report).toMatch(/changed both here and in the old game:\n {2}Brannoc/);
    expect(report).toContain('Ysolde: a notched cutlass');
    expect([count(old, CUTLASS), count(old, RING)]).toEqual([1, 2]);
  }
  for (const replace of [['brannoc'], []]) {
    const report = await old.move({ replace });
    expect(report).toContain('Brannoc: the ring of the drowned king');
    expect(report).not.toContain('cutlass');
    expect([count(old, CUTLASS), count(old, RING)]).toEqual([1, 2]);
  }
});

test('rosters follow the old game, and nobody is left in two clans', async () => {
  const old = oldGame('smaugfuss');
  const gulls = old.read('clans/gulls.clan');
  const [, name] = /^Name +(.*)~/m.exec(gulls);
  old.write('clans/terns.clan', gulls.replace(name, 'Terns'));
  old.write('clans/clan.lst', 'gulls.clan\nterns.clan\n$\n');
  await old.move();
  old.edit(YSOLDE, name, 'Terns');
  await old.move();
  let game = old.start();
  let ysolde = await returnAs(game, 'Ysolde');
  expect(ysolde.type('clan')).toMatch(/^ +Ysolde +member\nTerns/);
  expect(ysolde.type(`clan roster ${name}`)).not.toContain('Ysolde');
  ysolde.type('clan leave');
  (await returnAs(game, 'Brannoc')).type('clan invite ysolde');
  ysolde.type(`clan join ${name}`);
  await game.login('Yves');
  await game.stop();

  old.write('player/y/Yves', old.read(YSOLDE).replace('Ysolde', 'Yves'));
  expect(await old.move({ replace: ['terns'] })).toMatch(
    /stay in the clan.*\n {2}Ysolde[^]*has the name:\n {2}Yves/,
  );
  game = old.start();
  ysolde = await returnAs(game, 'Ysolde');
  expect(ysolde.type('clan')).toMatch(/Brannoc +leader\n +Ysolde +recruit/);
  expect(ysolde.type('clan roster terns')).not.toMatch(/Ysolde|Yves/);
});

test('an item that has only gone into a storeroom is not taken for one that a kept character has lost', async () => {
  const old = oldGame('smaugfuss');
  const flask = '#OBJECT\nVnum 40007\nEnd\n';
  old.write('player/b/Bryn', old.read(YSOLDE).replace('Ysolde', 'Bryn').replace('#END', `${flask}#END`));
  await old.move();
  const game = old.start();
  await returnAs(game, 'Brannoc');
  await game.stop();

  old.edit(BRANNOC, /#OBJECT\nVersion +5\nVnum +40007[^]*?End\n/, '');
  old.edit('player/b/Bryn', flask, '');
  old.edit('vault/40003.vault', '#END', `${flask}#END`);
  const flasks = count(old, FLASK);
  expect(await old.move()).toMatch(/^(?![^]*twice)[^]*in the old game:\n {2}Brannoc/);
  expect(count(old, FLASK)).toBe(flasks);
});
