import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ADMIN, scriptedGame } from '../../support/scripts.ts';

test.each(['mud.store_count "n"', 'mud.room_info()', 'local _ = ("x"):rep(200000)'])(
  'a background job is paused even when nearly all its work is in %s',
  async (call) => {
    const game = scriptedGame(
      `function task() mud.background(function() for _ = 1, 5000 do ${call} end send "done" end) end`,
    );
    const zeus = await game.login('Zeus', ADMIN);
    zeus.type('task');
    while (zeus.markup === '') await nextTurn();
    expect(zeus.read()).toBe('done\n');
  },
);
