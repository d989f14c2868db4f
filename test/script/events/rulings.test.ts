import { describe, expect, test } from 'vitest';
import { makePet } from '../../../src/rules/groups/pets.ts';
import { poison } from '../../../src/rules/magic/poison.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { mob } from '../../support/arena.ts';
import { ADMIN, logged, lua, scriptedGame } from '../../support/scripts.ts';

const AREA = {
  rooms: {
    1: { name: 'Temple', exits: { north: 2 } },
    2: { name: 'Yard', exits: { south: 1, north: 3, down: 4, east: 5 } },
    3: { name: 'Pit', flags: ['death'] },
    4: { name: 'Well', sector: 'underwater', exits: { up: 2 } },
    5: { name: 'Kennels', flags: ['petshop'], exits: { west: 2 } },
    6: { name: 'Pens' },
  },
  mobs: {
    10: mob('ogre', { level: 30, hit: '1d1+9000', damage: '1d1+900', hitroll: 90 }),
    11: mob('dog', { hit: '1d1+500' }),
    12: mob('smith', {
      flags: ['sentinel', 'healer'],
      shop: { buys: ['armor'], markup: 120, offer: 50 },
      repairs: ['armor'],
    }),
  },
  objects: { 20: { keywords: 'cap', short: 'a cap', type: 'armor', wear: ['head'], cost: 100 } },
};

/** `rule(hook, code)` makes that the one MUD-wide function of the hook. */
const MUD = `
  mud.on_mob(11, "before_death", function(_, killer) if killer and killer.immortal then return false end end)
  local current = {}
  mud.command("rule", function(text)
    local hook, code = mud.unescape(text):match "^(%S+) (.*)"
    if current[hook] then current[hook]:cancel() end
    current[hook] = mud.on(hook, assert(load("return " .. code))())
  end)`;

async function stage(startup = '') {
  const game = scriptedGame(startup, { area: AREA, files: { 'lua/startup_mud.lua': MUD } });
  const zeus = await game.login('Zeus', ADMIN);
  const ann = await game.login('Ann', { class: 'cleric', level: 40 });
  const bob = await game.login('Bob', { class: 'thief', level: 40 });
  const rule = (hook: string, code: string) => expect(zeus.type(`rule ${hook} ${code}`).trim()).toBe('');
  /** Everyone is in the yard, whole, rested, expert and at peace. */
  function reset() {
    for (const line of ['goto 2', 'peace', 'transfer ann', 'transfer bob', 'restore ann', 'restore bob'])
      zeus.type(line);
    for (const { player } of [ann, bob]) {
      player.busyUntil = 0;
      for (const name of ['harm', 'earthquake', 'backstab', 'steal']) player.setProficiency(name, 100);
    }
  }
  reset();
  return { game, zeus, ann, bob, rule, reset };
}

