-- What other scripts, and staff in other states, may ask of this character's tasks.
local definitions = require "task.definitions"
local lifecycle = require "task.lifecycle"
local runs = require "task.runs"
local saved = require "task.saved"

local requests = {}

function requests.start(id)
  local terms = mud.catalogue("tasks", "terms " .. id, 1)
  return terms ~= nil and not require("task.offers").obstacle(terms) and not lifecycle.accept(id)
end

for _, name in ipairs { "progress", "finished" } do
  requests[name] = function(id)
    return require("task.api")[name](id)
  end
end

-- The rest are for staff, and each returns what to tell them.

function requests.inspect()
  local display, lines = dofile("../lua/task/display.lua"), {}
  for _, run in ipairs(runs.all()) do
    run:refresh()
    lines[#lines + 1] = run.id .. ", stage " .. run.record.stage .. ": " .. display.run(run)
  end
  for id in pairs(saved.current) do
    if not runs.get(id) then lines[#lines + 1] = id .. ": set aside, since its file is missing or broken" end
  end
  for id, record in pairs(saved.finished) do
    local summary = "%s: finished x%d, last on %s, ending %s"
    lines[#lines + 1] = summary:format(id, record.times, os.date("%Y-%m-%d", record.at), record.ending)
  end
  return lines[1] and table.concat(lines, "\n") or "No tasks."
end

function requests.grant(id)
  if not definitions.get(id) then
    return "They do not have that task's file loaded. Try luareload on them, unless it is a draft of the studio."
  end
  if saved.current[id] then return "They are on that task already." end
  return lifecycle.accept(id, true) and "They have too many tasks, or its file no longer loads." or "Granted."
end

function requests.advance(id)
  local run = runs.get(id)
  if not run then return "They are not on that task." end
  if run:expire() then return "They have failed that task. Reset it, and grant it again." end
  if run.ready then return lifecycle.finish(run) and "They cannot hand it in as things are." or "Finished." end
  for _, goal in ipairs(run.any and { run.goals[1] } or run.goals) do
    if not goal:is_done() then
      goal.record.waived = true
      goal:set(goal.objective.count)
    end
  end
  return "Advanced."
end

function requests.reset(id)
  if not (saved.current[id] or saved.finished[id] or saved.barred and saved.barred[id]) then
    return "They have no record of that task."
  end
  local run = runs.get(id)
  if run then runs.remove(run) end
  saved.current[id], saved.finished[id] = nil, nil
  if saved.barred then saved.barred[id] = nil end
  return "Reset."
end

return requests
