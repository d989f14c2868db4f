-- An auction house. Each lot has a vault, which holds the item and the highest bid. Each player has one for what the
-- house owes them. Things only ever move between those and the players, so none can be made or lost.
myinfo = {
  name = "Auction",
  author = "Moonkeep",
  description = "Sells items to the highest bidder, whether or not either party is playing.",
  version = "1.0",
}

local counter = require "kit.counter"
local settings = mud.plugin_settings()
local coins = counter.coins
local HIGHEST_PRICE, HEADING = 1000000000, "&Y[Auction]&D "
local next_cry = 0 -- All hear of a new lot, but not so often that selling and cancelling could flood them.

-- Each of `lots` has a number, the item's name, a price, a time when it ends, a seller and perhaps a bidder.
local house = mud.saved("auction", { lots = {}, last_number = 0 })

-- The id tells a character from a later one of the same name, who so inherits nothing.
local function party(player) return { name = player.name, id = player.id } end
local function same(one, other) return one and other and one.name == other.name and one.id == other.id end

local function escrow(lot) return mud.vault("auction/lot/" .. lot.number) end
local function owed_to(player) return mud.vault(("auction/owed/%s/%d"):format(player.name, player.id)) end

-- Tells those of the parties who are playing.
local function notify(parties, ...)
  for _, player in ipairs(parties) do
    if same(player, mud.character(player.name)) then mud.msg_char(player.name, HEADING .. table.concat { ... }) end
  end
end

local function hand_over(who)
  local owed = owed_to(who)
  counter.hand_over(who, owed, function(name) mud.msg_char(who, "The auction house hands you " .. name .. ".") end)
  if owed.size == 0 then return end
  mud.msg_char(who, "You cannot carry " .. counter.contents(owed) .. ". Make room, and type: auction collect")
end

mud.on("auction.owed", function() hand_over(mud.self) end)

-- Now if they are playing, or else at their next login.
local function settle_with(player)
  if same(player, mud.player(player.name)) then -- Staff may have restored one who was deleted.
    mud.leave_event(player.name, "auction.owed")
  elseif player.is_deleted then
    owed_to(player):clear()
  end
end

local function close(lot)
  local vault, taker = escrow(lot), lot.bidder or lot.seller
  local item = vault:items()[1]
  if item and not item:fits(owed_to(taker)) then return end -- It waits until they have collected something.
  if item then item:move_to(owed_to(taker)) end
  vault:move_gold(vault.gold, owed_to(item and lot.seller or taker))
  for at, open in ipairs(house.lots) do
    if open == lot then table.remove(house.lots, at) end
  end
  notify({ lot.seller, lot.bidder }, "Lot ", lot.number, ", ", lot.name, "&D, ",
    item and lot.bidder and ("is sold to %s for %s."):format(lot.bidder.name, coins(lot.price)) or "goes unsold.")
  settle_with(lot.seller)
  if lot.bidder then settle_with(lot.bidder) end
end

local function least_bid(lot)
  return lot.bidder and lot.price + math.max(1, math.ceil(lot.price * settings.least_raise_percent / 100)) or lot.price
end

local function find_lot(word)
  for _, lot in ipairs(house.lots) do
    if tostring(lot.number) == word:match "^#?(%d+)$" and os.time() < lot.ends then return lot end
  end
  send 'No lot of that number is open. Type "auction" to list them.'
end

local function describe(lot)
  fsend("%4d  %s&D, from %s: %s%s, %d min left", lot.number, lot.name, lot.seller.name, coins(lot.price),
    lot.bidder and " bid by " .. lot.bidder.name or " asked", math.max(0, math.ceil((lot.ends - os.time()) / 60)))
end

local actions = {}

function actions.list()
  if #house.lots == 0 then send "Nothing is up for auction. See: help auction" end
  for _, lot in ipairs(house.lots) do describe(lot) end
end

