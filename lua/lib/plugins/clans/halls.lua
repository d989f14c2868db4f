-- Keeps each clan's hall for its members.
local roster = require "roster"
local settings = mud.plugin_settings()

local halls, guarded = {}, {}

function halls.owner(vnum)
  for _, clan in pairs(roster.clans) do
    if clan.hall == vnum then return clan end
  end
end

function halls.vacant()
  for _, vnum in ipairs(settings.halls) do
    if mud.room_name(vnum) and not halls.owner(vnum) then return vnum end
  end
end

function halls.vault_room(clan)
  return clan.hall and mud.room_name(clan.hall) and clan.hall or settings.lodge or mud.sysdata().start_room
end

local function is_barred(who, vnum)
  local clan = halls.owner(vnum)
  if not clan or clan.members[who.name] or who.immortal then return false end
  mud.msg_char(who, "That hall is for members of " .. clan.name .. ".")
  return true
end

--- Call it whenever a hall changes hands, or a clan loses a member.
function halls.guard(vnum)
  if not (vnum and mud.room_name(vnum)) then return end
  local _, outside = next(mud.room_exits(vnum))
  local function admit(_, who)
    if is_barred(who, vnum) then who:transfer(who, outside or mud.sysdata().start_room) end
  end
  for _, player in ipairs(select(2, mud.players_in_room(vnum))) do
    admit(nil, player)
  end
  if guarded[vnum] then return end
  -- The door stops those who walk. Whoever comes by magic, or logs in there, is put out.
  guarded[vnum] = mud.on_room(vnum, "look", admit)
  for _, neighbour in pairs(mud.room_exits(vnum)) do
    for direction, to in pairs(mud.room_exits(neighbour) or {}) do
      if to == vnum then
        mud.on_room(neighbour, "leave", { direction = direction }, function(_, who)
          if is_barred(who, vnum) then return false end
        end)
      end
    end
  end
end

for _, clan in pairs(roster.clans) do
  halls.guard(clan.hall)
end

return halls
