-- The task system; see docs/tasks.md. Every character's state runs this file, so it loads the rest only at need.
if not me then return require "task.afar" end

local saved = require "task.saved"

-- Commands are run with dofile, so that a state does not hold on to them.
function task(text)
  dofile("../lua/task/commands.lua")(text)
end

function whereis(text)
  dofile("../lua/whereis.lua")(text)
end

function seeking_place(name)
  return dofile("../lua/whereis/places.lua").rooms(name)
end

function talked_to(vnum)
  dofile("../lua/task/conversation.lua")(vnum)
end

mud.on("task.marker", function(vnum)
  return require "task.markers"(vnum)
end)

mud.on("entered_game", function()
  if next(saved.current) then
    require("task.runs").resume()
  else
    mud.send_gmcp("Char.Tasks", {})
  end
  if saved.owed then require("task.rewards").pay() end
  if mud.catalogue("tasks", "automatic", 1) then require "task.automatic"() end
end)

-- What other states and plug-ins ask for is done here, so that the listeners it adds do not go when a plug-in does.
mud.on("task.request", function(request, ...)
  if request == "changed" then return dofile("../lua/task/changed.lua")(...) end
  return require("task.requests")[request](...)
end)

return setmetatable({}, {
  __index = function(_, name)
    return require("task.api")[name]
  end,
})
