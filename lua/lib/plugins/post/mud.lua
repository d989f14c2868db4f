-- Parcels of items and coins, for anyone, online or not. parcels.lua keeps the books.
myinfo = {
  name = "Post",
  author = "Moonkeep",
  description = "Parcels to anyone, returned if unclaimed.",
  version = "1.0",
}

local counter, parcels = require "kit.counter", require "parcels"
local settings = mud.plugin_settings()
local counted = counter.counted
local DAY = 24 * 60 * 60
local MOST_WAITING, MOST_AT_ONCE = 50, 50

local function contents(parcel)
  return counter.contents(parcels.vault(parcel))
end

local function label(parcel)
  if parcel.to then return "From " .. (parcel.from or "someone who is gone") end
  return "Returned from " .. (parcel.unclaimed_by or "someone who is gone")
end

-- Each verb gets the player and the rest of the line, and returns what to tell them.
local verbs = {}

verbs[""] = function(who)
  local waiting, sent = parcels.of(who.name)
  if #waiting + #sent == 0 then return "You have no parcels in the post. See: help post" end
  for _, parcel in ipairs(waiting) do send(label(parcel), ": ", contents(parcel)) end
  for _, parcel in ipairs(sent) do
    local days = math.ceil((parcel.due - os.time()) / DAY)
    send("On its way to ", parcel.to, ", for ", counted(days, "more day"), ": ", contents(parcel))
  end
end

-- The items and coins that "sword, 2.ring, 50 coins" means, or nil and why they cannot be sent.
local function pack(who, words)
  local items, taken, coins, size = {}, {}, 0, 0
  for part in words:gmatch "[^,%s][^,]*" do
    part = part:match "^.*%S"
    local amount = counter.coins_meant(part, who.gold)
    local picked = amount and {} or who:pick(part)
    if not amount and #picked == 0 then return nil, "You are not carrying that: " .. part end
    coins = coins + (amount or 0)
    if coins > who.gold then return nil, "You have only " .. counter.coins(who.gold) .. "." end
    for _, item in ipairs(picked) do
      if item:is "nodrop" then return nil, "You cannot let go of " .. item.name .. "&D." end
      if not item:fits(mud.vault "post/empty") then return nil, "The post does not carry " .. item.name .. "&D." end
      if not taken[item.id] then
        items[#items + 1], taken[item.id], size = item, true, size + 1 + #item:items(true)
      end
    end
    if size > settings.most_items then return nil, "A parcel holds " .. counted(settings.most_items, "item") .. " at most." end
  end
  if size + coins == 0 then return nil, "Send what? Name items or coins, with commas between." end
  return { items = items, coins = coins }
end

local function objection(who, to)
  if not to then return "Nobody has that name. Give it in full." end
  if to.name == who.name then return "You cannot send a parcel to yourself." end
  if counter.ignores(to, who) then return to.name .. " takes no parcels from you." end
  local waiting, sent = parcels.of(who.name)
  local count = #sent
  for _, parcel in ipairs(waiting) do count = count + (parcel.to and 0 or 1) end
  if count >= settings.most_parcels then return "You have " .. counted(count, "parcel") .. " in the post already." end
  if #parcels.of(to.name) >= MOST_WAITING then return "There is no more room for the parcels of " .. to.name .. "." end
end

-- All is checked before anything moves, so a parcel goes whole or not at all.
function verbs.send(who, words)
  local name, what = words:match "^(%S*)%s*(.*)$"
  if name == "" then return "Send to whom? For example: post send Bea sword, 50 coins" end
  local to = mud.player(name)
  local packed, problem = nil, objection(who, to)
  if not problem then packed, problem = pack(who, what) end
  if problem then return problem end

  local parcel = parcels.new(who.name, to.name, os.time() + settings.days * DAY)
  local vault = parcels.vault(parcel)
  who:move_gold(packed.coins, vault)
  for _, item in ipairs(packed.items) do
    if item.carrier == who then item:move_to(vault) end -- A hook may have taken it since the last one moved.
  end
  send("You send to ", to.name, ": ", contents(parcel), ".")
  who:echo_around(who, who.name .. " hands in a parcel.")
  if to.online then mud.msg_char(to.name, "&YA parcel has come for you. Type: post&D") end
end

-- What cannot be carried stays in its parcel.
function verbs.collect(who)
  local waiting, taken = parcels.of(who.name), 0
  if #waiting == 0 then return "Nothing is waiting for you." end
  for _, parcel in ipairs(waiting) do
    if taken >= MOST_AT_ONCE then return "There is more. Collect again." end
    send(label(parcel), ":")
    counter.hand_over(who, parcels.vault(parcel), function(name)
      send("  You take ", name, ".")
      taken = taken + 1
    end)
    if parcels.vault(parcel).size == 0 then parcels.remove(parcel) else send("  You cannot carry ", contents(parcel), ".") end
  end
end

mud.command("post", counter.verbs("post", verbs, function(verb, who, text, word)
  if word ~= "" and not counter.is_kept(who, settings.clerks) then return "Nobody here handles the post." end
  return verb(who, text)
end), {
  usage = "\nsend NAME WHAT, WHAT...\ncollect",
  help = "List your parcels or, at a clerk of the post, send one or collect yours.",
  category = "shops",
  peaceful = true,
  typed_only = true, -- Or an area's script could make a player collect, and take it all.
})

mud.on("player_entered", function(name)
  local count = #parcels.of(name)
  if count > 0 then mud.msg_char(name, "&YThe post is holding " .. counted(count, "parcel") .. " for you. Type: post&D") end
end)

mud.on("player_deleted", parcels.forget)
