-- Makes a kind of objective that counts the times that something is done to an object. `name` is also its hook.
return function(name, final_steps)
  return {
    fields = { [name] = "objects", room = "rooms" },
    text = function(objective)
      local words = require "task.words"
      return name .. " " .. words.object(objective[name]) .. words.within(objective.room)
    end,
    hooks = {
      [name] = function(goal, vnum)
        if goal:has(name, vnum) and goal:in_room() then goal:add(1) end
      end,
    },
    attempt = function(objective)
      local steps, last = { { obtain = objective[name] } }, final_steps(objective)
      if objective.room then steps[2] = { go = objective.room } end
      return table.move(last, 1, #last, #steps + 1, steps)
    end,
  }
end
