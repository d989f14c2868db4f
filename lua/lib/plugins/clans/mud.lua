myinfo = { name = "Clans", author = "Moonkeep", description = "Ranks, a channel, a hall and a vault.", version = "1.0" }

local counter, guard, keys = require "kit.counter", require "kit.guard", require "kit.keys"
local roster, settings = require "roster", mud.plugin_settings()
local ranks, RANKS, MOST_INVITED = roster.ranks, roster.RANKS, 20
local LODGE = settings.lodge and mud.room_name(settings.lodge) and settings.lodge or mud.sysdata().start_room

local function id_of(name) return (name:lower():gsub("%W", "")) end
local function vault_of(clan) return mud.vault("clan " .. clan.id) end
local function has_goods(clan) return vault_of(clan).size + vault_of(clan).gold > 0 end
local function vault_room(clan) return clan.hall and mud.room_name(clan.hall) and clan.hall or LODGE end
local function vault_place(clan) return mud.room_name(vault_room(clan)) .. "&D" end

local halls = {} -- the clan of each, by vnum
local function is_free(vnum) return vnum and vnum ~= LODGE and mud.room_name(vnum) and not halls[vnum] end
local function set_hall(clan, vnum)
  halls[clan.hall or 0], clan.hall = nil, vnum
  if not is_free(vnum) then return end
  halls[vnum] = clan
  guard(vnum, LODGE, function(who)
    return halls[vnum] == clan and roster.clan_of(who.name) ~= clan and "That hall is for members of " .. clan.name .. "."
  end)
end
for _, clan in pairs(roster.clans) do set_hall(clan, clan.hall) end

local function disband(clan)
  set_hall(clan, nil)
  vault_of(clan):clear()
  roster.disband(clan)
end

-- Each verb gets the player, the rest of the line and their clan, and returns what to tell them.
local verbs = {}
local LEAST_RANK = { leave = "recruit", vault = "recruit", deposit = "recruit", withdraw = "member",
  invite = "officer", expel = "officer", rank = "officer", disband = "leader" }
local AT_THE_VAULT = { vault = true, deposit = true, withdraw = true }

function verbs.list(who)
  for _, clan in pairs(roster.clans) do send("  ", clan.name, clan.invited[who.name] and " (has invited you)" or "") end
  return next(roster.clans) and "Type 'clan roster NAME' to see who is in one." or "There are no clans yet."
end

function verbs.roster(_, text, own)
  local clan = text == "" and own or roster.clans[id_of(text)]
  if not clan then return "Which clan? Type 'clan list'." end
  local names, held = roster.names(clan)
  for _, name in ipairs(names) do fsend("  %-12s %s", name, held[name]) end
  for name in pairs(clan == own and clan.invited or {}) do fsend("  %-12s (invited)", name) end
  return clan.name .. " keeps its vault at " .. vault_place(clan) .. "."
end
verbs[""] = function(who, text, own) return (own and verbs.roster or verbs.list)(who, text, own) end

function verbs.found(who, name, own)
  local clan = { id = id_of(name), name = name, invited = {} }
  if own then return "You are in a clan already." end
  if #clan.id < 3 or #name > 24 or not name:find("^%a[%a' -]*$") then return "A clan's name is 3 to 24 letters." end
  if roster.clans[clan.id] then return "That name is taken." end
  if #keys(roster.clans) >= settings.most_clans then return "There is no room for another clan." end
  if who.level < settings.least_level or who.gold < settings.fee then
    return ("To found a clan you need level %s and %s coins."):format(settings.least_level, settings.fee)
  end
  for _, vnum in ipairs(settings.halls) do
    if not clan.hall and is_free(vnum) then set_hall(clan, vnum) end
  end
  roster.set_rank(clan, who.name, "leader")
  who.gold = who.gold - settings.fee
  return "You have founded " .. name .. ". Its vault is at " .. vault_place(clan) .. "."
end

function verbs.invite(who, text, clan)
  local guest = mud.player(text)
  if not guest then return "No character has that name." end
  if ranks(clan)[guest.name] or clan.invited[guest.name] then return guest.name .. " needs no invitation." end
  if #keys(ranks(clan)) + #keys(clan.invited) >= settings.most_members then return "The clan is full." end
  if #keys(clan.invited) >= MOST_INVITED then return "Too many are invited. 'clan expel' takes an invitation back." end
  if counter.ignores(guest, who) then return guest.name .. " is ignoring you." end
  clan.invited[guest.name] = true
  roster.save(clan)
  mud.msg_char(guest.name, "You are invited into a clan. To accept, type: clan join " .. clan.name)
  return "You invite " .. guest.name .. "."
end