describe('before_death', () => {
  test('spares a player from every way of dying', async () => {
    const { game, zeus, ann, bob, reset } = await stage(
      'function before_death(killer) send("Spared from ", killer and killer.name or "nobody") return false end',
    );
    const ogre = game.spawn(10, game.room(2));
    for (const { player } of [ann, bob]) player.update({ pvp: true });
    const ways: [killer: string, () => unknown][] = [
      ['a ogre', () => (zeus.type('force ogre murder bob'), game.pass(PULSES.round))],
      ['Ann', () => ann.type('cast harm bob')],
      ['Zeus', () => zeus.type('slay bob')],
      ['nobody', () => lua(zeus, 'mud.damage("Bob", 9999)')],
      ['nobody', () => lua(zeus, 'me:here():slay "Bob"')],
      ['nobody', () => zeus.type('force bob north')],
      ['nobody', () => (zeus.type('force bob down'), game.pass(PULSES.regeneration))],
    ];
    for (const [killer, way] of ways) {
      reset();
      bob.player.hit = 1;
      bob.read();
      way();
      expect(bob.read(), String(way)).toContain(`Spared from ${killer}`);
      expect([bob.player.hit > 0, bob.player.profile.deaths, bob.player.dying]).toEqual([true, 0, false]);
    }
    expect(ogre.gone).toBe(false);
  });

  test('a spell does not start again the fight that the hook has ended', async () => {
    const { ann, bob, rule } = await stage();
    rule('allow_pvp', 'function() return true end');
    rule('before_death', 'function(victim) victim:pacify(victim) victim.hit = 7 return false end');
    bob.player.hit = 1;
    ann.type('cast harm bob');
    expect([bob.player.hit, bob.player.opponent, ann.player.opponent]).toEqual([7, undefined, undefined]);
  });

  test.each([
    ['fails', 'error "oops"', 1],
    ['returns nonsense', 'return {}', 1],
    ['kills the victim', 'victim:here():slay(victim)', 1],
    ['moves the victim', 'victim:go_to(5)', 1],
    ['wounds the victim, and spares it', 'mud.damage(victim, 9999) return false', 0],
  ])('with a hook that %s, a player has that many corpses', async (_what, code, deaths) => {
    const { game, zeus, bob, rule } = await stage();
    rule('before_death', `function(victim) ${code} end`);
    zeus.type('slay bob');
    const corpses = [1, 2, 5].flatMap((vnum) => game.room(vnum).items);
    expect([bob.player.profile.deaths, corpses.length, bob.player.hit > 0]).toEqual([deaths, deaths, true]);
  });

  test('a mob is spared by its trigger, and leaves nothing if a hook purges it', async () => {
    const { game, zeus, rule } = await stage();
    const dog = game.spawn(11, game.room(2));
    zeus.type('slay dog');
    expect(dog.gone).toBe(false);
    rule('before_death', 'function(victim) victim:purge(victim) end');
    zeus.type('slay dog');
    expect([dog.gone, game.room(2).items]).toEqual([true, []]);
  });
});

describe('damage', () => {
  test('goes through each function in turn: the attacker’s, the victim’s, the MUD’s', async () => {
    const { ann, bob, rule } = await stage(`
      function adjust_damage_dealt() return 10 end
      function adjust_damage_taken(amount) return amount + 1 end
      mud.on("adjust_damage_taken", function(amount) return amount * 2 end)`);
    rule('allow_pvp', 'function() return true end');
    rule(
      'adjust_damage',
      'function(n, victim, by, noun) return by.name == "Ann" and noun == "malediction" and n + 0.6 end',
    );
    const before = bob.player.hit;
    ann.type('cast harm bob');
    expect(before - bob.player.hit).toBe(23);
  });

  test('nonsense is ignored and reported, and less than nothing is nothing', async () => {
    const { game, zeus, rule, reset } = await stage();
    const done = (result: string) => {
      reset();
      rule('adjust_damage', `function() return ${result} end`);
      return lua(zeus, 'mud.damage("Bob", 5)').split('\n').at(-1);
    };
    for (const result of ['0/0', '1/0', '1e300', '"9"', '{}', 'true', 'error "oops"'])
      expect(done(result)).toBe('5');
    expect(done('-3')).toBe('0');
    expect(logged(game)).toMatch(/'adjust_damage' at .* returned .*nan, which is ignored: a number up to/i);
  });

  test('a hook may wound in return, and is not asked about that without end', async () => {
    const { game, zeus, rule } = await stage();
    rule('adjust_damage', 'function(amount, victim) mud.damage(victim, 1) end');
    const dog = game.spawn(11, game.room(2));
    lua(zeus, 'mud.damage(me:find "dog", 5)');
    expect([dog.hit, game.game.scripting.totals.errors]).toEqual([495, 0]);
  });

  test.each(['victim:purge(victim)', 'victim:go_to(5)', 'by:go_to(5)', 'by:here():slay(by)'])(
    'a blow comes to nothing if the hook does %s',
    async (code) => {
      const { game, ann, rule } = await stage();
      const dog = game.spawn(11, game.room(2));
      rule('adjust_damage', `function(_, victim, by) ${code} end`);
      ann.type('cast harm dog');
      game.pass(PULSES.round);
      expect([dog.hit, dog.opponent, ann.player.opponent]).toEqual([501, undefined, undefined]);
      expect(game.game.scripting.totals.errors).toBe(0);
    },
  );

  test('poison still cannot kill, and a death trap still does', async () => {
    const { game, bob, rule } = await stage();
    rule('adjust_damage', 'function(_, _, _, noun) return noun == "poison" and 9999 or 0 end');
    poison(bob.player, 5);
    game.passUntil(() => bob.player.hit === 1);
    expect(bob.player.profile.deaths).toBe(0);
    bob.type('north');
    expect(bob.player.profile.deaths).toBe(1);
  });
});

