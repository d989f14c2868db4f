import { expect, test } from 'vitest';
import { ADMIN, lua, scriptedGame } from '../../support/scripts.ts';

test('a script wraps a built-in command, under its abbreviations too, until it cancels', async () => {
  const game = scriptedGame(`
    wrapper = mud.command("north", function ()
      if mud.ask("Sure?") == "y" then mud.interpret("north") end
    end, "Asks first.")`);
  const zeus = await game.login('Zeus', ADMIN);
  zeus.type('n');
  zeus.type('no');
  expect(zeus.player.room.vnum).toBe(1);
  zeus.type('north');
  expect(zeus.type('y')).toContain('Yard');
  expect(zeus.type('help north')).toContain('Asks first.');
  expect(zeus.type('commands').match(/\bnorth\b/g)).toHaveLength(1);
  zeus.type('south');
  lua(zeus, 'wrapper:cancel()');
  expect(zeus.type('n')).toContain('Yard');
});

test("a script with the name of a staff command serves mortals, and leaves staff's alone", async () => {
  const game = scriptedGame('mud.command("goto", function () send "Take the coach." end)');
  expect((await game.login('Nick')).type('goto 2')).toBe('Take the coach.\n');
  expect((await game.login('Zeus', ADMIN)).type('goto 2')).toContain('Yard');
});

test.each(['password', 'save', 'claim'])('no script replaces %s', async (name) => {
  const zeus = await scriptedGame().login('Zeus', ADMIN);
  expect(lua(zeus, `mud.command("${name}", print)`)).toContain('no script may replace');
});
