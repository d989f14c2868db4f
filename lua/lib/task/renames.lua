-- Moves a character's records from the former ids of tasks, stages and objectives to their present ones.
local definitions = require "task.definitions"

--- A player may have finished it under both ids, if the former one was declared late.
local function merged(one, other)
  if not (one and other) then return one or other end
  local latest = one.at > other.at and one or other
  return { times = one.times + other.times, at = latest.at, ending = latest.ending }
end

local function move_task(saved, former, id)
  local current, finished, barred = saved.current, saved.finished, saved.barred or {}
  if not (current[id] or finished[id]) then current[id] = current[former] end
  finished[id] = merged(finished[former], finished[id])
  barred[id] = barred[id] or barred[former]
  current[former], finished[former], barred[former] = nil, nil, nil
end

local function rename_parts(saved, renames)
  local record, finished = saved.current[renames.id], saved.finished[renames.id]
  if finished then finished.ending = renames.stages[finished.ending] or finished.ending end
  if not record then return end
  record.stage = renames.stages[record.stage] or record.stage
  for former, id in pairs(renames.objectives) do
    record.objectives[id], record.objectives[former] = record.objectives[id] or record.objectives[former], nil
  end
end

return function(saved)
  -- By the player's records, so that a login costs no more for tasks that they never took.
  local function each_id(visit)
    local ids = {}
    for _, records in ipairs { saved.current, saved.finished, saved.barred } do
      for id in pairs(records) do
        ids[id] = true
      end
    end
    for id in pairs(ids) do
      visit(id)
    end
  end

  each_id(function(id)
    local present = definitions.current_id(id)
    if present ~= id then move_task(saved, id, present) end
  end)
  each_id(function(id)
    local renames = mud.catalogue("tasks", "renames " .. id, 1)
    if renames then rename_parts(saved, renames) end
  end)
end
