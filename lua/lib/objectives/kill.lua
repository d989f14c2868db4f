local function count(goal, vnum)
  if goal:has("kill", vnum) then goal:add(1) end
end

return {
  fields = { kill = "mobs", solo = "flag" },
  text = function(objective)
    return "kill " .. require("task.words").mob(objective.kill)
  end,
  hooks = {
    killed_mob = count,
    group_killed_mob = function(goal, vnum)
      if not goal.objective.solo then count(goal, vnum) end
    end,
  },
  attempt = function(objective)
    return { { kill = objective.kill } }
  end,
}
