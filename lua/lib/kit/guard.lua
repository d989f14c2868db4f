-- Keeps people out of a room, however they come.
local guarded = {}

--- `objection(player)` says why someone may not be there, or gives nil. Staff always may, and a pet may if its master may.
--- Those who walk are stopped at the door. Anyone else who is found there is moved to the room `outside`.
--- A second call for the same room takes the place of the first.
return function(vnum, outside, objection)
  local function bars(who)
    local player = who.npc and who.master or who
    local reason = not player.immortal and objection(player)
    if reason then mud.msg_char(who, reason) end
    return reason
  end

  local function put_out(_, who)
    if not bars(who) then return end
    who:transfer(who, outside)
    return false
  end

  local key = ("%s %d"):format(mud.plugin() or "", vnum)
  for _, trigger in ipairs(guarded[key] or {}) do trigger:cancel() end
  guarded[key] = {
    -- Mobs too, or a stranger could order a pet in to fetch things.
    mud.on_room(vnum, "before_enter", { anyone = true }, function(_, who) if bars(who) then return false end end),
    mud.on_room(vnum, "look", put_out),
    mud.on_room(vnum, "command", put_out),
  }
end
