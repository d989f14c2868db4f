-- Coins and items, at a banker. An account is a vault, and the engine saves each move together with the character.
myinfo = {
  name = "Bank",
  author = "Moonkeep",
  description = "Keeps coins and items, at a banker.",
  version = "1.0",
}

local counter = require "counter"
local settings = mud.plugin_settings()
local coins = counter.coins
local DAY = 24 * 60 * 60

-- The id tells a character from a later one of the same name, who so inherits nothing.
local function account_name(player)
  return ("bank/%s/%d"):format(player.name, player.id)
end

-- The amount meant by "50", "50 coins" or "all coins", out of what there is. Nil if the words are not about coins.
local function coins_meant(words, available)
  local amount, unit = words:lower():match "^(%w+)%s*(%a*)$"
  local is_unit = unit == "coins" or unit == "coin" or unit == "gold"
  if amount == "all" and is_unit then return available end
  if is_unit or unit == "" then return tonumber(amount:match "^%d+$" or "") end
end

local function show_balance(who, account)
  send("You have ", coins(account.gold), " and ", account.size, " of ", settings.most_items, " items in the bank.")
  for _, item in ipairs(account:items()) do
    local inside = #item:items(true)
    send("  ", item.name, "&D", inside > 0 and (" (holding %d)"):format(inside) or "")
  end
  who:echo_around(who, who.name .. " looks over the books.")
end

local function deposit(who, account, words)
  if words == "" then return send "Deposit what? Name an item, or a number of coins." end
  local amount = coins_meant(words, who.gold)
  if amount then
    if amount < 1 or amount > who.gold then return send("You have ", coins(who.gold), " to deposit.") end
    who:move_gold(amount, account)
    return send("You deposit ", coins(amount), ". Your balance is ", coins(account.gold), ".")
  end

  local items = who:pick(words)
  if #items == 0 then return send "You are not carrying that." end
  for _, item in ipairs(items) do
    if item:is "nodrop" then
      send("You cannot let go of ", item.name, "&D.")
    elseif account.size + 1 + #item:items(true) > settings.most_items or not item:fits(account) then
      send("The bank has no room for ", item.name, "&D.")
    elseif item.carrier == who then -- A hook may have taken it since the last one moved.
      item:move_to(account)
      send("You deposit ", item.name, "&D.")
    end
  end
end

local function withdraw(who, account, words)
  if words == "" then return send "Withdraw what? Name an item, or a number of coins." end
  local amount = coins_meant(words, account.gold)
  if amount then
    if amount < 1 or amount > account.gold then return send("You have ", coins(account.gold), " in the bank.") end
    account:move_gold(amount, who)
    return send("You withdraw ", coins(amount), ". Your balance is ", coins(account.gold), ".")
  end

  local items = who:pick(words, account:items())
  if #items == 0 then return send "You have nothing like that in the bank." end
  for _, item in ipairs(items) do
    if not item:fits(who) then return send("You cannot carry ", item.name, "&D.") end
    item:move_to(who)
    send("You withdraw ", item.name, "&D.")
  end
end

local function at_the_counter(serve)
  return function(words)
    local who = mud.self
    if who.npc then return send "Only players have accounts." end
    if not counter.is_kept(who, settings.bankers) then return send "There is no banker here." end
    serve(who, mud.vault(account_name(who)), words)
  end
end

-- Were it not `typed_only`, an area's script could load a banker and force a player to withdraw it all.
local function command(name, serve, usage, help)
  local options = { usage = usage, help = help, category = "shops", peaceful = true, typed_only = true }
  mud.command(name, at_the_counter(serve), options)
end

command("bank", show_balance, nil, "See what you have in the bank.")
command("balance", show_balance, nil, "See what you have in the bank. See also: help bank")
command("deposit", deposit, "AMOUNT\nall coins\nITEM\nall.ITEM", "Leave coins or items with a banker.")
command("withdraw", withdraw, "AMOUNT\nall coins\nITEM\nall.ITEM", "Take coins or items out of the bank.")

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
