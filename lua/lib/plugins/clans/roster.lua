-- The clans and their members. All of it is in the store, where areas' scripts can read it; see docs/clans.md.
local roster = { clans = {} }

for _, key in ipairs(mud.store_keys("clans.clan.")) do
  local clan = mud.store_get(key)
  clan.id, clan.invited = key:match("[^.]*$"), clan.invited or {}
  roster.clans[clan.id] = clan
end

function roster.clan_of(name)
  return roster.clans[mud.store_get("clans.member." .. name)]
end

--- Each member's rank, by name. Read on first use, since all rosters together could be too much for one call.
local rosters = {}
function roster.ranks(clan)
  rosters[clan.id] = rosters[clan.id] or mud.store_get("clans.roster." .. clan.id) or {}
  return rosters[clan.id]
end

function roster.save(clan)
  mud.store_set("clans.clan." .. clan.id, clan)
  roster.clans[clan.id] = clan
end

--- Highest rank first.
function roster.names(clan)
  local names = {}
  for _, rank in ipairs { "leader", "deputy", "officer", "member", "recruit" } do
    for name, held in pairs(roster.ranks(clan)) do
      if held == rank then table.insert(names, name) end
    end
  end
  return names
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
  ranks[name], clan.invited[name] = rank, nil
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
  roster.clans[clan.id], rosters[clan.id] = nil, nil
end

return roster
