--- Words alone, each between spaces, so that case and punctuation make no difference.
local function spaced(text)
  return (" " .. text:lower() .. " "):gsub("[%s%p]+", " ")
end

return {
  fields = { say = "text", room = "rooms" },
  text = function(objective)
    return "say '" .. objective.say .. "'" .. require("task.words").within(objective.room)
  end,
  hooks = {
    speech = function(goal, text)
      local phrase = spaced(goal.objective.say)
      if spaced(text):find(phrase, 1, true) and goal:in_room() then goal:add(1) end
    end,
  },
  attempt = function(objective)
    local say = { type = "say " .. objective.say }
    return objective.room and { { go = objective.room }, say } or { say }
  end,
}