describe('allow_pvp', () => {
  test.each([
    ['true', false, true],
    ['"Not on a feast day."', true, false],
    ['false', true, false],
    ['error "oops"', false, false],
    ['7', false, false],
  ])('returning %s, with pvp set to %s, makes every way to a fight %s', async (result, pvp, works) => {
    const { game, zeus, ann, bob, rule, reset } = await stage();
    const [hers, his] = [game.spawn(11, game.room(2)), game.spawn(10, game.room(2))];
    makePet(hers, ann.player);
    makePet(his, bob.player);
    his.base.damroll = -890;
    his.recalculate();
    for (const { player } of [ann, bob]) player.update({ pvp });
    rule('allow_pvp', `function() return ${result} end`);
    const ways = [
      () => ann.type('murder bob'),
      () => ann.type('murder ogre'),
      () => ann.type('cast harm bob'),
      () => ann.type('cast earthquake'),
      () => ann.type('order dog murder bob'),
      () => bob.type('backstab ann'),
    ];
    for (const way of ways) {
      reset();
      way();
      const fighting = [ann.player, bob.player, his].some(({ opponent }) => opponent);
      expect(fighting, String(way)).toBe(works);
    }
    reset();
    zeus.type('force bob sleep');
    bob.player.position = 'standing';
    ann.player.gold = 1000;
    expect(/You lift|catches your hand/.test(bob.type('steal gold ann'))).toBe(works);
  });

  test('a third player joins a fight only if the hook lets them, and any refusal stands', async () => {
    const { game, ann, bob, rule } = await stage(
      'function allow_pvp(attacker) if attacker.name == "Cat" then return "Stay out of it." end end',
    );
    const cat = await game.login('Cat', { level: 40 });
    rule('allow_pvp', 'function() return true end');
    for (const line of ['north', 'follow ann']) cat.type(line);
    ann.type('group cat');
    ann.type('murder bob');
    game.pass(PULSES.round);
    expect([bob.player.opponent, cat.player.opponent]).toEqual([ann.player, undefined]);
    for (const line of ['assist ann', 'rescue ann', 'kick bob'])
      expect(cat.type(line)).toContain('Stay out of it.');
  });

  test('a hook that tries to change the game is told that it cannot', async () => {
    const { game, ann, bob, rule } = await stage();
    rule('allow_pvp', 'function(_, victim) victim:go_to(1) return true end');
    expect(ann.type('murder bob')).toContain('config pvp');
    expect(bob.player.room.vnum).toBe(2);
    expect(logged(game)).toContain('allow_pvp only gives an answer');
  });

  test("a builder's console has no say", async () => {
    const { game, bob } = await stage();
    const bea = await game.login('Bea', { level: 51 });
    bea.type('north');
    expect(lua(bea, 'mud.on("allow_pvp", function() return true end).active')).toBe('true');
    expect(bea.type('murder bob')).toContain('config pvp');
    expect(bob.player.opponent).toBeUndefined();
  });
});

