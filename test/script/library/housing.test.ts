import { expect, test } from 'vitest';
import { PASSWORD } from '../../../src/tools/testing/driver.ts';
import { startGame } from '../../support/game.ts';
import { codeBlocks } from '../../support/manual.ts';

const block = (language: string, file: string) =>
  codeBlocks('docs/instances.md', language).find((code) => code.includes(` ${file}\n`));

test("the manual's housing keeps strangers out, lets a guest in, and is not inherited with a name", async () => {
  const script = block('lua', 'areas/lane.lua');
  expect(script.trimEnd().split('\n').length).toBeLessThan(50);
  const game = startGame({
    area: { rooms: { 10301: { name: 'Courtyard' } }, mobs: { 1: { keywords: 'dog', short: 'a dog' } } },
    settings: { start_room: 700 },
    files: { 'areas/lane.yaml': block('yaml', 'areas/lane.yaml'), 'areas/lane.lua': script },
  });
  const [ann, bea] = [await game.login('Ann'), await game.login('Bea')];
  ann.player.gold = 1000;
  for (const line of ['north', 'house buy', 'house buy', 'house name &R$n {Hut}']) ann.type(line);
  expect(ann.player.gold).toBe(500);
  expect(bea.type('north')).toContain('locked against you');
  const dog = game.spawn(1);
  for (const line of ['follow bea', 'north']) game.game.interpreter.run(dog, line);
  expect([dog.master?.name, dog.room.vnum]).toEqual(['Bea', 700]);

  ann.type('house guest bea');
  expect(bea.type('north')).toContain('&R$n {Hut}');
  expect(bea.type('house abandon')).toContain('not yours');
  await bea.answer('quit');
  ann.type('house guest');
  expect((await game.login('Bea')).player.room.vnum).toBe(700);

  for (const line of ['delete', PASSWORD]) await ann.answer(line);
  game.pass(1);
  expect(game.room(701)).toMatchObject({ data: { name: 'An Empty House' }, tags: [] });
});
