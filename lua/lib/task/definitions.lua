-- The game's tasks as plain data. Any state may use this, with or without a character.
local definitions = {}

function definitions.ids()
  return mud.catalogue("tasks", "ids")
end

--- A fresh copy, or nil if the file is missing or broken.
function definitions.get(id)
  return mud.catalogue("tasks", "task " .. id, 1)
end

--- What a task is called now. An id that a task still has, or that two claim to have had, stays as it is.
function definitions.current_id(id)
  local heir = mud.catalogue("tasks", "formerly " .. id, 1)
  if not heir or mud.catalogue("tasks", "formerly " .. id, 2) or mud.catalogue("tasks", "terms " .. id, 1) then
    return id
  end
  return heir
end

--- The former ids whose records are the task's.
function definitions.former_ids(id)
  local renames, ids = mud.catalogue("tasks", "renames " .. id, 1), {}
  for _, former in ipairs(renames and renames.formerly or {}) do
    if definitions.current_id(former) == id then ids[#ids + 1] = former end
  end
  return ids
end

--- The one of a list of stages, objectives or choices that has that id.
function definitions.find(list, id)
  for _, entry in ipairs(list) do
    if entry.id == id then return entry end
  end
end

--- An objective by its id, in what a task's file returned.
function definitions.objective(script, id)
  for _, stage in ipairs(script.stages or { script }) do
    local objective = definitions.find(stage.objectives or {}, id)
    if objective then return objective end
  end
end

--- Runs a file of lua/tasks/ in this state, for the functions in it. Gives nil if that fails.
function definitions.script(file)
  local _, script = mud.try(function()
    return assert(loadfile("../lua/" .. file, "t", setmetatable({}, { __index = _G })))()
  end)
  return type(script) == "table" and script or nil
end

return definitions
