-- Each character escorts a copy of their own, which leaves the game with them and comes back where it was.
local function name_of(goal)
  local words = require "task.words"
  return words.capital(words.mob(goal.objective.escort))
end

local function note_room(goal, room)
  goal.record.room = room
  if goal:has("to", room) and mud.room() == room then goal:set(1) end
end

--- Where the mob is, or will appear.
local function whereabouts(goal)
  local last = goal.record.room
  return last and mud.room_name(last) and last or goal.objective.from or mud.room()
end

local function meet(goal)
  local room = mud.room()
  if whereabouts(goal) ~= room then return end
  if not (goal.ward and goal.ward.exists) then
    goal.ward = mud.summon_follower(goal.objective.escort)
    send("&Y", name_of(goal), "&Y is ready to follow you.&D")
  end
  note_room(goal, room)
end

return {
  fields = { escort = "made_mob", to = "rooms", from = "room" },
  required = { "to" },
  check = function(objective)
    return objective.count > 1 and "an escort takes place once, so it can have no count"
  end,
  text = function(objective)
    local words = require "task.words"
    return "lead " .. words.mob(objective.escort) .. " to " .. words.room(objective.to)
  end,
  where = function(goal)
    return whereabouts(goal) == mud.room() and goal.objective.to or { whereabouts(goal) }
  end,
  start = meet,
  stop = function(goal)
    if goal.ward and goal.ward.exists then mud.purgemob(goal.ward, true) end
  end,
  hooks = {
    entered_room = meet,
    follower_arrived = function(goal, follower)
      if follower == goal.ward then note_room(goal, follower.room) end
    end,
    follower_dying = function(goal, follower)
      if follower ~= goal.ward then return end
      goal.ward = nil
      goal:fail(name_of(goal) .. "&R has died.")
    end,
  },
  attempt = function(objective)
    local arrive = { go = objective.to }
    return objective.from and { { go = { objective.from } }, arrive } or { arrive }
  end,
}
