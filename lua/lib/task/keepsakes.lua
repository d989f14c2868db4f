-- Asks twice before a character sells or sacrifices something that a task needs.
local definitions = require "task.definitions"

local SECONDS_TO_CONFIRM = 60

--- By item id, the time until which a second try goes through.
local warned = {}

--- How many of an object the task needs the character to have.
local function needed_by(run, vnum)
  local count = 0
  for _, supplied in ipairs(definitions.get(run.id).supplies or {}) do
    if supplied == vnum then count = count + 1 end
  end
  for _, goal in ipairs(run.goals) do
    if goal.kind.takes and goal:has(goal.kind.takes, vnum) then count = math.max(count, goal.objective.count) end
  end
  return count
end

return function(runs, vnum, item, how)
  local now = os.time()
  for id, deadline in pairs(warned) do
    if deadline < now then warned[id] = nil end
  end
  if warned[item.id] then return end
  -- What is sacrificed lies on the floor, and is not counted among the character's.
  local left = mud.possessvnum(vnum, true) - (how == "sell" and 1 or 0)
  for _, run in ipairs(runs) do
    if left < needed_by(run, vnum) then
      warned[item.id] = now + SECONDS_TO_CONFIRM
      send("&YYou need ", item.name, "&Y for ", run.name, "&Y. To ", how, " it all the same, type that again.&D")
      return false
    end
  end
end
