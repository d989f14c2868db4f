-- What a test's `player:task` and `player:skip_task` do, in that player's state.
local task = require "task"

local verbs = {}

function verbs.state(id)
  local progress, finished = task.progress(id), task.finished(id)
  if progress then return progress.status, progress.stage end
  return finished and "finished", finished and finished.ending
end

function verbs.skip(id)
  mud.emit("task.request", "grant", id)
  for _ = 0, #task.definition(id).stages do
    mud.emit("task.request", "advance", id)
  end
  return not task.progress(id) and task.finished(id)
end

return function(verb, id)
  if not task.definition(id) then error(("There is no task %q, or its file is broken."):format(id), 0) end
  return verbs[verb](id)
end
