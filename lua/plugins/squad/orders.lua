-- The squad command.
local objective = require "objective"

local function order(target)
  objective.set(target)
  local news = target and "sets the squad's objective: " .. target.text or "clears the squad's objective"
  for _, member in ipairs(objective.members()) do
    mud.msg_char(member, me.name .. " " .. news .. ".")
  end
end

return function(text)
  local verb, name = text:lower():match("^(%S*)%s*(.*)$")
  if verb == "" then
    local target = objective.get()
    return send(target and "Your squad's objective: " .. target.text .. "." or "You have no squad objective.")
  end
  local members = objective.members()
  if #members < 2 or members[1] ~= me then return send("Only the leader of a group of players can do that.") end

  if verb == "room" then
    order { room = me.room, text = "hold " .. mud.room_name() }
  elseif verb == "mob" then
    local mob = name ~= "" and me:find(name)
    if not mob or not mob.npc or not me:can_see(mob) then return send("You see no such creature here.") end
    order { mob = mob.vnum, text = "hunt " .. mob.name }
  elseif verb == "clear" then
    order(nil)
  else
    send("Type SQUAD ROOM, SQUAD MOB NAME or SQUAD CLEAR.")
  end
end
