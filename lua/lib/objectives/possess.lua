local function recount(goal)
  goal:remeasure()
end

return {
  fields = { possess = "objects" },
  takes = "possess",
  text = function(objective)
    return "bring " .. require("task.words").object(objective.possess)
  end,
  measure = function(goal)
    return goal:held("possess")
  end,
  hooks = { got_object = recount, lost_object = recount, wear = recount, took_off = recount },
  attempt = function(objective)
    return { { obtain = objective.possess, count = objective.count } }
  end,
}
