-- The game's tasks as plain data. Any state may use this, with or without a character.
local definitions = {}

function definitions.ids()
  return mud.catalogue("tasks", "ids")
end

--- A fresh copy, or nil if the file is missing or broken.
function definitions.get(id)
  return mud.catalogue("tasks", "task " .. id, 1)
end

--- The one of a list of stages, objectives or choices that has that id.
function definitions.find(list, id)
  for _, entry in ipairs(list) do
    if entry.id == id then return entry end
  end
end

--- Runs a task's file in this state, for the functions in it. Gives nil if that fails.
function definitions.script(file)
  local _, script = mud.try(function()
    return assert(loadfile("../lua/" .. file, "t", setmetatable({}, { __index = _G })))()
  end)
  return type(script) == "table" and script or nil
end

return definitions
