return {
  fields = { bribe = "mobs" },
  text = function(objective)
    return "give gold to " .. require("task.words").mob(objective.bribe)
  end,
  hooks = {
    bribe = function(goal, receiver, amount)
      if goal:has("bribe", receiver) then goal:add(amount) end
    end,
  },
  attempt = function(objective)
    local give = "give " .. objective.count .. " coins $mob"
    return { { gold = objective.count }, { find = objective.bribe }, { type = give } }
  end,
}
