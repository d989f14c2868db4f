import { evaluate } from '../../../src/tools/testing/evaluate.ts';
import { type Pursuit, typeLines } from './pursuit.ts';

const TOKEN = 5;

/** Each place lends a token to one who has few, and takes one from anyone else. Its balance goes the other way. */
const TRADING = `
  function trade(who, add_to_balance)
    local tokens = {}
    for _, item in ipairs(who:items()) do
      if item.vnum == ${TOKEN} then tokens[#tokens + 1] = item end
    end
    if #tokens < 2 then who:load_object(${TOKEN}) else who:junk(tokens[1]) end
    add_to_balance(#tokens < 2 and -1 or 1)
  end
  books = mud.saved("books", { balance = 0 })
  function in_books(change) books.balance = books.balance + change end
  function in_store(change) mud.store_set("balance", (mud.store_get "balance" or 0) + change) end`;

const CHARACTER = `${TRADING} _G.books = books
  mud.command("lend", function(name) trade(mud.character(name), in_books) send "Traded by a character." end)`;
const MUD_WIDE = `${TRADING} _G.books = books
  mud.store_set("balance", mud.store_get "balance" or 0)
  mud.command("pawn", function(name) trade(mud.character(name), in_books) send "Traded by the MUD." end)
  mud.command("lottery", function(name)
    mud.after(0, function()
      if mud.char_exists(name) then trade(mud.character(name), in_store) send "Traded by a timer." end
    end)
  end)`;
const AREA = `${TRADING}
  local function in_own_store(change) mud.store_set("own", (mud.store_get "own" or 0) + change) end
  mud.on_room(1, "command", { name = "barter" }, function(_, actor, _, place)
    trade(actor, place == "store" and in_own_store or in_books)
    send "Traded by an area."
    return false
  end)`;

/** Scripts of every kind move tokens between bots, saved tables and the store. Tokens and balances must add up to nothing. */
export function scriptedTrades(): Pursuit {
  return {
    area: { objects: { [TOKEN]: { keywords: 'token', short: 'a token' } } },
    files: {
      'lua/plugins/trades/init.lua': CHARACTER,
      'lua/plugins/trades/mud.lua': MUD_WIDE,
      'areas/arena.lua': AREA,
    },
    weight: 4,
    signs: [/by a character/, /by the MUD/, /by a timer/, /by an area/],
    act(bot) {
      const other = bot.dice.pick(bot.others);
      return typeLines(bot, [
        [`lend ${other}`],
        [`pawn ${other}`],
        [`lottery ${other}`],
        ['barter'],
        ['barter store'],
      ]);
    },

    audit({ game }, { items }) {
      const { states } = game.scripting;
      const tokens = items.filter(({ vnum }) => vnum === TOKEN);
      const balances = [
        ...states.all.flatMap((script) => evaluate(script, 'books.balance')),
        ...evaluate(states.mud!, 'mud.store_get "balance", mud.store_get("own", "arena.yaml") or 0'),
      ];
      const excess = balances.map(Number).reduce((sum, balance) => sum + balance, tokens.length);
      return excess === 0 ? [] : [`scripted trades are out by ${excess} tokens`];
    },
  };
}
