import { expect, test } from 'vitest';
import { HOOKS, TRIGGERS } from '../../../src/script/events/index.ts';
import { PULSES } from '../../../src/world/clock.ts';
import { ADMIN, logged, scriptedGame } from '../../support/scripts.ts';

const thing = (name: string, fields = {}) => ({ keywords: name, short: `a ${name}`, ...fields });
const mob = (name: string, fields = {}) => thing(name, { flags: ['sentinel'], ...fields });

const AREA = {
  reset_minutes: 1,
  mobs: {
    10: mob('smith', { flags: ['sentinel', 'practice'], shop: { buys: ['armor'] }, repairs: ['armor'] }),
    11: mob('rat', { hit: '1d1+40' }),
    12: mob('ogre', { level: 20, hit: '1d1+9000', damage: '1d1', hitroll: 50 }),
  },
  objects: {
    20: thing('cap', { type: 'armor', wear: ['head'], armor: 5, cost: 10 }),
    21: thing('loaf', { type: 'food', hours: 1, cost: 1 }),
    22: thing('lever', { type: 'lever' }),
    23: thing('halo', { type: 'armor', wear: ['neck'], flags: ['anti_neutral'] }),
  },
};
const FAR_AREA = '{ name: Far, rooms: { 100: { name: Far, exits: { down: 1 } } } }';
const VNUMS = { room: [1, 2], mob: Object.keys(AREA.mobs), object: Object.keys(AREA.objects) };

/** Makes a listener that logs its first call, and any argument that is not of the declared type. */
const REPORTER = `
  local function fits(value, declared)
    local actual = type(value) == "userdata" and "mud%." or math.type(value) or type(value)
    return declared == "any" or declared:find(value == nil and "?$" or actual)
  end
  local function reporter(name, ...)
    local types, hasFired = { ... }, false
    return function(...)
      if not hasFired then print("fired <" .. name .. ">") end
      hasFired = true
      for index, declared in ipairs(types) do
        local value = select(index, ...)
        if not fits(value, declared) then print("misfit <" .. name .. ": " .. declared .. " is " .. type(value) .. ">") end
      end
    end
  end`;

const reporter = (name: string, types: string[]) =>
  `reporter(${[name, ...types].map((text) => `"${text}"`).join(', ')})`;

const LISTENERS = [
  ...HOOKS.map(({ kind, name, params }) => {
    const label = `${kind} hook ${name}`;
    return { label, state: kind, code: `mud.on("${name}", ${reporter(label, Object.values(params))})` };
  }),
  ...TRIGGERS.flatMap(({ on, name, params }) =>
    on.map((kind) => {
      const label = `${kind} trigger ${name}`;
      const listener = reporter(label, ['any', ...Object.values(params)]);
      const code = `for _, vnum in ipairs { ${VNUMS[kind]} } do mud.on_${kind}(vnum, "${name}", ${listener}) end`;
      return { label, state: 'mud', code };
    }),
  ),
];

const scriptOf = (state: string) =>
  [REPORTER, ...LISTENERS.filter((each) => each.state === state).map(({ code }) => code)].join('\n');

test('play fires every declared hook and trigger, with arguments of the declared types', async () => {
  const game = scriptedGame(scriptOf('character'), {
    area: AREA,
    files: { 'lua/startup_mud.lua': scriptOf('mud'), 'areas/far.yaml': FAR_AREA },
  });
  const play = (who, lines: string) => {
    for (const line of lines.split(/;\s*/)) {
      game.passUntil(() => who.player.busyUntil <= game.world.clock.pulse);
      who.type(line);
    }
  };
  const smith = game.spawn(10);
  game.make(21, smith).setFlag('inventory', true);
  for (const room of [1, 2]) game.make(22, game.room(room));
  const zeus = await game.login('Zeus', ADMIN);
  const nick = await game.login('Nick', { client: { structured: true } });
  const ann = await game.login('Ann');
  nick.player.gold = 10_000;

  play(
    nick,
    'score; task; whereis x; run x; talk smith; say hi; chat hi; who; tell smith hi; smile; sit; stand; practice kick',
  );
  game.game.sessions.receive([{ type: 'gmcp', id: nick.id, name: 'Dice.Roll', data: 6 }]);

  game.make(20);
  game.make(20, nick.player);
  game.make(23, nick.player);
  play(
    nick,
    `sell cap; get cap; examine cap; wear cap; wear halo; push lever; pull lever; buy 3 loaf; eat loaf; drop loaf;
    sacrifice loaf; give loaf smith; give 1 coin smith`,
  );

  play(ann, 'follow nick');
  play(nick, 'consider ann; group ann; north; south');
  play(zeus, 'goto 100; down');
  play(zeus, 'force smith north; force smith south; advance nick 2');
  play(zeus, 'lua mud.add_affect(mud.character "Nick", { name = "glow", ticks = 1 })');
  play(zeus, 'lua mud.set_weather "stormy"');
  game.pass(3 * PULSES.tick);

  const rat = game.spawn(11);
  play(nick, 'kick rat');
  game.passUntil(() => rat.gone);

  game.spawn(12);
  play(zeus, 'slay ann');
  play(ann, 'follow self');
  play(nick, 'kill ogre');
  game.passUntil(() => {
    nick.player.hit = 30;
    return logged(game).includes('object trigger damage');
  });
  play(zeus, 'peace');
  play(nick, 'remove cap; repair cap; kill ogre');
  nick.player.hit = 1;
  game.passUntil(() => logged(game).includes('mob trigger kill'));

  play(nick, 'bug The lever sticks.');
  await game.game.scripting.answer({ name: 'ping', body: '1' });
  ann.drop();
  await game.login('Cal');
  await zeus.answer('destroy cal');
  await zeus.answer('quit');
  await game.login('Zeus');
  await game.stop();

  const reported = (word: string) => new Set(logged(game).match(new RegExp(`(?<=${word} <).*(?=>)`, 'g')));
  expect(reported('fired')).toEqual(new Set(LISTENERS.map(({ label }) => label)));
  expect(reported('misfit')).toEqual(new Set());
  expect(game.game.scripting.totals.errors).toBe(0);
});
