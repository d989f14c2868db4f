return {
  fields = { command = "command", room = "rooms" },
  check = function(objective)
    return objective.command:find("[%s%u]") and "command should be a full name in lower case, with no arguments"
  end,
  text = function(objective)
    return "type '" .. objective.command .. "'" .. require("task.words").within(objective.room)
  end,
  hooks = {
    before_command = function(goal, command)
      if command == goal.objective.command and goal:in_room() then goal:add(1) end
    end,
  },
  attempt = function(objective)
    local command = { type = objective.command }
    return objective.room and { { go = objective.room }, command } or { command }
  end,
}
