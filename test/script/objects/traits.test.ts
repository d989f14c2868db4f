import { expect, test } from 'vitest';
import { die } from '../../../src/rules/combat/death.ts';
import { hitPointsForLevel } from '../../../src/rules/combat/prowess.ts';
import { MOONKEEP } from '../../../src/rules/families/moonkeep.ts';
import { makePet } from '../../../src/rules/groups/pets.ts';
import { withContents } from '../../../src/world/item.ts';
import { AREA, arrive, DOG, nickIn, RESTARTS, RING, SACK, SWORD } from '../../support/belongings.ts';
import { ADMIN, lua } from '../../support/scripts.ts';

const SMITH = 2;
const SHOP = {
  objects: { ...AREA.objects, [SWORD]: { ...AREA.objects[SWORD], cost: 10 } },
  mobs: {
    ...AREA.mobs,
    [SMITH]: { keywords: 'smith', short: 'a smith', flags: ['sentinel'], shop: { buys: ['weapon'] } },
  },
  resets: [{ mob: SMITH, room: 1, carries: [SWORD] }],
};

const FORGE = `blade = me:load_object(${SWORD})
  blade.name, blade.keywords, blade.long, blade.description = "Thorn", "&Rthorn  sword", "Thorn gleams.", "It is barbed."
  blade.level, blade.cost, blade.damage, blade.armor, blade.modifiers = 3, 900, "70d1", 4, { str = 2 }
  blade:set_flag "glow" blade:set_tag("maker", { name = "Nick", rolls = { 1, 2.5 } })`;

test('what is set on an item takes effect at once, on that item alone, and nil undoes it', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  const { player } = nick;
  const plain = game.make(SWORD, game.room(1));
  game.make(SWORD, player);
  nick.type('wield sword');
  const before = { str: player.stat('str'), armor: MOONKEEP.armorClass(player) };
  lua(nick, FORGE.replace(`me:load_object(${SWORD})`, 'me:items()[1]'));
  expect([player.stat('str'), MOONKEEP.armorClass(player)]).toEqual([before.str + 2, before.armor - 4]);
  expect(MOONKEEP.rollDamage(player, player)).toBeGreaterThanOrEqual(70);
  expect(nick.type('look thorn')).toContain('It is barbed.');
  expect(nick.type('ostat thorn')).toMatch(/70d1.*maker/s);
  nick.type('remove thorn');
  expect(nick.type('cast identify thorn')).toMatch(
    /Thorn: weapon, level 3.*worth 900, average damage 70, protection 4, str \+2/s,
  );
  nick.type('drop thorn');
  expect(nick.type('look')).toMatch(/A sword lies here.\n\(glowing\) Thorn gleams/);
  expect(plain.data).toBe(plain.prototype.data);
  expect(lua(nick, 'blade.name = nil blade.damage = nil return blade.name, blade.damage')).toMatch(
    /a sword.*2d4/,
  );
  const { hit } = (await game.login('Ann')).player;
  lua(nick, 'blade:damage("ann", 2)');
  expect(game.world.findPlayer('Ann')!.hit).toBe(hit - 2);
});

test.each(RESTARTS)('it survives hands, bags, floors, pets and corpses through %s', async (_, restart) => {
  const { game, nick } = await nickIn({}, ADMIN);
  const mira = await arrive(game, 'Mira');
  makePet(game.spawn(DOG, game.room(1)), nick.player);
  lua(
    nick,
    `for _, place in ipairs { me, me:load_object(${SACK}), me:here(), me:find "dog", me:find "mira", mud.vault "box" } do
    ${FORGE} blade:move_to(place) end`,
  );
  const { own, tags } = nick.player.items.find(({ vnum }) => vnum === SWORD)!.state;
  die(mira.player, undefined);
  const next = await restart(game);
  const holders = [
    (await next.login('Nick')).player,
    next.room(1),
    next.game.storage.vaults.open({ area: '', name: 'box' }),
  ];
  const blades = withContents(holders.flatMap(({ items }) => items)).filter(({ vnum }) => vnum === SWORD);
  expect(blades.map(({ name, state }) => [name, state.own, state.tags, state.level])).toEqual(
    Array(6).fill(['Thorn', own, tags, 3]),
  );
});

test('two that differ are neither listed nor sold as one, even under one name', async () => {
  const { nick } = await nickIn(SHOP, ADMIN);
  const ids = () => nick.player.items.map(({ id }) => id).sort();
  lua(
    nick,
    `for i = 1, 4 do me:load_object(${SWORD}) end me:items()[1].damage = "7d3" me:items()[2]:set_tag("mine", true) me.gold = 99`,
  );
  const marked = ids().slice(0, 2);
  expect(nick.type('inventory')).toMatch(/a sword\n +a sword\n +a sword \(2\)/);
  nick.type('drop all');
  expect(nick.type('look')).toMatch(/lies here.\nA sword lies here.\nA sword lies here. \(2\)/);
  for (const line of ['get all', 'sell all.sword']) nick.type(line);
  expect(nick.type('list').match(/a sword/g)).toHaveLength(3);
  for (const line of ['buy 2.sword', 'buy 2.sword']) nick.type(line);
  expect(ids()).toEqual(marked);
});

test("a keeper's endless stock is sold as a script has made it", async () => {
  const { nick } = await nickIn(SHOP, ADMIN);
  lua(
    nick,
    'local sample = me:find "smith":items()[1] sample.name, sample.cost = "a fine sword", 20 me.gold = 99',
  );
  expect(nick.type('buy 2 sword')).toContain('a fine sword (2) for 48');
  expect(nick.type('inventory')).toContain('a fine sword (2)');
});

