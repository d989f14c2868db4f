-- What `require "task"` offers to other scripts.
local definitions = require "task.definitions"
local saved = require "task.saved"

local api = { ids = definitions.ids }

function api.definition(id)
  return definitions.get(definitions.current_id(id))
end

function api.progress(id)
  id = definitions.current_id(id)
  local run = saved.current[id] and require("task.runs").get(id)
  if not run then return nil end
  run:refresh()
  return run:progress()
end

function api.finished(id)
  local record = saved.finished[definitions.current_id(id)]
  return record and { times = record.times, at = record.at, ending = record.ending }
end

function api.start(id)
  return mud.emit("task.request", "start", definitions.current_id(id))[1] == true
end

function api.notify(event, amount)
  mud.emit("task.notify", event, amount)
end

return api
