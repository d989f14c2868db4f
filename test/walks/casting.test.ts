import { beforeEach, describe, expect, test } from 'vitest';
import type { WalkResult } from '../../src/tools/testing/walk/index.ts';
import { objective, thing, walk, type World } from '../tools/testing/support.ts';

const foe = (keywords: string, more = {}) => thing(keywords, { flags: ['sentinel'], ...more });
const beyond = (name: string, more = {}) => ({ name, exits: { south: 2 }, ...more });

/** The tasks of one world are walked together, since reading a game costs as much as walking a task. */
function walked(world: World) {
  let results: Record<string, WalkResult>;
  beforeEach(async () => void (results ??= await walk(world)));
  return {
    of: (id: string) => results[id]!,
    able: (id: string) => results[id]!.can.map((one) => `${one.class} ${one.level}`),
  };
}

describe('obstacles', () => {
  const { of, able } = walked({
    tasks: {
      lock: objective('visit = 4'),
      air: objective('visit = 5'),
      grounded: `max_level = 5, ${objective('visit = 5')}`,
      deep: objective('visit = 7, attempt = { { go = 6 }, { wait = 60 }, { go = 7 } }'),
      unseen: objective('talk = 30, says = "Boo."'),
      ghost: objective('kill = 31'),
      golem: objective('kill = 32'),
      circlet: objective('wear = 30'),
      anvil: objective('get = 31'),
      theft: objective('possess = 23, attempt = { { find = 33 }, { type = "steal tail $mob" } }'),
      named: `meant_for = { class = { "mage", "warrior" }, level = 10 }, ${objective('visit = 5')}`,
    },
    rooms: {
      2: { name: 'Yard', exits: { south: 1, north: 3, up: 5, down: 6 } },
      5: beyond('Sky', { sector: 'air' }),
      6: { name: 'Pool', sector: 'underwater', exits: { up: 2, down: 7 } },
      7: beyond('Grotto'),
    },
    mobs: {
      30: foe('spook', { affects: ['invisible'] }),
      31: foe('ghost', { immune: ['nonmagic'] }),
      32: foe('golem', { immune: ['nonmagic', 'magic'] }),
      33: foe('miser'),
    },
    objects: {
      30: thing('circlet', { type: 'armor', wear: ['head'], level: 20, barred_classes: ['warrior'] }),
      31: thing('anvil', { weight: 1500 }),
    },
    resets: [
      ...[30, 31, 32].map((mob) => ({ mob, room: 3 })),
      { mob: 33, room: 3, carries: [23] },
      ...[30, 31].map((object) => ({ object, room: 2 })),
    ],
  });

  test('a lock with no key is for one who can pick it', () => {
    expect(able('lock')).toEqual(['thief 3']);
    expect(of('lock').summary[1]).toMatch(/^Cannot: warrior, mage, cleric\. .*Cannot get object 24/);
  });

  test('the air is for one who can fly, if the task lets in such a level', () => {
    expect(able('air')).toEqual(['mage 10']);
    expect(of('grounded').failure).toContain('is only for those who fly');
  });

  test('a long dive is for one who can breathe water', () => {
    expect(able('deep')).toEqual(['mage 20']);
    expect(of('deep').cannot[0]!.reason).toContain('drowned');
  });

  test('an invisible mob is for one who can see it', () => expect(able('unseen')).toEqual(['mage 4']));

  test('a mob that weapons do not harm is for casters, unless nothing harms it', () => {
    expect(able('ghost')).toEqual(['mage 1', 'cleric 1']);
    expect(of('golem').failure).toContain('it is immune to nonmagic and magic');
  });

  test('an object is for those who can wear it, and lift it', () => {
    expect(able('circlet')).toEqual(['mage 15', 'cleric 15', 'thief 15']);
    expect(of('anvil').failure).toContain('more weight than you can carry');
  });

  test('a skill that an attempt types is for its class', () => expect(able('theft')).toEqual(['thief 4']));

  test('each whom a task names must be able to', () =>
    expect(of('named').failure).toContain('It is meant for a human warrior, who cannot finish it'));
});

describe('objects that stand in for spells', () => {
  const { of } = walked({
    tasks: {
      both: `stages = { { id = "a", ${objective('visit = 5')} }, { id = "b", objectives = { { id = "k", kill = 31 } } } }`,
    },
    rooms: { 2: { name: 'Yard', exits: { south: 1, north: 3, up: 5 } }, 5: beyond('Sky', { sector: 'air' }) },
    mobs: { 31: foe('ghost', { immune: ['nonmagic'] }) },
    objects: {
      30: thing('philtre', { type: 'potion', spells: ['fly'], cost: 10 }),
      31: thing('brand', { type: 'weapon', wear: ['wield'], flags: ['magic'] }),
    },
    resets: [
      { mob: 31, room: 3 },
      { object: 30, room: 3 },
      { object: 31, room: 2 },
    ],
  });

  test('let every class fly, and harm a ghost', () =>
    expect(of('both').summary).toEqual(['Every class can, at level 1.']));
});

describe('what scripts ask', () => {
  const { of, able } = walked({
    tasks: {
      adept:
        'available = function() return me.class == "cleric" and me.race == "dwarf" and me.level >= 12 end',
      trio: 'accept = function() return #mud.group() >= 3 end',
      sequel: 'requires = "adept"',
      early: 'requires = "unreleased"',
      unreleased: 'draft = true',
    },
  });

  test('a class, a race and a level at once, which its sequel then needs too', () => {
    expect(of('adept').can).toEqual([{ class: 'cleric', race: 'dwarf', sex: 'male', level: 12, party: 1 }]);
    expect(able('sequel')).toEqual(['cleric 12']);
  });

  test('a party', () =>
    expect(of('trio').summary).toEqual([
      'Every class can, at level 1, in a party of 3.',
      expect.stringMatching(/^Cannot: human warrior at level 1\. /),
    ]));

  test('a draft can be walked, but no released task can need one', () => {
    expect(of('unreleased').ok).toBe(true);
    expect(of('early').failure).toBe(
      'lua/tasks/early.lua:3: Not walked. It needs "unreleased", which is a draft, so no player can take it.',
    );
  });
});

