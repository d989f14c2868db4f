-- Coins and items, at a banker. An account is a vault, and the engine saves each move together with the character.
myinfo = {
  name = "Bank",
  author = "Moonkeep",
  description = "Keeps coins and items, at a banker.",
  version = "1.0",
}

local counter = require "kit.counter"
local settings = mud.plugin_settings()
local coins = counter.coins
local DAY = 24 * 60 * 60

-- The id tells a character from a later one of the same name, who so inherits nothing.
local function account_name(player)
  return ("bank/%s/%d"):format(player.name, player.id)
end

local function show_balance(who, account, word)
  send("You have ", coins(account.gold), " and ", account.size, " of ", settings.most_items, " items in the bank.")
  counter.list(who, account, word)
  who:echo_around(who, who.name .. " looks over the books.")
end

local function at_the_counter(serve)
  return function(words)
    local who = mud.self
    if who.npc then return send "Only players have accounts." end
    if not counter.is_kept(who, settings.bankers) then return send "There is no banker here." end
    serve(who, mud.vault(account_name(who)), words, settings.most_items)
  end
end

-- Were it not `typed_only`, an area's script could load a banker and force a player to withdraw it all.
local function command(name, serve, usage, help)
  mud.command(name, at_the_counter(serve), {
    usage = usage, help = help, category = "shops", peaceful = true, typed_only = true, verbatim = false,
  })
end

command("bank", show_balance, "[WORD]", "See what you have in the bank.")
command("balance", show_balance, "[WORD]", "See what you have in the bank. See also: help bank")
command("deposit", counter.deposit, "AMOUNT\nall coins\nITEM\nall.ITEM", "Leave coins or items with a banker.")
command("withdraw", counter.withdraw, "AMOUNT\nall coins\nITEM\nall.ITEM", "Take coins or items out of the bank.")

-- By the name of the account: whose it was, and when that character was deleted.
local closed = mud.saved "bank_closed_accounts"

mud.on("player_deleted", function(name)
  for _, account in ipairs(mud.vault_names("bank/" .. name .. "/")) do
    closed[account] = closed[account] or { name = name, time = os.time() }
  end
end)

mud.on("hour_passed", function()
  for account, owner in pairs(closed) do
    local player = mud.player(owner.name)
    if player and account_name(player) == account then
      closed[account] = nil -- Staff have restored the character.
    elseif os.time() >= owner.time + settings.days_kept * DAY then
      mud.vault(account):clear()
      closed[account] = nil
    end
  end
end)
