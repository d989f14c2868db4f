return {
  fields = { give = "objects", to = "mobs" },
  required = { "to" },
  text = function(objective)
    local words = require "task.words"
    return "give " .. words.object(objective.give) .. " to " .. words.mob(objective.to)
  end,
  hooks = {
    give = function(goal, receiver, vnum)
      -- Taking it from the mob means that one gift counts once, though it be stolen back or wanted by two tasks.
      if goal:has("to", receiver) and goal:has("give", vnum) and mud.take_from_mob(receiver, vnum) then goal:add(1) end
    end,
  },
  attempt = function(objective)
    return { { obtain = objective.give }, { find = objective.to }, { type = "give $object $mob" } }
  end,
}