test('a client is told of a new name', async () => {
  const { game } = await nickIn();
  const ann = await arrive(game, 'Ann', { ...ADMIN, client: { structured: true } });
  const { id } = game.make(RING, ann.player);
  ann.type('inventory');
  lua(ann, 'me:items()[1].name = "&Ra red ring"');
  expect(ann.messages).toContainEqual(
    expect.objectContaining({
      name: 'Char.Items.Update',
      data: { location: 'inv', item: { id, name: 'a red ring', attrib: 't' } },
    }),
  );
});

test('a bad value is an error that says what is wanted, and changes nothing', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  const ring = game.make(RING, nick.player);
  const before = structuredClone(ring.state);
  for (const [code, complaint] of [
    ['ring.damage = "lots"', `bad value for 'damage' (dice such as "2d6" or "1d8+3" expected, got "lots")`],
    ['ring.name = ""', 'one line of 1 to 200'],
    ['ring.name = "a\\nb"', 'one line of 1 to 200'],
    ['ring.keywords = "&R"', 'one line of 1 to 200'],
    ['ring.cost = -1', 'a number from 0 to'],
    ['ring.level = "high"', 'finite number expected'],
    ['ring.modifiers = { strr = 1 }', "there is no modifier 'strr'. Did you mean"],
    ['ring.modifiers = { str = "much" }', 'a table of numbers'],
    ['ring.id = 1', 'cannot be set'],
    ['me.name = "Zeus"', 'cannot be set for a player'],
    ['me.level = 1', 'cannot be set for a player'],
    ['ring:set_tag("a", print)', 'plain data expected'],
    ['ring:set_tag("a", { me })', 'plain data expected'],
    ['local t = {} t[1] = t ring:set_tag("a", t)', 'contains itself'],
    ['ring:set_tag("a", ("x"):rep(20000))', 'only 16 KiB'],
  ])
    expect(lua(nick, `ring = me:items()[1] ${code}`), code).toContain(complaint);
  expect(ring.state).toEqual(before);
});

test('tags keep any plain data exactly, as a copy, through a restart', async () => {
  const { game, nick } = await nickIn({}, ADMIN);
  lua(
    nick,
    `local data = { 1, false, [2.5] = "é", ["1"] = {}, [true] = math.huge, __proto__ = { 7 } }
    for _, thing in ipairs { me, me:load_object(${RING}) } do thing:set_tag("t", data) thing:set_tag("no", false) end data[1] = 9`,
  );
  const again = await (await game.restart()).login('Nick');
  for (const thing of ['me', 'me:items()[1]'])
    expect(
      lua(
        again,
        `local t = ${thing}:tag "t" return t[1] == 1 and t[2] == false and t[2.5] == "é" and next(t["1"]) == nil
        and t[true] == math.huge and t.__proto__[1] == 7 and ${thing}:tag "no" == false`,
      ),
    ).toBe('true');
});

test('hooks pass the item after its vnum', async () => {
  const { nick } = await nickIn(SHOP, ADMIN);
  const hooks = ['buy', 'got_object', 'wear', 'took_off', 'drop', 'lost_object', 'before_get', 'give'];
  lua(
    nick,
    `me.gold = 99 for hook in ("${hooks.join(' ')}"):gmatch "%S+" do
    mud.on(hook, function(...) send(hook, " of ", select(-1, ...).id) end) end`,
  );
  let seen = nick.type('buy sword');
  const { id } = nick.player.items[0]!;
  for (const verb of ['wield', 'remove', 'drop', 'get']) seen += nick.type(`${verb} sword`);
  seen += nick.type('give sword smith');
  expect(hooks.filter((hook) => !seen.includes(`${hook} of ${id}`))).toEqual([]);
});

test('one mob can be renamed and scaled, and stays so as a corpse and as a pet', async () => {
  const { game, nick } = await nickIn(
    { mobs: { [DOG]: { ...AREA.mobs[DOG], hit: `0d0+${2 * hitPointsForLevel(1)}`, damage: '2d3' } } },
    ADMIN,
  );
  const [rex, fang, plain] = [1, 2, 3].map(() => game.spawn(DOG, game.room(1)));
  makePet(rex!, nick.player);
  lua(
    nick,
    `rex, fang = table.unpack(me:people())
    rex.name, rex.keywords, rex.long, rex.level = "Rex", "rex", "Rex growls.", 20
    fang.name, fang.max_hit, fang.damage, fang.armor = "Fang", 500, "9d1", -30`,
  );
  expect([rex!.hit, rex!.data.damage]).toEqual([2 * hitPointsForLevel(20), '2d20']);
  expect([fang!.hit, MOONKEEP.rollDamage(fang!, fang!), MOONKEEP.armorClass(fang!)]).toEqual([500, 9, -30]);
  expect([plain!.name, plain!.level]).toEqual(['a dog', 1]);
  for (const mob of [fang!, plain!]) die(mob, undefined);
  expect(nick.type('look')).toMatch(/corpse of Fang.*corpse of a dog.*Rex growls/s);

  const [pet] = (await (await game.restart()).login('Nick')).player.followers;
  expect([pet!.name, pet!.level, pet!.hit]).toEqual(['Rex', 20, 2 * hitPointsForLevel(20)]);
});
