-- The clans and their members. All of it is in the store, where areas' scripts can read it; see docs/clans.md.
local roster = { clans = {}, RANKS = { recruit = 1, member = 2, officer = 3, deputy = 4, leader = 5 } }

for _, key in ipairs(mud.store_keys("clans.clan.")) do
  local clan = mud.store_get(key)
  clan.id, clan.members, clan.invited = key:match("[^.]*$"), clan.members or {}, clan.invited or {}
  roster.clans[clan.id] = clan
end

--- Names that differ only in case, spaces or marks are one name.
function roster.id_of(name)
  return (name:lower():gsub("%W", ""))
end

function roster.clan_of(name)
  local clan = roster.clans[mud.store_get("clans.member." .. name)]
  return clan and clan.members[name] and clan
end

function roster.vault(clan)
  return mud.vault("clan " .. clan.id)
end

function roster.save(clan)
  mud.store_set("clans.clan." .. clan.id, clan)
  roster.clans[clan.id] = clan
end

--- Highest rank first.
function roster.names(clan)
  local names = {}
  for _, rank in ipairs { "leader", "deputy", "officer", "member", "recruit" } do
    for name, held in pairs(clan.members) do
      if held == rank then table.insert(names, name) end
    end
  end
  return names
end

--- With no rank, takes them out of the clan. A new leader makes the old one a deputy.
function roster.set_rank(clan, name, rank)
  for other, held in pairs(clan.members) do
    if rank == "leader" and held == "leader" then clan.members[other] = "deputy" end
  end
  if rank or clan.members[name] then mud.store_set("clans.member." .. name, rank and clan.id) end
  clan.members[name], clan.invited[name] = rank, nil
  roster.save(clan)
end

function roster.disband(clan)
  for name in pairs(clan.members) do
    mud.store_set("clans.member." .. name, nil)
  end
  roster.vault(clan):clear()
  mud.store_set("clans.clan." .. clan.id, nil)
  roster.clans[clan.id] = nil
end

function roster.announce(clan, text)
  for name in pairs(clan.members) do
    mud.msg_char(name, "&C[" .. clan.name .. "] " .. text .. "&D")
  end
end

return roster
