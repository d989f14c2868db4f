-- Counts the most that has been held at once, so one object cannot be dropped and got again for more.
local function note_held(goal)
  goal:set(math.max(goal.record.done, goal:held("get")))
end

return {
  fields = { get = "objects" },
  text = function(objective)
    return "get " .. require("task.words").object(objective.get)
  end,
  start = note_held,
  hooks = { got_object = note_held },
  attempt = function(objective)
    return { { obtain = objective.get, count = objective.count } }
  end,
}