describe('adjust_price', () => {
  async function market() {
    const cast = await stage();
    const { game, ann } = cast;
    game.make(20, game.spawn(12, game.room(2))).setFlag('inventory', true);
    game.spawn(11, game.room(6));
    ann.player.base.cha += 13 - ann.player.stat('cha');
    ann.player.recalculate();
    ann.player.gold = 10_000;
    const spent = (line: string) => {
      const before = ann.player.gold;
      ann.type(line);
      return before - ann.player.gold;
    };
    return { ...cast, spent };
  }

  test('what is quoted is what is paid, in every trade', async () => {
    const { ann, rule, spent } = await market();
    rule(
      'adjust_price',
      'function(_, trade) return ({ buy = 77, sell = 33, repair = 11, heal = 5, pet = 9 })[trade] end',
    );
    expect([ann.type('list'), spent('buy 2 cap')]).toEqual([expect.stringMatching(/ 77 .* a cap/), 154]);
    expect([ann.type('value cap'), spent('sell cap')]).toEqual([expect.stringContaining('33 gold'), -33]);
    ann.player.inventory.find(({ vnum }) => vnum === 20)!.change({ wear: 50 });
    expect([ann.type('repair'), spent('repair cap')]).toEqual([expect.stringContaining('11 gold'), 11]);
    expect([ann.type('heal'), spent('heal light')]).toEqual([expect.stringMatching(/ 5 +cure light/), 5]);
    ann.type('east');
    expect([ann.type('list'), spent('buy dog')]).toEqual([expect.stringMatching(/ 9 .* a dog/), 9]);
  });

  test('no result lets a customer gain by buying a thing and selling it back', async () => {
    const { ann, rule, spent } = await market();
    const losses = {
      'return -5': 70,
      'return 0/0': 70,
      'return 1e300': 70,
      'return "free"': 70,
      'ware:junk(ware) return 1': 70,
      'customer.gold = 0 return 1': 70,
      'return price / 2': 35,
      'if trade == "buy" then return 1 end': 0,
      'if trade == "sell" then return 900 end': 0,
      'return trade == "buy" and 0 or 900': 0,
    };
    for (const [code, loss] of Object.entries(losses)) {
      rule('adjust_price', `function(price, trade, customer, ware) ${code} end`);
      const paid = spent('buy cap');
      expect([paid > 0, paid + spent('sell cap')], code).toEqual([true, loss]);
    }
    expect(ann.player.inventory.filter(({ vnum }) => vnum === 20)).toEqual([]);
  });
});

test('who_tag adds to one line of who and whois, whatever it returns', async () => {
  const { ann, rule } = await stage(
    'function who_tag(viewer) if me.name == "Bob" then return "&R<rogue>" end end',
  );
  rule(
    'who_tag',
    'function(player) return ({ Bob = "one\\r\\ntwo&", Ann = ("x"):rep(9999), Zeus = {} })[player.name] end',
  );
  const lines = ann.type('who').trim().split('\n');
  expect(lines.map((line) => line.replace(/.* {2}/, ''))).toEqual([
    'Zeus (staff)',
    `Ann ${'x'.repeat(100)}`,
    'Bob <rogue> one two&',
    '3 players.',
  ]);
  expect(ann.type('whois bob')).toContain('Bob <rogue>');
});

test('weather is set for some hours, and those outdoors and the hook are told', async () => {
  const game = scriptedGame('', {
    area: { rooms: { 1: { name: 'Field', sector: 'field' } } },
    files: { 'lua/startup_mud.lua': 'function weather_changed(now, before) print(before .. ">" .. now) end' },
  });
  const [zeus, bea] = [await game.login('Zeus', ADMIN), await game.login('Bea', { level: 51 })];
  expect(lua(bea, 'mud.set_weather "rainy"')).toContain('only the scripts in lua/');
  expect(lua(zeus, 'mud.set_weather "frogs"')).toContain('one of clear, cloudy, rainy, stormy');
  lua(zeus, 'mud.set_weather("stormy", 2) mud.set_weather("stormy", 2)');
  game.pass(PULSES.tick);
  expect(bea.read()).toContain('Thunder');
  expect([bea.type('weather'), lua(zeus, 'mud.game_time().weather')]).toEqual([
    'It is a stormy day.\n',
    'stormy',
  ]);
  game.pass(PULSES.tick);
  expect(logged(game).match(/\w+>\w+/g)).toEqual(['clear>stormy', 'stormy>clear']);
});

test('weather that was set lasts through reboots, for the hours that it had left', async () => {
  let game = scriptedGame();
  lua(await game.login('Zeus', ADMIN), 'mud.set_weather("stormy", 2)');
  const seen: string[] = [];
  for (const pulses of [0, PULSES.tick, PULSES.tick]) {
    game.pass(pulses);
    game = await game.restart();
    seen.push(game.world.sky.weather);
  }
  expect(seen).toEqual(['stormy', 'stormy', 'clear']);
});
