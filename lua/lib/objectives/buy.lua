return {
  fields = { buy = "objects" },
  text = function(objective)
    return "buy " .. require("task.words").object(objective.buy)
  end,
  hooks = {
    buy = function(goal, vnum, quantity)
      if goal:has("buy", vnum) then goal:add(quantity) end
    end,
  },
  attempt = function(objective)
    return { { buy = objective.buy } }
  end,
}
