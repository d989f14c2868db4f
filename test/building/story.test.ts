import { expect, test } from 'vitest';
import { startGame } from '../support/game.ts';

const BUILDING = `
aassign
redit name The Boathouse
ocreate 510 iron key
oset 510 type key
oset 510 cost 5
mcreate 520 ferryman
makeshop 520
reset mob 520
reset give 1 510
dig north
redit name The Net Loft
redit bexit south door locked key 510
mcreate 521 parrot
mset 521 flags sentinel
reset mob 521
mpedit
mud.on_mob(521, "greet", function(self, actor)
  self:say("Pretty " .. actor.name .. "!")
end)
/s
savearea`;

test('an area with a shop, a locked door and a scripted mob is built by commands, and plays after a restart', async () => {
  const game = startGame();
  const admin = await game.login('Admin', { level: 65 });
  const bea = await game.login('Bea');
  for (const line of ['vassign Bea 500 599', 'trust Bea 51']) admin.type(line);
  for (const line of BUILDING.trim().split('\n')) bea.type(line);
  for (const line of ['dig east 500', 'installarea bea', 'savearea']) admin.type(line);
  expect(admin.type('zones')).not.toContain('unsaved');

  const ann = await (await game.restart()).login('Ann');
  ann.player.gold = 10;
  expect(ann.type('east')).toContain('The Boathouse');
  expect(ann.type('open north')).toContain('locked');
  expect(ann.type('buy key')).toContain('You buy an iron key');
  for (const line of ['unlock north', 'open north']) ann.type(line);
  expect(ann.type('north')).toMatch(/The Net Loft[^]*A parrot says 'Pretty Ann!'/);
});