describe('a world that one player changes for the next', () => {
  const idol = objective('possess = 23, attempt = { { type = "say idol" } }');
  const { of } = walked({
    tasks: {
      once: idol,
      meant: `meant_for = { once = true }, ${idol}`,
      twice: objective('possess = 22, attempt = { { type = "say cap" } }'),
      slow: objective('possess = 21, attempt = { { type = "say bag" } }'),
    },
    files: {
      'lua/tasks/exile.lua': `return { name = "Exile", giver = 13, ${objective('say = "begone"')}, receiver = 10 }`,
      'areas/test.lua': `
        local left = { idol = 1, cap = 2, bag = 1 }
        for word, vnum in pairs { idol = 23, cap = 22, bag = 21 } do
          mud.on_room(1, "speech", { words = word }, function(self, actor)
            if left[word] == 0 then return end
            left[word] = left[word] - 1
            actor:load_object(vnum)
            if word == "bag" then mud.after(3600, function() left.bag = 1 end) end
          end)
        end
        mud.on_mob(13, "speech", { words = "begone" }, function(self) self:go_to(9) end)`,
    },
    rooms: { 9: { name: 'Island' } },
    resets: [{ mob: 13, room: 2 }],
  });

  test('fails, unless the task says that it is meant', () => {
    expect(of('once').failure).toContain('Only the first player in a world can finish it');
    expect(of('twice').failure).toContain('Only the first 2 players');
    expect(of('exile').failure).toMatch(/Only the first player[^]*on the way to the giver/);
    expect(of('meant').ok).toBe(true);
  });

  test('passes if the world mends within hours', () => expect(of('slow').failure).toBeUndefined());
});

describe('the phases of a fight', () => {
  const bosses = {
    troll: 30,
    sliver: 31,
    timed: 32,
    machine: 33,
    phoenix: 34,
    shielded: 35,
    undying: 36,
    mender: 37,
  };
  const { of } = walked({
    tasks: Object.fromEntries(
      Object.entries(bosses).map(([id, vnum]) => [
        id,
        `meant_for = { class = "warrior", party = 1, level = 5 }, ${objective(`kill = ${vnum}`)}`,
      ]),
    ),
    rooms: {
      2: {
        name: 'Yard',
        exits: {
          south: 1,
          ...Object.fromEntries(
            ['north', 'east', 'west', 'up', 'down', 'northeast', 'northwest', 'southeast'].map(
              (way, index) => [way, 30 + index],
            ),
          ),
        },
      },
      ...Object.fromEntries(Object.entries(bosses).map(([id, vnum]) => [vnum, beyond(id)])),
    },
    mobs: {
      ...Object.fromEntries(Object.entries(bosses).map(([id, vnum]) => [vnum, foe(id, { hit: '1d1+99' })])),
      30: foe('troll', { hit: '1d1+299' }),
      37: foe('mender', { hit: '1d1+299' }),
    },
    resets: Object.values(bosses).map((vnum) => ({ mob: vnum, room: vnum })),
    files: {
      'areas/test.lua': `
        local function heal(self) self.hit = self.max_hit end
        mud.on_mob(30, "fight", { below = 20 }, heal)
        mud.on_mob(31, "fight", function(self) if self.hit > 41 and self.hit < 44 then self:sey("Now!") end end)
        mud.on_mob(32, "attacked", function(self) mud.after(200, function() if self.exists then self:sey("Late!") end end) end)
        require("machine").define(33, { initial = "calm", states = {
          calm = { transitions = { { to = "last", on = "fight", when = "self.hit < self.max_hit * 0.02" } } },
          last = { enter = function(self) self:sey("No!") end } } })
        mud.on_mob(34, "fight", { below = 30 }, function(self)
          local lives = self:tag("lives") or 0
          if lives < 2 then self:set_tag("lives", lives + 1) heal(self) end
        end)
        local acolyte
        mud.on_mob(35, "attacked", function(self) acolyte = acolyte and acolyte.exists and acolyte or self:load_mob(11) end)
        mud.on_mob(35, "fight", function(self) if acolyte and acolyte.exists then heal(self) end end)
        mud.on_mob(36, "before_death", function(self) heal(self) return false end)
        mud.on_mob(37, "attacked", function(self)
          for time = 20, 2000, 20 do mud.after(time, function() if self.exists then heal(self) end end) end
        end)`,
    },
  });

  test('a boss that always heals cannot be killed, by its health, by a timer or at its death', () => {
    expect(of('troll').failure).toMatch(
      /Cannot kill mob 30 \(a troll\): it heals each time that it is brought low/,
    );
    expect(of('mender').failure).toContain('it heals');
    expect(of('undying').failure).toContain('it is spared each time that it would die');
  });

  test('a fault is found in a narrow phase, a late one, and the last of a machine', () => {
    for (const id of ['sliver', 'timed', 'machine'])
      expect(of(id).failure, id).toMatch(/test.lua:\d+: .*sey/);
  });

  test('a boss with three lives dies, as does one whose helper must die first', () => {
    expect(of('phoenix').failure).toBeUndefined();
    expect(of('shielded').failure).toBeUndefined();
  });
});
