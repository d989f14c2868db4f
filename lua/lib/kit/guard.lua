-- Keeps people out of a room, however they come.
local guarded = {}

--- `objection(player)` says why someone may not be there, or gives nil. Staff always may, and a pet may if its master may.
--- Those who walk are stopped at the door. Whoever comes by magic, or logs in there, is moved to the room `outside`.
--- A second call for the same room takes the place of the first.
return function(vnum, outside, objection)
  local function bars(who)
    local player = who.npc and who.master or who
    local reason = not player.immortal and objection(player)
    if reason then mud.msg_char(who, reason) end
    return reason
  end

  local key = ("%s %d"):format(mud.plugin() or "", vnum)
  for _, trigger in ipairs(guarded[key] or {}) do trigger:cancel() end
  guarded[key] = {
    mud.on_room(vnum, "before_enter", function(_, who) if bars(who) then return false end end),
    mud.on_room(vnum, "look", function(_, who) if bars(who) then who:transfer(who, outside) end end),
  }
end
