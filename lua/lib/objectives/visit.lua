local function note_room(goal)
  local room, record = mud.room(), goal.record
  if not goal:has("visit", room) or record.visited and record.visited[room] then return end
  record.visited = record.visited or {}
  record.visited[room] = true
  goal:add(1)
end

return {
  fields = { visit = "rooms" },
  check = function(objective)
    return objective.count > #objective.visit and "count is more than the number of rooms, and each counts once"
  end,
  text = function(objective)
    return "go to " .. require("task.words").room(objective.visit)
  end,
  where = function(goal)
    local visited, rooms = goal.record.visited or {}, {}
    for _, room in ipairs(goal.objective.visit) do
      if not visited[room] then rooms[#rooms + 1] = room end
    end
    return rooms
  end,
  start = note_room,
  hooks = { entered_room = note_room },
  attempt = function(objective)
    return { { go = objective.visit } }
  end,
}
