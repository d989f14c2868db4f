import { expect, test } from 'vitest';
import { onTask, slay, TASK_AREA, taskGame } from '../support/tasks.ts';

const RAT = 'objectives = { { id = "rat", kill = 11 } }';
const area = {
  ...TASK_AREA,
  mobs: { ...TASK_AREA.mobs, 12: { ...TASK_AREA.mobs[12], shop: { buys: ['armor'] } } },
};

test("asks twice before a task's supplies are sold or sacrificed, and not for a spare", async () => {
  const { game, ann } = await onTask({ job: `supplies = 22, ${RAT}` }, { area });
  ann.type('north');
  game.make(22, ann.player);
  expect(ann.type('sell cap')).toContain('You sell a cap');
  expect(ann.type('sell cap')).toBe('You need a cap for JOB. To sell it all the same, type that again.\n');
  game.skip(61_000);
  expect(ann.type('drop cap;sacrifice cap')).toContain('To sacrifice it all the same');
  expect(ann.type('get cap;sell cap')).toContain('You sell a cap');
});

test('asks twice before what must be handed in is sold', async () => {
  const { game, ann } = await onTask(
    { job: 'objectives = { { id = "caps", possess = 22, count = 2 } }' },
    { area },
  );
  ann.type('north');
  game.make(22, ann.player);
  expect(ann.type('sell cap')).toContain('You need a cap for JOB.');
  ann.type('task abandon job');
  game.make(22, ann.player);
  expect(ann.type('sell all.cap').match(/You sell/g)).toHaveLength(2);
});

test('says after a task where the next is: here, elsewhere, or at a later level', async () => {
  const afar = `return { name = "Afar", giver = 12, ${RAT} }`;
  const game = taskGame(
    { first: RAT, second: `requires = "first", ${RAT}`, later: `min_level = 7, ${RAT}` },
    { files: { 'lua/tasks/afar.lua': afar } },
  );
  const ann = await game.login('Ann');
  const finish = (id: string) => {
    ann.type(`task accept ${id}`);
    slay(game, ann, 11);
    return ann.type('task finish');
  };
  expect(finish('first')).toContain('The clerk has more work for you.');
  expect(finish('second')).toContain('The smith has work for you. The way there is: n');
  ann.type('n');
  expect(finish('afar')).toContain('There will be more work for you at level 7.');
});
