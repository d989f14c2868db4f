import { evaluate } from '../../../src/tools/testing/evaluate.ts';
import { type Pursuit, typeLines } from './pursuit.ts';

const COINS_IN_ALL = 1800;

/** What the pet shop takes is the one way for coins to leave, so it goes into a till, which is shared out again. */
const TREASURY = `
  _G.till = mud.saved("till", { gold = 0 })
  mud.command("buy", function(what)
    local before = mud.self.gold
    mud.interpret("buy " .. what)
    till.gold = till.gold + before - mud.self.gold
  end)
  mud.command("mint", function()
    for _, player in ipairs(select(2, mud.players_in_game())) do player.gold = 0 end
    till.gold = ${COINS_IN_ALL}
  end, { trust = 60 })
  mud.command("dole", function()
    local _, players = mud.players_in_game()
    local share = till.gold // (#players - 1)
    for _, player in ipairs(players) do
      if not player.immortal then player.gold, till.gold = player.gold + share, till.gold - share end
    end
  end, { trust = 60 })`;

/** Coins are made once. However they are given, dropped, banked, posted or bid, there must be just as many for ever. */
export function coins(): Pursuit {
  let isMinted = false;
  return {
    files: { 'lua/plugins/treasury/mud.lua': TREASURY },
    weight: 3,
    signs: [/gives you \d+ gold/],
    prepare(administrator) {
      if (!isMinted) administrator.type('mint');
      isMinted = true;
      administrator.type('dole');
    },
    act(bot) {
      const [other, amount] = [bot.dice.pick(bot.others), bot.dice.between(1, 30)];
      return typeLines(bot, [
        [`give ${amount} coins ${other}`],
        [`drop ${amount} coins`],
        ['get coins'],
        [`give ${amount} coins hound`],
      ]);
    },
    audit({ game }, { coins }) {
      const excess = coins + Number(evaluate(game.scripting.states.mud!, 'till.gold')[0]) - COINS_IN_ALL;
      if (excess === 0) return [];
      return [excess > 0 ? `${excess} coins exist twice` : `a sum of ${-excess} coins has vanished`];
    },
  };
}
