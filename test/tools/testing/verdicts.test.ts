/** One case of each kind. `npm run test:walks` has their many relatives. */
import { expect, test } from 'vitest';
import { gameFolder, objective, thing, walk, walkTask } from './support.ts';

const ALONE = 'meant_for = { class = "warrior", level = 1 }';

test('names who can, and fails what only one player can do, or none', async () => {
  const { magic, idol, troll } = await walk({
    tasks: {
      magic: 'available = function() return me.class == "mage" end',
      idol: `${ALONE}, ${objective('possess = 23, attempt = { { type = "say idol" } }')}`,
      troll: `${ALONE}, ${objective('kill = 30')}`,
    },
    mobs: { 30: thing('troll', { hit: '1d1+59', flags: ['sentinel'] }) },
    resets: [{ mob: 30, room: 2 }],
    files: {
      'areas/test.lua': `
        mud.on_mob(30, "fight", { below = 60 }, function(self) self.hit = self.max_hit end)
        mud.on_room(1, "speech", function(self, actor) given = given or actor:load_object(23) end)`,
    },
  });
  expect(magic!.can).toMatchObject([{ class: 'mage' }]);
  expect(magic!.cannot.map((one) => one.class)).toEqual(['warrior', 'cleric', 'thief']);
  expect(idol!.failure).toContain('Only the first player');
  expect(troll!.failure).toContain('it heals each time that it is brought low');
});

test('walks one task of a folder, and gives plain data of how hard it is, or of why it does not load', async () => {
  const folder = gameFolder({
    tasks: { ogre: `draft = true, ${ALONE}, ${objective('kill = 30')}`, broken: 'rewrd = 1' },
    mobs: { 30: thing('ogre', { level: 30, flags: ['sentinel'] }) },
    resets: [{ mob: 30, room: 2 }],
  });
  const walkOne = async (id: string) => (await walkTask(folder, id, { tries: 2 }))[0]!;
  const ogre = await walkOne('ogre');
  expect(ogre).toMatchObject({ ok: true, difficulty: [{ class: 'warrior', tries: 2, wins: 0, deaths: 3 }] });
  expect(JSON.parse(JSON.stringify(ogre))).toEqual(ogre);
  expect(await walkOne('broken')).toMatchObject({
    ok: false,
    place: { file: 'lua/tasks/broken.lua', line: 3 },
  });
  await expect(walkOne('ogr')).rejects.toThrow('Did you mean "ogre"?');
});