function verbs.join(who, text, own)
  local clan = roster.clans[id_of(text)]
  if own then return "You are in a clan already." end
  if not (clan and clan.invited[who.name]) then return "No clan of that name has invited you." end
  roster.set_rank(clan, who.name, "recruit")
end

function verbs.leave(who, _, clan)
  if ranks(clan)[who.name] == "leader" then return "Make another the leader first, or disband the clan." end
  roster.set_rank(clan, who.name, nil)
end

local function change_rank(who, typed, clan, rank)
  local name, own = typed:lower():gsub("^%l", string.upper), RANKS[ranks(clan)[who.name]]
  local held = RANKS[ranks(clan)[name]] or not rank and clan.invited[name] and 0
  if not held or held >= own then return "Nobody of that name is below you in the clan." end
  if rank and not RANKS[rank] then return "The ranks are recruit, member, officer, deputy and leader." end
  if rank and RANKS[rank] >= own and own < RANKS.leader then return "You can give only ranks below your own." end
  roster.set_rank(clan, name, rank)
end
function verbs.expel(who, text, clan) return change_rank(who, text, clan, nil) end
function verbs.rank(who, text, clan) return change_rank(who, text:match("^%S*"), clan, text:lower():match("%S*$")) end

function verbs.disband(_, text, clan)
  if has_goods(clan) then return "Empty the vault first." end
  if id_of(text) ~= clan.id then return "If you are sure, type: clan disband " .. clan.name end
  disband(clan)
end

function verbs.deposit(who, text, clan) counter.deposit(who, vault_of(clan), text) end
function verbs.withdraw(who, text, clan) counter.withdraw(who, vault_of(clan), text) end
function verbs.vault(who, text, clan)
  counter.list(who, vault_of(clan), text)
  return "Coins in the vault: " .. vault_of(clan).gold
end

mud.command("clan", counter.verbs("clan", verbs, function(verb, who, text, word)
  local clan, least = roster.clan_of(who.name), LEAST_RANK[word]
  if least and not clan then return "You are in no clan." end
  if least and RANKS[ranks(clan)[who.name]] < RANKS[least] then return "That takes the rank of " .. least .. "." end
  if AT_THE_VAULT[word] and (who.room ~= vault_room(clan) or who.opponent) then
    return "You can do that at " .. vault_place(clan) .. ", when you are not fighting."
  end
  return verb(who, text, clan)
end), { category = "groups", help = "Found, join and run a clan.", typed_only = true,
  usage = "list\nroster [CLAN]\nfound NAME\njoin CLAN\nleave\ninvite WHO\nexpel WHO\nrank WHO RANK\ndisband\n"
    .. "vault [WORD]\ndeposit ITEM|COINS\nwithdraw ITEM|COINS" })

mud.command("clanset", function(line)
  local id, field, value = line:match("^(%S*)%s*(%S*)%s*(.*)$")
  local clan, player, vnum = roster.clans[id_of(id)], mud.player(value), #value < 10 and tonumber(value:match("^[1-9]%d*$"))
  if clan and field == "disband" then
    disband(clan)
  elseif clan and field == "leader" and player and (roster.clan_of(player.name) or clan) == clan then
    roster.set_rank(clan, player.name, "leader")
  elseif clan and field == "hall" and (value == "none" or is_free(vnum)) then
    set_hall(clan, vnum)
    roster.save(clan)
  else
    return send("Name a clan, and a leader who is in no other or a hall that is free. See 'help clanset'.")
  end
  send("Done.")
end, { trust = 55, category = "staff", help = "Change or disband any clan.", usage = "CLAN leader WHO\nCLAN hall VNUM|none\nCLAN disband" })

mud.channel("clantalk", { purpose = "Talk with your clan", verb = "tells the clan", colour = "&C" }, function(speaker)
  local clan = not speaker.npc and roster.clan_of(speaker.name)
  return clan and roster.names(clan) or "You are in no clan."
end)

mud.on("who_tag", function(player)
  local clan = roster.clan_of(player.name)
  return clan and (clan.tag or "&C[" .. clan.name .. "]")
end)

-- Whoever takes the name next inherits nothing. A clan with nobody left is kept only for the sake of its vault.
mud.on("player_deleted", function(name)
  for _, clan in pairs(roster.clans) do
    if clan.invited[name] then clan.invited[name] = nil roster.save(clan) end
  end
  local clan = roster.clan_of(name)
  if not clan then return end
  local was_leader = ranks(clan)[name] == "leader"
  roster.set_rank(clan, name, nil)
  local heir = roster.names(clan)[1]
  if heir then return was_leader and roster.set_rank(clan, heir, "leader") end
  set_hall(clan, nil)
  clan.invited = {}
  if has_goods(clan) then roster.save(clan) else disband(clan) end
end)