function actions.show(_, words)
  local lot = find_lot(words)
  local item = lot and escrow(lot):items()[1]
  if not item then return end
  describe(lot)
  local facts = { item.type, "level " .. item.level, "weight " .. item.weight, "worth " .. item.cost }
  if item.damage then facts[#facts + 1] = "damage " .. item.damage end
  if item.armor ~= 0 then facts[#facts + 1] = "protection " .. item.armor end
  for stat, amount in pairs(item.modifiers) do facts[#facts + 1] = ("%s %+d"):format(stat, amount) end
  if item:is "magic" then facts[#facts + 1] = "magical" end
  if item.description then send(item.description, "&D") end
  send(table.concat(facts, ", "), ". The least bid is ", coins(least_bid(lot)), ".")
end

function actions.sell(who, words)
  local name, digits = words:match "^(.-)%s+(%d+)$"
  local price, item, own_lots = tonumber(digits or ""), who:pick(name or "")[1], 0
  for _, lot in ipairs(house.lots) do
    if same(lot.seller, who) then own_lots = own_lots + 1 end
  end
  if not counter.is_kept(who, settings.auctioneers) then return send "There is no auctioneer here." end
  if not price then return send "Sell what, and for how much? Such as: auction sell sword 100" end
  if price < 1 or price > HIGHEST_PRICE then return send("Ask from 1 to ", HIGHEST_PRICE, " coins.") end
  if not item then return send "You are not carrying that." end
  if item:is "nodrop" then return send("You cannot let go of ", item.name, "&D.") end
  if #item:items() > 0 then return send("You had better empty ", item.name, "&D first.") end
  if own_lots >= settings.most_lots_each then return send("You already have ", own_lots, " lots open.") end
  if #house.lots >= settings.most_lots then return send "The house is full. Try again when a lot has closed." end

  local lot = { number = house.last_number + 1, name = item.name, price = price, seller = party(who) }
  if not item:fits(escrow(lot)) then return send("The house does not deal in things like ", item.name, "&D.") end
  lot.ends = os.time() + math.ceil(settings.minutes * 60)
  house.last_number = lot.number
  table.insert(house.lots, lot)
  item:move_to(escrow(lot))
  local news = ("%s offers lot %d, %s&D, from %s."):format(lot.seller.name, lot.number, lot.name, coins(price))
  if os.time() < next_cry then return send(HEADING, news) end
  next_cry = os.time() + 60
  mud.msg_game(HEADING .. news)
end

function actions.bid(who, words)
  local number, digits = words:match "^(%S+)%s+(%d+)%s*%a*$"
  if not number then return send "Bid for which lot, and how much? Such as: bid 3 120" end
  local lot, amount = find_lot(number), tonumber(digits)
  if not lot then return end
  local vault, outbid = escrow(lot), not same(lot.bidder, who) and lot.bidder or nil
  local held = outbid and 0 or vault.gold -- One who raises their own bid pays only the difference.
  if same(lot.seller, who) then return send "You cannot bid for your own lot." end
  if amount < least_bid(lot) then return send("You must bid at least ", coins(least_bid(lot)), ".") end
  if amount > who.gold + held then return send("You have only ", coins(who.gold + held), " to bid.") end

  who:move_gold(amount - held, vault)
  if outbid then vault:move_gold(vault.gold - amount, owed_to(outbid)) end
  lot.price, lot.bidder = amount, party(who)
  lot.ends = math.max(lot.ends, os.time() + math.ceil(settings.last_call_minutes * 60))
  notify({ lot.seller, lot.bidder, outbid }, who.name, " bids ", coins(amount), " for lot ", lot.number, ", ", lot.name, "&D.")
  if outbid then settle_with(outbid) end
end

function actions.cancel(who, words)
  local lot = find_lot(words)
  if not lot then return end
  if not same(lot.seller, who) then return send "That lot is not yours." end
  if lot.bidder then return send "It is too late: there has been a bid." end
  close(lot)
end

function actions.collect(who)
  local owed = owed_to(who)
  if owed.size + owed.gold == 0 then return send "The auction house owes you nothing." end
  hand_over(who)
end

actions[""] = actions.list
local serve = counter.verbs("auction", actions)

mud.command("auction", serve, {
  usage = "\nshow LOT\nsell ITEM PRICE\ncancel LOT\ncollect",
  help = "See what is up for auction, or sell something there.",
  typed_only = true,
  verbatim = false,
  category = "shops",
})
mud.command("bid", function(line) serve("bid " .. line) end, {
  usage = "LOT AMOUNT",
  help = "Bid for a lot at the auction. See also: help auction",
  typed_only = true,
  verbatim = false,
  category = "shops",
})

-- A few at a time, since many may have ended while the game was down.
mud.every(1, function()
  local now, due = os.time(), {}
  for _, lot in ipairs(house.lots) do
    if lot.ends <= now and #due < 10 then due[#due + 1] = lot end
  end
  for _, lot in ipairs(due) do close(lot) end
end)

mud.on("player_deleted", function(name)
  for _, owed in ipairs(mud.vault_names("auction/owed/" .. name .. "/")) do mud.vault(owed):clear() end
  for _, lot in ipairs(house.lots) do
    for _, player in ipairs { lot.seller, lot.bidder } do
      if player.name == name and not same(player, mud.player(name)) then player.is_deleted = true end
    end
  end
end)
