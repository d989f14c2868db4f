-- Parcels of items and coins, for anyone, online or not. parcels.lua keeps the books.
myinfo = {
  name = "Post",
  author = "Moonkeep",
  description = "Parcels to anyone, returned if unclaimed.",
  version = "1.0",
}

local parcels = require "parcels"
local settings = mud.plugin_settings()
local DAY = 24 * 60 * 60
local MOST_WAITING, MOST_AT_ONCE = 50, 50

local is_clerk = {}
for _, vnum in ipairs(settings.clerks) do is_clerk[vnum] = true end

local function counted(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

local function contents(parcel)
  local vault, names = parcels.vault(parcel), {}
  for _, item in ipairs(vault:items()) do names[#names + 1] = item.name .. "&D" end
  if vault.gold > 0 then names[#names + 1] = counted(vault.gold, "coin") end
  return table.concat(names, ", ")
end

local function has_clerk(who)
  for _, other in ipairs(who:people()) do
    if other.npc and is_clerk[other.vnum] then return true end
  end
end

local function label(parcel)
  if parcel.to then return "From " .. (parcel.from or "someone who is gone") end
  return "Returned from " .. (parcel.unclaimed_by or "someone who is gone")
end

local function list(who)
  local waiting, sent = parcels.of(who.name)
  if #waiting + #sent == 0 then return send "You have no parcels in the post. See: help post" end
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
    local amount = part:lower():match "^(%d+) +coins?$" or part:lower():match "^(%d+) +gold$" or part:match "^%d+$"
    local picked = amount and {} or who:pick(part)
    if not amount and #picked == 0 then return nil, "You are not carrying that: " .. part end
    coins = coins + (tonumber(amount) or 0)
    if coins > who.gold then return nil, "You have only " .. counted(who.gold, "coin") .. "." end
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
  for _, ignored in ipairs(to.ignoring) do
    if ignored == who.name then return to.name .. " takes no parcels from you." end
  end
  local waiting, sent = parcels.of(who.name)
  local count = #sent
  for _, parcel in ipairs(waiting) do count = count + (parcel.to and 0 or 1) end
  if count >= settings.most_parcels then return "You have " .. counted(count, "parcel") .. " in the post already." end
  if #parcels.of(to.name) >= MOST_WAITING then return "There is no more room for the parcels of " .. to.name .. "." end
end

-- All is checked before anything moves, so a parcel goes whole or not at all.
local function dispatch(who, words)
  local name, what = words:match "^(%S*)%s*(.*)$"
  if name == "" then return send "Send to whom? For example: post send Bea sword, 50 coins" end
  local to = mud.player(name)
  local packed, problem = nil, objection(who, to)
  if not problem then packed, problem = pack(who, what) end
  if problem then return send(problem) end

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
local function collect(who)
  local waiting, taken = parcels.of(who.name), 0
  if #waiting == 0 then return send "Nothing is waiting for you." end
  for _, parcel in ipairs(waiting) do
    if taken >= MOST_AT_ONCE then return send "There is more. Collect again." end
    local vault = parcels.vault(parcel)
    send(label(parcel), ":")
    if vault.gold > 0 then send("  You take ", counted(vault.gold, "coin"), ".") end
    vault:move_gold(vault.gold, who)
    for _, item in ipairs(vault:items()) do
      if item:fits(who) then
        send("  You take ", item.name, "&D.")
        item:move_to(who)
        taken = taken + 1
      end
    end
    if vault.size == 0 then parcels.remove(parcel) else send("  You cannot carry ", contents(parcel), ".") end
  end
end

local AT_A_CLERK = { send = dispatch, collect = collect }

mud.command("post", function(text)
  local who = mud.self
  local verb, rest = text:match "^(%S*)%s*(.*)$"
  local serve = AT_A_CLERK[verb:lower()]
  if who.npc then return send "Only players use the post." end
  if verb == "" then return list(who) end
  if not serve then return send "Type post, post send NAME WHAT, or post collect." end
  if not has_clerk(who) then return send "Nobody here handles the post." end
  serve(who, rest)
end, {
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
