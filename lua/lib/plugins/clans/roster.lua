-- The clans and their members. All of it is in the store, where areas' scripts can read it; see docs/clans.md.
local keys = require "kit.keys"
local RANKS = { recruit = 1, member = 2, officer = 3, deputy = 4, leader = 5 }
local roster = { clans = {}, RANKS = RANKS }

for _, key in ipairs(mud.store_keys "clans.clan.") do
  local clan = mud.store_get(key)
  clan.id, clan.invited = key:match "[^.]*$", clan.invited or {}
  roster.clans[clan.id] = clan
end

function roster.clan_of(name) return roster.clans[mud.store_get("clans.member." .. name)] end
function roster.ranks(clan) return mud.store_get("clans.roster." .. clan.id) or {} end
function roster.save(clan) mud.store_set("clans.clan." .. clan.id, clan) end

--- Highest rank first.
function roster.names(clan)
  local ranks = roster.ranks(clan)
  return keys(ranks, function(a, b) return RANKS[ranks[a]] > RANKS[ranks[b]] or ranks[a] == ranks[b] and a < b end), ranks
end

--- With no rank, takes them out of the clan. A new leader makes the old one a deputy.
function roster.set_rank(clan, name, rank)
  local ranks = roster.ranks(clan)
  local news = ("&C[%s] %s is %s.&D"):format(clan.name, name, rank and "now ranked " .. rank or "out")
  for other, held in pairs(ranks) do
    if rank == "leader" and held == "leader" then ranks[other] = "deputy" end
    if other ~= name then mud.msg_char(other, news) end
  end
  if rank or ranks[name] then mud.store_set("clans.member." .. name, rank and clan.id) end
  ranks[name], clan.invited[name], roster.clans[clan.id] = rank, nil, clan
  mud.store_set("clans.roster." .. clan.id, ranks)
  roster.save(clan)
  mud.msg_char(name, news)
end

function roster.disband(clan)
  for name in pairs(roster.ranks(clan)) do
    mud.store_set("clans.member." .. name, nil)
    mud.msg_char(name, "&C" .. clan.name .. " is no more.&D")
  end
  mud.store_set("clans.clan." .. clan.id, nil)
  mud.store_set("clans.roster." .. clan.id, nil)
  roster.clans[clan.id] = nil
end

return roster
