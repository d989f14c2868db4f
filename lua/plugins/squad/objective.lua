-- The objective is kept in the leader's state. Members ask for it, so those who join later have it too.
local objective = {}
local own

mud.on("squad.objective", function() return own end)

function objective.set(new)
  own = new
end

--- The players of this character's group, leader first. Pets do not make a squad.
function objective.members()
  local players = {}
  for _, member in ipairs(select(2, mud.group())) do
    if not member.npc then players[#players + 1] = member end
  end
  return players
end

function objective.get()
  local members = objective.members()
  if #members > 1 then return mud.signal(members[1], "squad.objective")[1] end
end

return objective
