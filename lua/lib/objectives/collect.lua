-- The object drops `count` times and no more, and only those that dropped for this character count.
local function recount(goal)
  goal:remeasure()
end

local function roll_drop(goal, vnum)
  local objective, dropped = goal.objective, goal.record.dropped or 0
  if not goal:has("from", vnum) or goal:is_done() then return end
  local name = require("task.words").object(objective.collect)
  if dropped >= objective.count then
    return goal.run:say("you have mislaid " .. name .. "&W. Find it, or abandon the task and start again.")
  end
  if not mud.chance(objective.chance or 100) then return end
  goal.record.dropped = dropped + 1
  send("&GYou find ", name, "&G.&D")
  mud.oinvoke(objective.collect)
end

return {
  fields = { collect = "made_object", from = "mobs", chance = "percent", solo = "flag" },
  required = { "from" },
  takes = "collect",
  text = function(objective)
    local words = require "task.words"
    return "collect " .. words.object(objective.collect) .. " from " .. words.mob(objective.from)
  end,
  measure = function(goal)
    return math.min(goal.record.dropped or 0, goal:held("collect"))
  end,
  abandon = function(goal)
    mud.destroy_item(goal.objective.collect, goal.record.dropped or 0)
  end,
  hooks = {
    killed_mob = roll_drop,
    group_killed_mob = function(goal, vnum)
      if not goal.objective.solo then roll_drop(goal, vnum) end
    end,
    got_object = recount,
    lost_object = recount,
    wear = recount,
    took_off = recount,
  },
  attempt = function(objective)
    return { { kill = objective.from } }
  end,
}
