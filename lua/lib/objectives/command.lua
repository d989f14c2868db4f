return {
  fields = { command = "text", room = "rooms" },
  check = function(objective)
    return objective.command:find("[%s%u]") and "command should be the full name of one, in lower case, with no arguments"
  end,
  text = function(objective)
    local place = objective.room and " in " .. require("task.words").room(objective.room) or ""
    return "type '" .. objective.command .. "'" .. place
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
