myinfo = { name = "Clans", author = "Moonkeep", description = "Ranks, a channel, a hall and a vault.", version = "1.0" }

local halls, roster, verbs = require "halls", require "roster", require "verbs"

local LEAST_RANK = { leave = "recruit", vault = "recruit", deposit = "recruit", withdraw = "member",
  invite = "officer", expel = "officer", rank = "officer", disband = "leader" }
local AT_THE_VAULT = { vault = true, deposit = true, withdraw = true }

local function obey(who, line)
  if who.npc then return "Only players have clans." end
  local clan, word, text = roster.clan_of(who.name), line:match("^(%S*)%s*(.*)$")
  word = word == "" and (clan and "roster" or "list") or word:lower()
  local least = LEAST_RANK[word]
  if not verbs[word] then return "Type 'help clan' to see what you can do." end
  if least and not clan then return "You are in no clan." end
  if least and roster.RANKS[clan.members[who.name]] < roster.RANKS[least] then return "That takes the rank of " .. least .. "." end
  if AT_THE_VAULT[word] and (who.room ~= halls.vault_room(clan) or who.opponent) then
    return "You can do that at " .. mud.room_name(halls.vault_room(clan)) .. "&D, when you are not fighting."
  end
  return verbs[word](who, text, clan)
end

mud.command("clan", function(line)
  local answer = obey(mud.self, line)
  if answer then send(answer) end
end, {
  category = "groups",
  help = "Found, join and run a clan.",
  usage = "list\nroster [CLAN]\nfound NAME\njoin CLAN\nleave\ninvite WHO\nexpel WHO\nrank WHO RANK\ndisband\n"
    .. "vault\ndeposit ITEM|COINS\nwithdraw ITEM|COINS",
  typed_only = true, -- Or an area's script could make a leader hand the clan over.
})

mud.command("clanset", function(line)
  local id, field, value = line:match("^(%S*)%s*(%S*)%s*(.*)$")
  local clan, player, vnum = roster.clans[roster.id_of(id)], mud.player(value), tonumber(value:match("^%d%d?%d?%d?%d?%d?%d?%d?%d?$"))
  if not clan then return send("Which clan? Type 'clan list'.") end
  if field == "disband" then
    roster.disband(clan)
  elseif field == "leader" and player and (roster.clan_of(player.name) or clan) == clan then
    roster.set_rank(clan, player.name, "leader")
  elseif field == "hall" and (value == "none" or vnum and mud.room_name(vnum) and not halls.owner(vnum)) then
    clan.hall = vnum
    roster.save(clan)
    halls.guard(vnum)
  elseif field == "tag" then
    clan.tag = value ~= "" and mud.unescape(value) or nil
    roster.save(clan)
  else
    return send("Give a leader who is in no other clan, a hall that is free, or a tag. See 'help clanset'.")
  end
  send("Done.")
end, { trust = 55, category = "staff", help = "Change or disband any clan.",
  usage = "CLAN leader WHO\nCLAN hall VNUM|none\nCLAN tag [TEXT]\nCLAN disband" })

mud.channel("clantalk", { purpose = "Talk with your clan", verb = "tells the clan", colour = "&C" }, function(speaker)
  local clan = not speaker.npc and roster.clan_of(speaker.name)
  return clan and roster.names(clan) or "You are in no clan."
end)

mud.on("who_tag", function(player)
  local clan = roster.clan_of(player.name)
  return clan and (clan.tag or "&C[" .. clan.name .. "]")
end)

-- Whoever takes the name next inherits nothing, and the clan is not left without a leader.
mud.on("player_deleted", function(name)
  for _, clan in pairs(roster.clans) do
    local rank = clan.members[name]
    if rank or clan.invited[name] then roster.set_rank(clan, name, nil) end
    local heir = rank and roster.names(clan)[1]
    if heir and rank == "leader" then
      roster.set_rank(clan, heir, "leader")
      roster.announce(clan, heir .. " now leads the clan.")
    elseif rank and not heir then
      clan.hall, clan.invited = nil, {}
      local vault = roster.vault(clan)
      if vault.size + vault.gold > 0 then roster.save(clan) else roster.disband(clan) end
    end
  end
end)
