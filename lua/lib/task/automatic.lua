-- Starts the tasks that start by themselves.
local offers = require "task.offers"

local function start_open_tasks()
  for _, terms in ipairs(mud.catalogue("tasks", "automatic")) do
    if not (terms.trial or offers.obstacle(terms)) then require("task.lifecycle").accept(terms.id) end
  end
end

mud.on("advance_level", start_open_tasks)
mud.on("task.finished", start_open_tasks)

return start_open_tasks
