import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packageFile } from '../../../src/base/package-files.ts';
import { type TestConnection, startGame } from '../../support/game.ts';
import { ADMIN, SCRIPT_AREA } from '../../support/scripts.ts';
import { temporaryFolder } from '../../support/temporary.ts';

function shipped(files = {}) {
  const folder = temporaryFolder({
    'areas/test.yaml': JSON.stringify({ name: 'Test', ...SCRIPT_AREA }),
    ...files,
  });
  cpSync(packageFile('lua/plugins'), join(folder, 'lua/plugins'), { recursive: true });
  const game = startGame({ folder });
  function killRat(killer: TestConnection) {
    const rat = game.spawn(10, killer.player.room);
    rat.hit = 1;
    killer.type('kill rat');
    game.passUntil(() => rat.gone && !killer.player.opponent);
    game.pass(12);
  }
  return { game, killRat };
}

describe('squad', () => {
  async function squad(files = {}) {
    const { game, killRat } = shipped(files);
    const [ann, bob] = [await game.login('Ann'), await game.login('Bob')];
    bob.type('follow ann');
    ann.type('group bob');
    function earnings() {
      const before = [ann, bob].map(({ player }) => player.profile.experience);
      killRat(ann);
      return [ann, bob].map(({ player }, index) => player.profile.experience - before[index]!);
    }
    const [plain = 0] = earnings();
    expect(plain).toBeGreaterThan(0);
    return { game, ann, bob, multiples: () => earnings().map((earned) => earned / plain) };
  }

  test("doubles every member's experience in the room that the leader has set", async () => {
    const { ann, bob, multiples } = await squad();
    expect(bob.type('squad room')).toContain('Only the leader');
    ann.type('squad room');
    expect(bob.type('squad')).toContain('hold Hall');
    expect(multiples()).toEqual([2, 2]);
    ann.type('north');
    expect(multiples()).toEqual([1, 1]);
  });

  test('doubles it for a kind of mob anywhere, until that is cleared', async () => {
    const { game, ann, multiples } = await squad();
    expect(ann.type('squad mob bob')).toContain('no such creature');
    game.spawn(10);
    expect(ann.type('squad mob rat')).toContain('hunt a rat');
    ann.type('north');
    expect(multiples()).toEqual([2, 2]);
    ann.type('squad clear');
    expect(multiples()).toEqual([1, 1]);
  });

  test('lets another plug-in withhold the bonus', async () => {
    const veto =
      'forwards.register("squad_bonus", function() if me.leader then return forwards.Plugin_Stop end end)';
    const { ann, multiples } = await squad({ 'lua/plugins/veto.lua': veto });
    ann.type('squad room');
    expect(multiples()).toEqual([2, 1]);
  });
});

describe('leaderboard', () => {
  test('ranks ten mortals, online or not, across a reboot', async () => {
    const { game, killRat } = shipped();
    const admin = await game.login('Admin', ADMIN);
    for (const letter of 'abcdefghijk') await game.login(`Extra${letter}`);
    const [ann, bob] = [await game.login('Ann', { level: 5 }), await game.login('Bob', { level: 3 })];
    for (const killer of [ann, bob, bob, admin]) killRat(killer);
    const board = (await (await game.restart()).login('Ann')).type('leaderboard');
    expect(board).toMatch(/level\n +1\. Ann +5\n +2\. Bob +3\n +3\. Extraa/);
    expect(board).toMatch(/10\. \w+ +1\nMost kills\n +1\. Bob +2\n +2\. Ann +1\n$/);
    expect(board).not.toContain('Admin');
  });
});

describe('vigil', () => {
  test('says that its kind of objective outlasts an unload', async () => {
    const admin = await shipped().game.login('Admin', ADMIN);
    expect(admin.type('plugins')).toMatch(/vigil +1\.0 +loaded/);
    expect(admin.type('plugins unload vigil')).toContain('kinds of objective remain');
  });
});
