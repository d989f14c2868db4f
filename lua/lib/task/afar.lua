-- What `require "task"` offers in a state with no character. It acts for the current one, through their own state.
local definitions = require "task.definitions"

local afar = { ids = definitions.ids }

function afar.definition(id)
  return definitions.get(definitions.current_id(id))
end

local function current()
  return mud.self or error("No current character", 3)
end

for _, request in ipairs { "progress", "finished", "start" } do
  afar[request] = function(id)
    return mud.signal(current(), "task.request", request, definitions.current_id(id))[1]
  end
end

function afar.notify(event, amount)
  mud.signal(current(), "task.notify", event, amount)
end

return afar
