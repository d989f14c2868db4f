-- What follows the word "clan". Each gets the player, the rest of the line and their clan, and returns the answer.
local halls, roster = require "halls", require "roster"
local settings, RANKS = mud.plugin_settings(), roster.RANKS

local verbs = {}

local function count(map)
  local size = 0
  for _ in pairs(map) do size = size + 1 end
  return size
end

local function change(clan, name, rank, news)
  roster.announce(clan, name .. " " .. news)
  roster.set_rank(clan, name, rank)
  halls.guard(clan.hall)
end

function verbs.list(who)
  for _, clan in pairs(roster.clans) do
    fsend("%-26s %3d  %s", clan.name, count(clan.members), clan.invited[who.name] and "(has invited you)" or "")
  end
  return next(roster.clans) and "Type 'clan roster NAME' to see who is in one." or "There are no clans yet."
end

function verbs.roster(_, text, own)
  local clan = text == "" and own or roster.clans[roster.id_of(text)]
  if not clan then return "Which clan? Type 'clan list'." end
  for _, name in ipairs(roster.names(clan)) do fsend("  %-12s %s", name, clan.members[name]) end
  return clan.name .. " keeps its vault at " .. mud.room_name(halls.vault_room(clan)) .. "&D."
end

function verbs.found(who, name, own)
  local id = roster.id_of(name)
  if own then return "You are in a clan already." end
  if #id < 3 or #name > 24 or not name:find("^%a[%a' -]*$") then return "A clan's name is 3 to 24 letters." end
  if roster.clans[id] then return "That name is taken." end
  if count(roster.clans) >= settings.most_clans then return "There is no room for another clan." end
  if who.level < settings.least_level or who.gold < settings.fee then
    return ("To found a clan you need level %d and %d coins."):format(settings.least_level, settings.fee)
  end
  local clan = { id = id, name = name, hall = halls.vacant(), members = {}, invited = {} }
  change(clan, who.name, "leader", "leads.")
  who.gold = who.gold - settings.fee
  send("You have founded ", name, ".")
  return verbs.roster(who, id)
end

function verbs.join(who, text, own)
  local clan = roster.clans[roster.id_of(text)]
  if own then return "You are in a clan already." end
  if not (clan and clan.invited[who.name]) then return "No clan of that name has invited you." end
  change(clan, who.name, "recruit", "has joined.")
  return "You are now a recruit of " .. clan.name .. "."
end

function verbs.leave(who, _, clan)
  if clan.members[who.name] == "leader" then return "Make another the leader first, or disband the clan." end
  change(clan, who.name, nil, "has left.")
end

function verbs.invite(who, text, clan)
  local guest = mud.player(text)
  if not guest then return "No character has that name." end
  if clan.members[guest.name] or clan.invited[guest.name] then return guest.name .. " needs no invitation." end
  if count(clan.members) + count(clan.invited) >= settings.most_members then return "The clan is full." end
  for _, ignored in ipairs(guest.ignoring) do
    if ignored == who.name then return guest.name .. " is ignoring you." end
  end
  clan.invited[guest.name] = true
  roster.save(clan)
  mud.msg_char(guest.name, "You are invited into a clan. To accept, type: clan join " .. clan.name)
  return "You invite " .. guest.name .. "."
end

--- The name of someone who is invited, or of lower rank.
local function junior(who, typed, clan)
  local name = typed:lower():gsub("^%l", string.upper)
  local rank = clan.invited[name] and 0 or RANKS[clan.members[name]]
  return rank and rank < RANKS[clan.members[who.name]] and name
end

function verbs.expel(who, text, clan)
  local name = junior(who, text, clan)
  if not name then return "Nobody of that name is below you in the clan." end
  change(clan, name, nil, "is put out by " .. who.name .. ".")
end

function verbs.rank(who, text, clan)
  local typed, rank = text:lower():match("^(%S*)%s*(.*)$")
  local name, own_rank = junior(who, typed, clan), clan.members[who.name]
  if not clan.members[name] then return "Nobody of that name is below you in the clan." end
  if not RANKS[rank] then return "The ranks are recruit, member, officer, deputy and leader." end
  if RANKS[rank] >= RANKS[own_rank] and own_rank ~= "leader" then return "You can give only ranks below your own." end
  change(clan, name, rank, "now has the rank of " .. rank .. ".")
end

function verbs.disband(_, text, clan)
  local vault = roster.vault(clan)
  if vault.size + vault.gold > 0 then return "Empty the vault first." end
  if roster.id_of(text) ~= clan.id then return "If you are sure, type: clan disband " .. clan.name end
  roster.announce(clan, "The clan is no more.")
  roster.disband(clan)
end

function verbs.vault(_, _, clan)
  local vault = roster.vault(clan)
  for _, item in ipairs(vault:items()) do send("  ", item.name, "&D") end
  return ("The vault holds %d items and %d coins."):format(vault.size, vault.gold)
end

local function move(who, from, to, text, deed)
  local coins = tonumber(text:match("^(%d%d?%d?%d?%d?%d?%d?%d?%d?)%s*%a*$"))
  if coins and (coins == 0 or coins > from.gold) then return "There are " .. from.gold .. " coins to move." end
  if coins then from:move_gold(coins, to) return "You " .. deed .. " " .. coins .. " coins." end
  local items = who:pick(text, from ~= who and from:items() or nil)
  for _, item in ipairs(items) do
    local fits, reason = item:fits(to)
    if from == who and item:is("nodrop") then return "You cannot let go of " .. item.name .. "&D." end
    if not fits then return reason end
    send("You ", deed, " ", item.name, "&D.")
    item:move_to(to)
  end
  return not items[1] and "There is nothing like that to " .. deed .. "."
end

function verbs.deposit(who, text, clan) return move(who, who, roster.vault(clan), text, "deposit") end
function verbs.withdraw(who, text, clan) return move(who, roster.vault(clan), who, text, "withdraw") end

return verbs
