-- Loads the file of an area's task in that area's state, and gives the way to call its functions.
local definitions = require "task.definitions"

local function read_global(_, name)
  if name == "me" then return mud.self end
  return _G[name]
end

return function(text, file)
  local chunk, message = load(text:gsub("^\239\187\191", ""), "@" .. file, "t", setmetatable({}, { __index = read_global }))
  if not chunk then error(message, 0) end
  local script = chunk()
  return function(task, name, objective_id)
    local holder = objective_id and definitions.objective(script, objective_id) or script
    return holder[name](task)
  end
end
