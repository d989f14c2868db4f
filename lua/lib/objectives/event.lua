-- Moved on by other scripts. The walker has no way to attempt it unless the objective has an `attempt`.
return {
  fields = { event = "text" },
  required = { "text" },
  hooks = {
    ["task.notify"] = function(goal, event, amount)
      if event == goal.objective.event then goal:add(amount or 1) end
    end,
  },
}
