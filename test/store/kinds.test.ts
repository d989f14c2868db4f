import { describe, expect, test } from 'vitest';
import { AREA, arrive, names, nickIn, RING, SACK, SWORD, writeArea } from '../support/belongings.ts';

/** Mira has a sack with a ring in it, and a sword. Nick builds. */
async function miraWithSack() {
  const { game, nick } = await nickIn({}, { level: 65 });
  const mira = await arrive(game, 'Mira');
  game.make(RING, game.make(SACK, mira.player));
  game.make(SWORD, mira.player);
  return { game, nick, mira };
}

describe.each(['absent', 'playing'])('an item whose holder is %s', (presence) => {
  async function afterBuilding(...lines: string[]) {
    const { game, nick, mira } = await miraWithSack();
    if (presence === 'absent') await mira.answer('quit');
    for (const line of lines) nick.type(line);
    const views = [presence === 'absent' ? await game.login('Mira') : mira].map(view);
    const again = await (await game.restart()).login('Mira');
    expect(view(again)).toEqual(views[0]);
    return again;
  }
  const view = ({ player }) => player.items.map(({ name, vnum, data }) => `${name} ${vnum} ${data.type}`);

  test('stays what it was when its vnum is given to something else', async () => {
    const mira = await afterBuilding('odelete 2', 'ocreate 2 apple', 'odelete 4', 'ocreate 4 sword');
    expect(view(mira)).toEqual(['a sack 0 container', 'a sword 0 weapon']);
    expect(mira.type('get ring sack')).toContain('You get a ring');
  });

  test('follows edits, even after its deletion was undone', async () => {
    const mira = await afterBuilding('odelete 4', 'undo', 'oset 4 short a keen sword');
    expect(view(mira)).toContain('a keen sword 4 weapon');
  });

  test('gives up its contents when it is no longer a container', async () => {
    const mira = await afterBuilding('oset 2 type food');
    expect(mira.type('put sword sack')).toContain('not a container');
    mira.player.update({ fed: 0 });
    expect(mira.type('eat sack')).toContain('You eat');
    expect(names(mira.player)).toEqual(['a sword', 'a ring']);
  });
});

test('an item stays what it was while a file has something else under its vnum, and then rejoins its kind', async () => {
  const { game } = await miraWithSack();
  const withSack = (sack: object) => ({ ...AREA, objects: { ...AREA.objects, [SACK]: sack } });
  writeArea(game, withSack({ keywords: 'apple', short: 'an apple', type: 'food' }));
  const second = await game.restart();
  expect(names((await second.login('Mira')).player)).toEqual(['a sack', 'a ring', 'a sword']);
  writeArea(game, withSack({ ...AREA.objects[SACK], short: 'a stout sack' }));
  expect(names((await (await second.restart()).login('Mira')).player)).toContain('a stout sack');
});

test('a lock that an object no longer has does not shut its contents in', async () => {
  const { game, mira } = await miraWithSack();
  mira.player.items[0]!.change({ lid: 'locked' });
  expect((await (await game.restart()).login('Mira')).type('get ring sack')).toContain('You get a ring');
});
